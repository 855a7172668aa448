// Makes the browser's Back button go back one screen.
//
// There is an entry in the history for each step from the title screen. One entry that is pushed
// again and again would not do, since a browser skips those that no tap has led to.

import { goBack } from "./game.js";

let depth = history.state?.depth ?? 0;
let wanted = depth;
let isTravelling = false;
let address = location.href;
history.replaceState({ depth }, "");

function catchUp() {
  if (isTravelling) return;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    isTravelling = true;
    history.go(wanted - depth);
  }
}

export function setDepth(steps) {
  wanted = steps;
  catchUp();
}

export function forgetLink() {
  address = location.origin + location.pathname + location.search;
  history.replaceState({ depth }, "", address);
}

addEventListener("popstate", ({ state }) => {
  const wasOurs = isTravelling;
  isTravelling = false;
  // An entry with no state is an invitation's link, opened in this tab.
  if (!state) address = location.href;
  const steps = state ? depth - state.depth : 0;
  depth = state?.depth ?? 0;
  // An earlier entry may still hold an invitation that has been used.
  history.replaceState({ depth }, "", address);
  if (wasOurs || steps <= 0) return catchUp();
  wanted = depth;
  goBack(steps);
});
