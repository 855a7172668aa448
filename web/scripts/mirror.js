// Plain HTML for a screen reader, made from the same widget tree that is drawn on the canvas.

import { fillControl, focusControl, pressControl } from "./game.js";

const board = document.getElementById("board");
const root = document.getElementById("controls");
const log = document.getElementById("announcements");
const GROUPS = ["screen", "dialog", "radiogroup"];
const KEPT_LINES = 20;
let elements = new Map();
let announced = new Set();
let lastFocus;

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

function say(text) {
  log.append(create("p", { textContent: text }));
  if (log.children.length > KEPT_LINES) log.firstChild.remove();
}

function make({ id, kind }) {
  if (kind === "text") return create("p");
  if (kind === "move") {
    const onkeydown = ({ key, isComposing, target }) => {
      if (key !== "Enter" || isComposing || !target.value.trim()) return;
      fillControl(id, target.value);
      target.value = "";
    };
    return create("input", { onkeydown, autocomplete: "off", autocapitalize: "off", spellcheck: false });
  }
  if (kind === "field") return create("textarea", { oninput: ({ target }) => fillControl(id, target.value) });
  const element = GROUPS.includes(kind)
    ? create("section", { tabIndex: -1 })
    : create("button", {
        onclick() {
          element.focus();
          pressControl(id);
        },
        onfocus: () => focusControl(id),
      });
  if (kind !== "screen" && kind !== "button") element.setAttribute("role", kind);
  return element;
}

function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

function update(element, { kind, name, value, description, isOn, isDisabled }) {
  if (!element.matches("p, button")) setAttribute(element, "aria-label", name);
  else if (element.textContent !== name) element.textContent = name;
  if (value !== null && element !== document.activeElement) element.value = value;
  setAttribute(element, "title", description);
  setAttribute(element, kind === "button" ? "aria-pressed" : "aria-checked", isOn);
  // Unlike `disabled`, this leaves the focus where it is.
  setAttribute(element, "aria-disabled", isDisabled || null);
}

// Elements that stay are not moved, or a screen reader would lose its place.
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => parent.children[place] === child || parent.insertBefore(child, parent.children[place]));
}

function rebuild(parts) {
  const made = new Map();
  const open = [{ element: root, depth: -1, children: [] }];
  const groups = [...open];
  let controlDepth = Infinity;
  for (const part of parts) {
    // What is written on a control is in its name.
    if (part.depth > controlDepth) continue;
    while (open.at(-1).depth >= part.depth) open.pop();
    const element = elements.get(part.id + part.kind) ?? make(part);
    made.set(part.id + part.kind, element);
    update(element, part);
    open.at(-1).children.push(element);
    controlDepth = GROUPS.includes(part.kind) ? Infinity : part.depth;
    if (GROUPS.includes(part.kind)) {
      open.push({ element, depth: part.depth, children: [] });
      groups.push(open.at(-1));
    }
  }
  for (const { element, children } of groups) arrange(element, children);
  elements = made;
}

function show(parts) {
  const wasInside = root.contains(document.activeElement);
  rebuild(parts.filter(({ kind }) => kind !== "announcement" && kind !== "board"));
  if (wasInside && !root.contains(document.activeElement)) {
    (root.querySelector("input") ?? root.querySelector("section"))?.focus();
  }
  // On the canvas, the cursor and Tab move a focus that the browser cannot see.
  const focus = parts.find(({ hasFocus }) => hasFocus);
  if (focus && focus.id !== lastFocus && document.activeElement === board) say(focus.name);
  lastFocus = focus?.id;

  const announcements = parts.filter(({ kind }) => kind === "announcement");
  for (const { id, name } of announcements) if (!announced.has(id)) say(name);
  announced = new Set(announcements.map(({ id }) => id));
}

export function mirror(json, language) {
  document.documentElement.lang = language;
  // Moving the focus raises events that the game cannot hear in the middle of a frame.
  queueMicrotask(() => show(JSON.parse(json)));
}
