// What the browser keeps: the move from localStorage, two tabs, a full storage, and backups.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, openBrowser, until } from "./player.js";
import { ROOT, serve } from "./site.js";

const sample = (name) => readFile(join(ROOT, "tests/data", name), "utf8");

async function open(t, device = DESKTOP, options = {}) {
  const site = await serve();
  t.after(site.close);
  return { site, browser: await openBrowser(t, device, options) };
}

async function begin(t, device, options) {
  const { site, browser } = await open(t, device, options);
  return { site, browser, player: await browser.visit(site.url) };
}

async function playOn(player, move) {
  const { plies } = await player.move(await player.turn(), move);
  return player.turn(plies);
}

// A tab of the site that does not run the game, and writes files as the last release did.
async function oldRelease(browser, site) {
  const { page } = await browser.tab();
  await page.route("**/old.html", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto(`${site.url}old.html`);
  const write = (files) =>
    page.evaluate((files) => {
      for (const [key, text] of Object.entries(files)) localStorage[`shashki/${key}`] = `${Date.now()}\n${text}`;
    }, files);
  return { write, keys: () => page.evaluate(() => Object.keys(localStorage)) };
}

async function oldFiles() {
  const files = {
    "progress.toml": await sample("progress-2.toml"),
    "friends/guest-3b958545abb960ea.json": await sample("friends-1/guest-3b958545abb960ea.json"),
  };
  for (const name of ["chapaev", "checkers", "corners", "friend", "study"]) {
    files[`games/${name}-1.pdn`] = await sample(`games/${name}-1.pdn`);
  }
  return files;
}

// Each ends the page's part in the move at another point.
const INTERRUPTIONS = {
  "nothing stops it": () => {},
  "the tab closes while it is copied": () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (file) {
      put.call(this, file);
      if (file.key.startsWith("games/")) this.transaction.abort();
    };
  },
  "the tab closes while it is cleared away": () => {
    const { removeItem } = Storage.prototype;
    let removals = 0;
    Storage.prototype.removeItem = function (name) {
      if (removals++ < 3) removeItem.call(this, name);
    };
  },
};

for (const [when, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`localStorage moves over whole when ${when}`, async (t) => {
    const { site, browser } = await open(t);
    const [old, files] = [await oldRelease(browser, site), await oldFiles()];
    await old.write(files);
    const first = await browser.tab();
    await first.page.addInitScript(interrupt);
    await first.go(site.url);
    await first.press("My games", "Sam ▾", "Everyone");
    await first.read("5 games.");
    await first.page.close();

    const player = await browser.visit(site.url);
    const { "settings.toml": settings, ...moved } = await player.files();
    assert.deepEqual(moved, files);
    assert.match(settings, /animation_speed/);
    assert.deepEqual(await old.keys(), []);
  });
}

test("what a tab of the last release writes after the move is merged in", async (t) => {
  const { site, browser } = await open(t);
  const [old, files] = [await oldRelease(browser, site), await oldFiles()];
  await old.write(files);
  const player = await browser.visit(site.url);
  await player.press("Sam", "+ New");
  await old.write({
    "progress.toml": files["progress.toml"].replace('["man"]', '["king", "man"]'),
    "games/study-1.pdn": files["games/study-1.pdn"].replace("quieter", "later"),
  });
  await player.reload();
  await player.press("Player 3", "Sam");
  await player.read("Lesson stars: 2 of");
  const saves = await player.saves();
  assert.deepEqual(["quieter", "later"].map((word) => saves.filter((save) => save.includes(word)).length), [1, 1]);
});

test("two tabs lose nothing of each other's", async (t) => {
  const { site, browser, player } = await begin(t);
  await player.paste("1. c3-d4 b6-a5 *");
  await until("the save", async () => (await player.saves()).length === 1);
  const other = await browser.visit(site.url);
  await other.press("Study");
  for (const [tab, move] of [[player, ["g3", "h4"]], [other, ["a3", "b4"]]]) {
    await tab.page.bringToFront();
    await tab.move(await tab.turn(), move);
  }
  await other.press("Menu", "Player 1", "+ New", "Done", "Settings", "Play and sound", "No sound", "Close");
  await player.page.bringToFront();
  await player.press("Menu", "Settings", "Play and sound", "Reduced motion", "Close", "Player 1", "+ New");
  await player.read("Player 3");
  await player.page.close();
  const saves = await other.saves();
  assert.deepEqual(["g3-h4", "a3-b4"].map((move) => saves.filter((save) => save.includes(move)).length), [1, 1]);
  assert.match((await other.files())["settings.toml"], /muted = true[^]*reduced_motion = true/);
});

test("five thousand saves fit, and can all be deleted and brought back", async (t) => {
  const { site, browser } = await open(t);
  const text = await sample("games/checkers-1.pdn");
  const names = Array.from({ length: 5000 }, (_, number) => `games/checkers-${number}.pdn`);
  await (await oldRelease(browser, site)).write(Object.fromEntries(names.map((name) => [name, text])));
  const player = await browser.visit(site.url);
  await player.press("My games");
  await player.read("5000 games.");
  await player.press("Select to delete…", "Select all", "Delete (5000)");
  await player.read("Deleted (5000)");
  await player.reload();
  await player.press("My games", "Deleted (5000)", "Select all", "Bring back", "Back");
  await player.read("5000 games.");
  assert.equal((await player.saves()).length, 5000);
});

