// Reloads the page when its graphics are lost, and returns to the game. Every move is saved.

// A loss that comes back this soon will keep coming, and the page would never stop reloading.
const TOO_SOON_MS = 10_000;
// The history's state outlives a reload even where site data is blocked.
export const restartedFrom = history.state?.restartedFrom;
let place = "";
let isRestarting = false;

export const notePlace = (name) => (place = name);

export function restart() {
  if (isRestarting) return;
  isRestarting = true;
  if (restartedFrom !== undefined && performance.now() < TOO_SOON_MS && !document.hidden) {
    return import("./page.js").then(({ showTrouble }) => showTrouble("stopped"));
  }
  // A phone takes the graphics from a page that is out of sight, and would take them again.
  const reloadIfSeen = () => {
    if (document.hidden) return;
    history.replaceState({ ...history.state, restartedFrom: place }, "");
    location.reload();
  };
  document.addEventListener("visibilitychange", reloadIfSeen);
  reloadIfSeen();
}

document.getElementById("board").addEventListener("webglcontextlost", restart);
