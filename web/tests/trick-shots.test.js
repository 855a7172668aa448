// Tables that are cleared alone, and the link that carries one.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, openBrowser } from "./player.js";
import { serve } from "./site.js";

const site = await serve();
after(site.close);

const TABLE = "trick-shot:W:Wa3.5/2.5:Ba3.5/6.5:Gb5:Lleft;par=1";

async function flickAhead(player, square) {
  const { x, y } = (await player.turn()).squares[square];
  await player.drag({ x, y }, { x, y: y + 40 }, { x, y: y + 150 });
}

for (const device of [DESKTOP, PHONE]) {
  test(`on a ${device.name}, a table is opened from its link, cleared and sent on`, async (t) => {
    const { context, visit } = await openBrowser(t, device);
    await context.addInitScript(() => {
      globalThis.buzzes = [];
      navigator.vibrate = (milliseconds) => buzzes.push(milliseconds);
    });
    const player = await visit(`${site.url}#${TABLE}`);
    await player.read("Par: 1");
    await player.reload();
    await player.read("Par: 1");
    await flickAhead(player, "d3");
    await player.read("Three stars!");
    await player.photograph("trick-shot");
    assert.equal((await player.page.evaluate(() => buzzes)).length, 1);

    await player.press("Send to a friend");
    const link = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${site.url}#${TABLE};solution=a@`), link);
    await player.press("Menu");
    assert.equal(player.page.url(), site.url);
  });
}
