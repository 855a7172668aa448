// What a game with a friend needs of the page: the share sheet, the screen and the tab's title.

const board = document.getElementById("board");
const TITLE = document.title;
// The menu reports a tap a little after the page has acted on it.
const SAME_TAP_MS = 1500;
let buttons = [];
let pressed;
let sharedAt = -Infinity;
let isAwakeWanted = false;
let wakeLock;

export const canShare = () => "share" in navigator;

export function share(url) {
  if (performance.now() - sharedAt < SAME_TAP_MS) return;
  sharedAt = performance.now();
  // It is refused when the person closes the sheet.
  navigator.share({ url }).catch(() => {});
}

// Each button is given by its left, top, right and bottom.
export function watchButtons(link, shareEdges, copyEdges) {
  buttons = [
    { edges: [...shareEdges], act: () => share(link) },
    { edges: [...copyEdges], act: () => navigator.clipboard.writeText(link).catch(() => {}) },
  ];
}

function buttonAt({ clientX: x, clientY: y }) {
  return buttons.find(({ edges: [left, top, right, bottom] }) => left < x && x < right && top < y && y < bottom);
}

function release(point) {
  if (pressed && buttonAt(point) === pressed) pressed.act();
  pressed = undefined;
}

board.addEventListener("pointerdown", (event) => (pressed = buttonAt(event)));
board.addEventListener("touchend", (event) => release(event.changedTouches[0]));
board.addEventListener("pointerup", (event) => event.pointerType === "mouse" && release(event));

export function keepAwake(isWanted) {
  isAwakeWanted = isWanted;
  wakeLock?.then((lock) => lock?.release());
  // A browser refuses when the battery is low.
  wakeLock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

export function callPlayer(text) {
  if (document.hidden) document.title = `● ${text} · ${TITLE}`;
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) document.title = TITLE;
  // A hidden page loses its wake lock.
  keepAwake(isAwakeWanted);
});
