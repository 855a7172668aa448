// Loads the game and starts it.

// These come first: the game takes the audio class as it loads, and replaces the history's state.
import "./sound.js";
import "./pixels.js";
import { restartedFrom } from "./restart.js";
import { compile } from "./download.js";
import start, { followLink, returnTo } from "./game.js";
import { showTrouble } from "./page.js";
import { openStorage } from "./storage.js";
import "./gestures.js";

const joinByAddress = () => followLink(location.hash);

async function load() {
  const bar = document.querySelector("progress");
  const module = await compile("game.bin", (bytes) => (bar.value += bytes));
  await openStorage();
  await start({ module_or_path: module });
  returnTo(restartedFrom ?? "");
  joinByAddress();
  addEventListener("hashchange", joinByAddress);
}

if (document.createElement("canvas").getContext("webgl2")) {
  load().catch((error) => {
    showTrouble("not-loaded");
    throw error;
  });
} else {
  showTrouble("no-webgl");
}
