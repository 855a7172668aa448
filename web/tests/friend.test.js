import assert from "node:assert/strict";
import { after, test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { native } from "./native.js";
import { DESKTOP, PHONE, openBrowser } from "./player.js";
import { serve } from "./site.js";

const site = await serve();
after(site.close);

const startRelay = (t) => native(t, "relay", "127.0.0.1:0")();

test("a link opens a game against a native host, which outlasts a reload and is played to its end", async (t) => {
  const relay = await startRelay(t);
  const flags = `--side black --player 5 --name Anna --json --relay ${relay} --relay-only`;
  const host = native(t, "host", "russian", ...flags.split(" "));
  const player = await (await openBrowser(t, PHONE)).visit(`${site.url}#${await host()}`);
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
  const settings = `[online]\nrelay = "${await startRelay(t)}"\ncolour = "white"`;
  const host = await (await openBrowser(t, DESKTOP, { settings })).visit(site.url);
  await host.press("Play a friend", "Invite");
  await host.read("Copy the link");
  const { data, width, height } = PNG.sync.read(await host.photograph("invitation"));
  const link = jsQR(data, width, height).data;
  assert.ok(link.startsWith(`${site.url}#shashki`), link);
  assert.equal(await host.page.evaluate(() => navigator.clipboard.readText()), link);

  const guest = await (await openBrowser(t, PHONE)).visit(link);
  await guest.press("Accept");
  for (const [plies, player] of [host, guest, host, guest].entries()) {
    await player.read("Connected");
    await player.move(await player.turn(plies));
  }
  const { position } = await host.turn(4);
  await guest.see("the same board", (frame) => frame.position === position);
});
