// Keeps the browser from acting on what is meant for the board.

const board = document.getElementById("board");
const BROWSERS_KEYS = ["F5", "F11", "F12"];
const GAMES_CHORDS = ["KeyA", "KeyO", "KeyS"];

for (const type of ["contextmenu", "touchstart", "wheel"]) {
  board.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}
board.addEventListener("pointerdown", () => board.focus());

addEventListener(
  "keydown",
  (event) => {
    if (event.target !== board || event.altKey) return;
    const isChord = event.ctrlKey || event.metaKey;
    // The text comes in the paste event that follows, which needs no permission.
    if (isChord && event.code === "KeyV") return event.stopPropagation();
    const isGames = isChord
      ? GAMES_CHORDS.includes(event.code) || (event.shiftKey && event.code === "KeyC")
      : !BROWSERS_KEYS.includes(event.code);
    if (isGames) event.preventDefault();
  },
  { capture: true },
);
