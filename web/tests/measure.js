// Compares the nodes of level 10's one second from the start of Russian checkers, in the page's
// worker and in the program that SHASHKI names. Each round is a fresh search on one thread.

import { test } from "node:test";
import { workersMove } from "./engine.js";
import { native } from "./native.js";
import { DESKTOP, openBrowser } from "./player.js";
import { serve } from "./site.js";

const ROUNDS = 7;

test("nodes a second", async (t) => {
  const site = await serve();
  t.after(site.close);
  const player = await (await openBrowser(t, DESKTOP)).visit(site.url);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const rounds = { browser: [], native: [] };
  for (let round = 0; round < ROUNDS; round++) {
    rounds.browser.push((await workersMove(player.page, '[GameType "25"]', 10)).nodes);
    rounds.native.push(JSON.parse(await native(t, "best", "russian", "--json")()).nodes);
  }
  for (const [name, nodes] of Object.entries(rounds)) {
    t.diagnostic(`${name}: median ${nodes.toSorted((a, b) => a - b)[ROUNDS >> 1]} of ${nodes}`);
  }
});
