import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, openBrowser } from "./player.js";
import { BUILT, NO_SERVICE_WORKER, ROOT, serve } from "./site.js";

async function begin(t) {
  const site = await serve();
  t.after(site.close);
  const browser = await openBrowser(t, DESKTOP);
  return { site, browser, player: await browser.visit(site.url) };
}

async function playOn(player, move) {
  const { plies } = await player.move(await player.turn(), move);
  return player.turn(plies);
}

test("it works offline after one visit, and picks up a new release with its games", async (t) => {
  const { site, browser, player } = await begin(t);
  await player.press("Checkers", "★ Play an easy game now");
  const { position } = await playOn(player);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);

  const old = (await readdir(BUILT)).find((name) => /^\d+$/.test(name));
  site.folder = await mkdtemp(join(tmpdir(), "shashki-"));
  t.after(() => rm(site.folder, { recursive: true }));
  await cp(BUILT, site.folder, { recursive: true });
  await rename(join(site.folder, old), join(site.folder, "newer"));
  for (const file of ["index.html", "offline.js"].map((name) => join(site.folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, "newer"));
  }
  const release = () => player.page.evaluate(() => document.querySelector("script[src]").src.split("/").at(-2));
  await browser.context.addInitScript(() => navigator.serviceWorker.addEventListener("controllerchange", () => (globalThis.isKept = true)));
  await player.reload();
  assert.equal(await release(), "newer");
  await player.page.waitForFunction(() => globalThis.isKept);

  site.close();
  await browser.context.setOffline(true);
  await player.reload();
  assert.equal(await release(), "newer");
  await player.press("Continue");
  assert.equal((await player.turn(2)).position, position);
  assert.equal((await playOn(player)).plies, 4);

  // Neither of these was needed while there was a network.
  await player.press("Menu", "Corners", "★ Play an easy game now");
  assert.equal((await playOn(player)).plies, 2);
  await player.paste("1. c3-d4 f6-g5 *");
  assert.match(await readFile(await player.download("Print", "PNG…"), "latin1"), /^\x89PNG/);
});

async function beginWithNoRussianWeights(t) {
  const { site, player } = await begin(t);
  site.cutsShort = (name) => name.endsWith("weights/russian.bin");
  await player.page.evaluate(NO_SERVICE_WORKER);
  await player.press("Checkers", "★ Play an easy game now");
  await player.move(await player.turn());
  await player.read("could not be loaded");
  return { site, player };
}

test("weights that cannot be downloaded are reported, and the move comes once they can", async (t) => {
  const { site, player } = await beginWithNoRussianWeights(t);
  site.cutsShort = undefined;
  await player.turn(2);
});

test("weights that cannot be downloaded do not hold up another game", async (t) => {
  const { player } = await beginWithNoRussianWeights(t);
  await player.press("Menu", "Corners", "★ Play an easy game now");
  assert.equal((await playOn(player)).plies, 2);
});

test("files open by the picker and by a drop, and save as downloads", async (t) => {
  const { player } = await begin(t);
  await player.pick(join(ROOT, "tests/data/reading/07-title-names.txt"), "Open a file…");
  await player.read("Nina Gray");

  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['[White "Dropped"]\n1. e3-f4 *'], "game.pdn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await player.read("e3-f4");
  const download = player.page.waitForEvent("download");
  await player.page.keyboard.press("Control+S");
  assert.match((await download).suggestedFilename(), /^russian-.*\.pdn$/);
  assert.match(await readFile(await (await download).path(), "utf8"), /"Dropped"[^]*1\. e3-f4/);
});

test("a diagram and a changed collection come as downloads", async (t) => {
  const { player } = await begin(t);
  const downloaded = async (...labels) => readFile(await player.download(...labels), "latin1");
  const games = '[White "Anna"]\n1. e3-f4 *\n\n[White "Boris"]\n1. c3-d4 *\n';
  await player.page.evaluate((games) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([games], "club.pdn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, games);
  await player.read("Boris");
  assert.match(await downloaded("Hand-out as PDF…"), /^%PDF/);
  assert.match(await downloaded("1.  Anna – ?", "Open", "Print", "PNG…"), /^\x89PNG/);
  assert.ok((await downloaded("File", "Add to club.pdn")).startsWith(`${games}\n[White "Anna"]`));
});
