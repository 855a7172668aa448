// Files and text going in and out: by a picker, a drop, the clipboard or a download.

import { fileTooLarge, fileUnreadable, openFile, paste, pasteRefused, restoreBackup } from "./game.js";

// The file and its list of games both have to fit in a phone's memory.
const MAX_MEGABYTES = 100;

const isRunning = () => document.getElementById("cover").hidden;

async function open(file, use = (bytes) => openFile(file.name, bytes)) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return fileTooLarge(MAX_MEGABYTES);
  await file.arrayBuffer().then((bytes) => use(new Uint8Array(bytes)), fileUnreadable);
}

function receive(event, transfer) {
  event.preventDefault();
  if (!isRunning()) return;
  if (transfer.files.length > 0) open(transfer.files[0]);
  else paste(transfer.getData("text/plain"));
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("paste", (event) => receive(event, event.clipboardData));

// With no list of types, since phones do not know PDN and would grey such files out.
const picker = Object.assign(document.createElement("input"), { type: "file" });

function pick(use) {
  picker.onchange = () => open(picker.files[0], use).then(() => (picker.value = ""));
  picker.click();
}

export const pickFile = () => pick();
export const pickBackup = () => pick(restoreBackup);

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function askForPaste() {
  navigator.clipboard.readText().then(paste, pasteRefused);
}

// A page served without HTTPS has no clipboard object, and the menu takes one for granted.
navigator.clipboard ??= {
  readText: () => Promise.reject(),
  async writeText(text) {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", fill, { capture: true, once: true });
    document.execCommand("copy");
    removeEventListener("copy", fill, { capture: true });
  },
};
