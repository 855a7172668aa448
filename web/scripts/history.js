// Makes the browser's Back button go back one screen.
//
// There is an entry in the history for each step from the title screen. One entry that is pushed
// again and again would not do, since a browser skips those that no tap has led to.

import { goBack } from "./game.js";
import { restartedFrom } from "./restart.js";

// A reload that crosses a step leaves entries that are not where they say, and going back by their
// count would leave the site. So each visit counts only its own. A restart goes on with the last.
const resumed = restartedFrom === undefined ? undefined : history.state;
const visit = resumed?.visit ?? Math.random();
let depth = resumed?.depth ?? 0;
let wanted = depth;
let isTravelling = false;
let address = location.href;
history.replaceState({ depth, visit }, "");

function catchUp() {
  if (isTravelling) return;
  while (depth < wanted) history.pushState({ depth: ++depth, visit }, "");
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
  history.replaceState({ depth, visit }, "", address);
}

addEventListener("popstate", ({ state }) => {
  const wasOurs = isTravelling;
  isTravelling = false;
  // An entry with no state is an invitation's link, opened in this tab.
  if (!state) address = location.href;
  const isOfEarlierVisit = Boolean(state) && state.visit !== visit;
  const reached = state && !isOfEarlierVisit ? state.depth : 0;
  const steps = state ? depth - reached : 0;
  depth = reached;
  // An earlier entry may still hold an invitation that has been used.
  history.replaceState({ depth, visit }, "", address);
  // Back was pressed on the title screen, so it goes on until it has left the site.
  if (isOfEarlierVisit && steps === 0) return history.back();
  if (wasOurs || steps <= 0) return catchUp();
  wanted = depth;
  goBack(steps);
});
