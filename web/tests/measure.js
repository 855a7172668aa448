// Measures the site. These are no tests: they only print their figures.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { workersMove } from "./engine.js";
import { native } from "./native.js";
import { DESKTOP, openBrowser } from "./player.js";
import { ROOT, serve } from "./site.js";

const ROUNDS = 7;

// Level 10's one second from the start of Russian checkers, in the page's worker and in the program
// that SHASHKI names. Each round is a fresh search on one thread.
test("nodes a second", async (t) => {
  const site = await serve();
  t.after(site.close);
  const player = await (await openBrowser(t, DESKTOP)).visit(site.url);
  await workersMove(player.page, '[GameType "25"]', 1);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const rounds = { browser: [], native: [] };
  for (let round = 0; round < ROUNDS; round++) {
    // A new worker has no table from the last round. A weaker search warms it up.
    await player.reload();
    await workersMove(player.page, '[GameType "25"]', 9);
    rounds.browser.push((await workersMove(player.page, '[GameType "25"]', 10)).nodes);
    rounds.native.push(JSON.parse(await native(t, "best", "russian", "--json")()).nodes);
  }
  for (const [name, nodes] of Object.entries(rounds)) {
    t.diagnostic(`${name}: median ${nodes.toSorted((a, b) => a - b)[ROUNDS >> 1]} of ${nodes}`);
  }
});

// From a stop to the worker's being free.
test("the time that a stop takes", async (t) => {
  const site = await serve();
  t.after(site.close);
  const { page } = await (await openBrowser(t, DESKTOP)).visit(site.url);
  await page.evaluate(() => {
    const [post, revoke] = [Worker.prototype.postMessage, URL.revokeObjectURL];
    let stoppedAt;
    globalThis.stopTimes = [];
    URL.revokeObjectURL = (address) => revoke(address, (stoppedAt = performance.now()));
    Worker.prototype.postMessage = function (message) {
      stoppedAt = undefined;
      this.addEventListener("message", () => stoppedAt && stopTimes.push(Math.round(performance.now() - stoppedAt)), { once: true });
      post.call(this, message);
    };
  });
  for (const game of ["25", "20", "corners", "halma", "chapaev"]) {
    await workersMove(page, `[GameType "${game}"]`, 1);
    for (let round = 0; round < 10; round++) {
      await workersMove(page, `[GameType "${game}"]`, 10, 100 + 23 * round);
      await sleep(300);
    }
    t.diagnostic(`${game}: ${await page.evaluate(() => stopTimes.splice(0).sort((a, b) => a - b))} ms`);
  }
});

// Whole games of about the usual length, so that reading them costs what a family's would.
test("My games on 5,000 saves", async (t) => {
  const site = await serve();
  t.after(site.close);
  const player = await (await openBrowser(t, DESKTOP)).visit(site.url);
  const measure = async (when, wait, count) => {
    for (let round = 0; round < 3; round++) {
      await player.reload();
      await sleep(wait);
      const { labels } = await player.read("My games");
      const began = Date.now();
      await player.drag(labels.find(({ text }) => text === "My games"));
      await player.read("Select to delete…");
      const shown = Date.now() - began;
      await player.read(count);
      t.diagnostic(`pressed ${when}: shown after ${shown} ms, "${count}" after ${Date.now() - began} ms`);
    }
  };
  await measure("with no saves", 10_000, "No games here yet");
  const save = await readFile(join(ROOT, "tests/data/games/whole-2.pdn"), "utf8");
  await player.page.evaluate(async (text) => {
    const database = await new Promise((resolve) => (indexedDB.open("shashki").onsuccess = ({ target }) => resolve(target.result)));
    const transaction = database.transaction("files", "readwrite");
    for (let number = 0; number < 5000; number++) {
      const file = { key: `games/checkers-${number}.pdn`, bytes: new TextEncoder().encode(text), time: Date.now() - number, revision: 1 };
      transaction.objectStore("files").put(file);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, save);
  await measure("at once", 0, "5000 games.");
  await measure("after ten seconds", 10_000, "5000 games.");
});
