import assert from "node:assert/strict";
import { after, test } from "node:test";
import { playEachGameAndReload } from "./each-game.js";
import { native, startRelay } from "./native.js";
import { serve } from "./site.js";
import { BROWSERS, PROBE, openOtherBrowser } from "./webdriver.js";

const site = Object.assign(await serve(), { script: PROBE });
after(site.close);
const relay = await startRelay();

for (const name of Object.keys(BROWSERS)) {
  test(`in ${name}, each game is played against the computer and continued after a reload`, async (t) => {
    await playEachGameAndReload(await (await openOtherBrowser(t, name)).go(site.url));
  });

  test(`in ${name}, a whole game is played against a desktop through a relay`, async (t) => {
    const host = native(t, ...`host russian --side black --player 6 --json --relay ${relay} --relay-only`.split(" "));
    const player = await (await openOtherBrowser(t, name)).go(`${site.url}#${await host()}`);
    await player.press("Connect", "Accept");
    await player.read("Connected");
    let frame = await player.turn();
    await player.photograph("friend");
    while (!frame.isOver) frame = await player.turn((await player.move(frame)).plies);
    const { position, plies } = JSON.parse(await host());
    assert.deepEqual([frame.position, frame.plies], [position, plies]);
  });
}
