// Whether the browser will keep the game's data, and its offer to put the game on the home screen.

let offer;

addEventListener("beforeinstallprompt", (event) => (offer = event));

// A game on the home screen is spared by Safari, whatever it answers.
export async function askToPersist() {
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  return Boolean(isPromised) || matchMedia("(display-mode: standalone)").matches;
}

export const canInstall = () => offer !== undefined;

export function install() {
  offer?.prompt().catch(() => {});
  offer = undefined;
}
