import assert from "node:assert/strict";
import { after, test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { native, startRelay } from "./native.js";
import { DESKTOP, PHONE, openBrowser, until } from "./player.js";
import { serve } from "./site.js";

const site = await serve();
after(site.close);
const relay = await startRelay();
const settings = `[online]\nrelay = "${relay}"\ncolour = "white"`;

test("a link opens a game against a native host, which outlasts a reload and is played to its end", async (t) => {
  const flags = `--side black --player 5 --name Anna --json --relay ${relay} --relay-only`;
  const host = native(t, "host", "russian", ...flags.split(" "));
  const { context, tab } = await openBrowser(t, PHONE);
  const player = await tab();
  const sockets = [];
  player.page.on("websocket", (socket) => sockets.push(socket.url()));
  context.on("request", (request) => request.url().startsWith(relay) && sockets.push(request.url()));
  await player.go(`${site.url}#${await host()}`);
  await player.read(`leads to ${relay}`);
  await player.photograph("consent");
  assert.deepEqual(sockets, []);
  await player.press("Connect");
  await player.read("Anna invites you");
  await player.photograph("invited");
  await player.press("Accept");
  await player.read("Connected");
  let frame = await player.turn((await player.move(await player.turn())).plies);
  await player.photograph("friend");

  await player.reload();
  await player.press("Continue");
  frame = await player.turn(frame.plies);
  while (!frame.isOver) frame = await player.turn((await player.move(frame)).plies);
  const { position, plies } = JSON.parse(await host());
  assert.deepEqual([frame.position, frame.plies], [position, plies]);
});

test("two browsers play by a scanned QR code", async (t) => {
  const host = await (await openBrowser(t, DESKTOP, { settings })).visit(site.url);
  await host.press("Play a friend", "Invite");
  await host.read("Copied");
  const { data, width, height } = PNG.sync.read(await host.photograph("invitation"));
  const link = jsQR(data, width, height).data;
  assert.ok(link.startsWith(`${site.url}#shashki`), link);
  assert.equal(await host.page.evaluate(() => navigator.clipboard.readText()), link);

  const guest = await (await openBrowser(t, PHONE, { settings })).visit(link);
  await guest.press("Accept");
  for (const [plies, player] of [host, guest, host, guest].entries()) {
    await player.read("Connected");
    await player.move(await player.turn(plies));
  }
  const { position } = await host.turn(4);
  await guest.see("the same board", (frame) => frame.position === position);
});

// Stands in for what only a phone has, and for a tab that is out of sight.
function imitatePhone() {
  globalThis.shared = [];
  globalThis.wakeLocks = 0;
  // Safari shares only while the tap's own event is being handled.
  navigator.share = async ({ url }) => shared.push({ url, during: globalThis.event?.type });
  const request = async () => (wakeLocks++, { release: () => wakeLocks-- });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  globalThis.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

test("a phone shares the link, stays awake, and signals its turn while hidden", async (t) => {
  const { context, visit } = await openBrowser(t, PHONE, { settings });
  await context.addInitScript(imitatePhone);
  const host = await visit(site.url);
  await host.press("Play a friend", "Invite", "Send the link…");
  await host.photograph("sharing");
  const shared = await host.page.evaluate(() => globalThis.shared);
  assert.deepEqual(shared.map(({ during }) => during), ["touchend"]);
  await host.press("Play meanwhile");
  await host.photograph("title-inviting");
  await host.press("Corners", "★ Play an easy game now");
  assert.equal(await host.page.evaluate(() => wakeLocks), 0);

  const guest = await (await openBrowser(t, PHONE, { settings })).visit(shared[0].url);
  await guest.press("Accept");
  await host.read("Waiting for you at the board");
  await host.photograph("called");
  await host.press("Waiting for you at the board");
  await host.read("Connected");
  await host.move(await host.turn());
  assert.equal(await host.page.evaluate(() => wakeLocks), 1);
  await host.page.evaluate(() => setHidden(true));
  await guest.move(await guest.turn(1));
  await until("the title", async () => (await host.page.title()) === "● Your move · Shashki");
  await host.page.evaluate(() => setHidden(false));
  assert.equal(await host.page.title(), "Shashki");
  await host.press("Menu");
  assert.equal(await host.page.evaluate(() => wakeLocks), 0);
  assert.equal(guest.page.url(), site.url);
});
