// On a touch screen, a real text field stands in for the menu's, to raise the keyboard.

import { leaveField, retype } from "./game.js";

const board = document.getElementById("board");
const field = document.getElementById("field");
let isTouched = false;

board.addEventListener("pointerdown", (event) => (isTouched = event.pointerType !== "mouse"));
field.addEventListener("input", () => retype(field.value));
field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && leaveField());
for (const type of ["copy", "cut", "paste"]) field.addEventListener(type, (event) => event.stopPropagation());

export function showField(text) {
  if (!isTouched) return;
  field.value = text;
  field.hidden = false;
  // Moving the focus raises events that the game cannot hear in the middle of a frame.
  queueMicrotask(() => field.focus());
}

export function hideField() {
  queueMicrotask(() => {
    field.hidden = true;
    board.focus();
  });
}
