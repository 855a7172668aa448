// The page around the canvas: its address, the vibration, and the cover that shows progress or trouble.

import { firstMove, prepare, sleep } from "./engines.js";

const LONGEST_WAIT_TO_KEEP_MS = 20_000;
const board = document.getElementById("board");
const cover = document.getElementById("cover");

export const address = () => location.origin + location.pathname;
export const isOnAppleDevice = () => /Mac|iPhone|iPad/.test(navigator.platform);
export const isProbed = () => "describeShashki" in globalThis;
export const describe = (json) => globalThis.describeShashki(json);

// A browser complains of a vibration that comes before the first tap.
export function buzz(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

// Whatever the menu does not need is fetched only now.
export function reveal() {
  cover.hidden = true;
  board.focus();
  prepare("engine").then(quietMoment).then(keepForOffline);
}

export function showTrouble(id) {
  cover.hidden = false;
  for (const part of cover.querySelectorAll("p, progress")) part.hidden = part.id !== id;
}

// On a first visit, the rest of the site must not hold up what the computer's first move needs.
function quietMoment() {
  if (navigator.serviceWorker?.controller) return;
  const isLeft = new Promise((resolve) => document.addEventListener("visibilitychange", resolve));
  return Promise.race([firstMove, isLeft, sleep(LONGEST_WAIT_TO_KEEP_MS)]);
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Without HTTPS, or where site data is blocked, the game works only online.
  }
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showTrouble("stopped");
});
