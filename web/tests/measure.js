// Compares the nodes of level 10's one second from the start of Russian checkers, in the page's
// worker and in the program that SHASHKI names. Each round is a fresh search on one thread.

import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { native } from "./native.js";
import { DESKTOP, openBrowser } from "./player.js";
import { BUILT, serve } from "./site.js";

const ROUNDS = 7;
const GAME = '[GameType "25"] [ShashkiFormat "1"] [Mode "play"] [Seed "1"] [Cursor "0"] *';

async function search([scripts, game]) {
  const { Search } = await import(`./${scripts}/searches.js`);
  const running = new Search(JSON.stringify({ name: "move", search: 10, game }));
  const { nodes } = JSON.parse(await running.next(60_000)).Output;
  await running.next(60_000);
  return nodes;
}

test("nodes a second", async (t) => {
  const site = await serve();
  t.after(site.close);
  const player = await (await openBrowser(t, DESKTOP)).visit(site.url);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const scripts = (await readdir(BUILT)).find((name) => /^\d+$/.test(name));
  const rounds = { browser: [], native: [] };
  for (let round = 0; round < ROUNDS; round++) {
    rounds.browser.push(await player.page.evaluate(search, [scripts, GAME]));
    rounds.native.push(JSON.parse(await native(t, "best", "russian", "--json")()).nodes);
  }
  for (const [name, nodes] of Object.entries(rounds)) {
    t.diagnostic(`${name}: median ${nodes.toSorted((a, b) => a - b)[ROUNDS >> 1]} of ${nodes}`);
  }
});
