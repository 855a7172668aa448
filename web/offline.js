// The service worker. It keeps a whole release, so that the game works with no network.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
const PREFIX = `shashki ${registration.scope} `;
const WAIT_FOR_NETWORK_MS = 3000;

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const isGame = ["", "index.html"].includes(request.url.slice(registration.scope.length).split(/[?#]/)[0]);
  event.respondWith(isGame ? newestPage() : keptFile(request));
});

async function keepRelease() {
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll([new Request(".", { cache: "no-cache" }), ...FILES]);
  await skipWaiting();
}

// The last release stays too, for any tab that is still running it.
async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

// The page names its release's folder, so asking for it anew is what picks up a new release.
async function newestPage() {
  const signal = AbortSignal.timeout(WAIT_FOR_NETWORK_MS);
  const page = await fetch(".", { cache: "no-cache", signal }).catch(() => undefined);
  return page?.ok ? new Response(await page.blob(), page) : caches.match(".", { cacheName: PREFIX + RELEASE });
}

async function keptFile(request) {
  return (await caches.match(request, { cacheName: PREFIX + RELEASE })) ?? (await caches.match(request)) ?? fetch(request);
}