test("a full storage leads to a backup and to deleting, and play goes on", async (t) => {
  const { site, browser } = await open(t, PHONE);
  await (await oldRelease(browser, site)).write({ "games/study-1.pdn": await sample("games/study-1.pdn") });
  // As a browser does it: every write is taken, and the transaction fails at its end.
  await browser.context.addInitScript(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (file) {
      put.call(this, file).onsuccess = () => {
        if (!globalThis.isFull || this.transaction.error) return;
        Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
        this.transaction.abort();
      };
    };
    IDBObjectStore.prototype.delete = function (key) {
      this.transaction.addEventListener("complete", () => (globalThis.isFull = false));
      remove.call(this, key);
    };
  });
  const player = await browser.visit(site.url);
  await player.press("Checkers", "Start");
  const frame = await player.turn();
  await player.page.evaluate(() => (globalThis.isFull = true));
  await player.move(frame);
  await player.read("The storage is full");
  await player.photograph("storage-full");
  await player.press("Delete games…", "Black wins", "Delete (1)", "Erase for good");
  await until("the game to be saved", async () => (await player.saves()).some((save) => save.includes('"contest"')));
  assert.equal((await player.saves()).length, 1);
  await player.press("Menu", "Continue");
  await player.turn(2);
});

test("storage that is refused gives a notice, and play goes on", async (t) => {
  const { site, browser } = await open(t);
  await browser.context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  const player = await browser.visit(site.url);
  await player.read("keep nothing");
  await player.press("Close", "Checkers", "Start");
  assert.equal((await playOn(player)).plies, 2);
});

for (const isPromised of [false, true]) {
  test(`a browser that ${isPromised ? "promises" : "will not promise"} to keep the data`, async (t) => {
    const { site, browser } = await open(t, PHONE, { isAdvised: false });
    await browser.context.addInitScript((answer) => {
      if (isSecureContext) navigator.storage.persist = async () => ((globalThis.wasAsked = true), answer);
    }, isPromised);
    const player = await browser.visit(site.url);
    const isAdvised = async () => (await player.settle()).labels.some(({ text }) => text.includes("Add to Home Screen"));
    assert.deepEqual([await isAdvised(), await player.page.evaluate(() => globalThis.wasAsked)], [false, undefined]);
    await player.press("Study");
    await player.move(await player.turn());
    await player.press("Menu");
    assert.deepEqual([await isAdvised(), await player.page.evaluate(() => globalThis.wasAsked)], [!isPromised, true]);
    if (isPromised) return;
    await player.photograph("may-erase");
    assert.match(await readFile(await player.download("Back up…"), "latin1"), /^PK/);
    await player.reload();
    assert.equal(await isAdvised(), false);
  });
}

test("a backup goes from a desktop to a browser and back", async (t) => {
  const { player } = await begin(t);
  await player.pick(join(ROOT, "tests/data/backup-1.zip"), "Settings", "Your data", "Restore a backup…");
  await player.read("Restored 4 games and 2 players");
  await player.press("Close");
  await player.read("Sam");
  const zip = await player.download("Settings", "Your data", "Back up…");

  const home = await mkdtemp(join(tmpdir(), "shashki-"));
  t.after(() => rm(home, { recursive: true }));
  const restore = (file) => JSON.parse(execFileSync(process.env.SHASHKI, ["restore", file, "--json"], { env: { SHASHKI_HOME: home } }));
  assert.deepEqual([restore(zip).games, restore(join(ROOT, "tests/data/backup-1.zip")).games], [4, 0]);
  assert.equal((await readdir(join(home, "handout"))).length, 1);
});

test("the computer does not lose on time in a hidden tab", async (t) => {
  const settings = '[new_game]\nclock = "6+0"\nlevel = { white = 10, black = 10 }\ncomputer = { white = true, black = false }';
  const { site, browser } = await open(t, DESKTOP, { settings });
  // A hidden tab gets no frames. This one is hidden at the second frame of a game.
  await browser.context.addInitScript(() => {
    const request = requestAnimationFrame.bind(globalThis);
    globalThis.requestAnimationFrame = (draw) => {
      if (globalThis.frame?.includes("Thinking…")) globalThis.shownAt ??= Date.now() + 8000;
      const wait = globalThis.shownAt - Date.now();
      return wait > 0 ? setTimeout(() => request(draw), wait) : request(draw);
    };
  });
  const player = await browser.visit(site.url);
  await player.press("Checkers", "Start");
  await until("the tab to be hidden", () => player.page.evaluate(() => globalThis.shownAt));
  await sleep(8000);
  const { labels } = await player.see("the move", ({ plies }) => plies > 0);
  assert.ok(!labels.some(({ text }) => text.includes("White ran out of time")));
  assert.match((await player.saves())[0], /1\. \w\d-\w\d \{\[%clk 0:00:0[4-6]/);
});
