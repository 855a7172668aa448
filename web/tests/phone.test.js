// What a phone's browser does to a page: its Back button, its dense screen, and taking the graphics.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, openBrowser, until } from "./player.js";
import { serve } from "./site.js";

const site = await serve();
after(site.close);

const back = (player) => player.page.evaluate(() => void setTimeout(() => history.back()));
const depth = (player, steps) => until(`${steps} steps`, () => player.page.evaluate(`history.state.depth === ${steps}`));

test("Back goes back one screen at a time, and only then leaves the site", async (t) => {
  const player = await (await openBrowser(t, PHONE)).visit(site.url);
  await player.press("Checkers", "Start");
  const { position } = await player.turn((await player.move(await player.turn())).plies);
  await player.press("More", "Settings");
  for (const [steps, gone, text] of [[3, "Walnut", "Keys"], [2, "Keys", "Resign"], [1, "Resign", "Options…"], [0, "Options…", "Lessons"]]) {
    await back(player);
    await player.see(`no ${gone}`, ({ labels }) => labels.every((label) => label.text !== gone));
    await player.read(text);
    await depth(player, steps);
  }
  await player.press("Continue");
  assert.equal((await player.turn()).position, position);

  // Neither the menu's own way out nor a reload leaves entries that do nothing.
  await player.press("Menu");
  await depth(player, 0);
  await player.press("Corners", "Options…");
  await player.reload();
  await depth(player, 0);
  await player.press("Lessons");
  await depth(player, 1);
  await back(player);
  await player.read("Puzzles");
  await back(player);
  await player.page.waitForURL("about:blank");
});

test("a reload that crosses a step in the history stays on the site", async (t) => {
  const player = await (await openBrowser(t, PHONE)).visit(site.url);
  // The first entry is then left with the state of the one that was being added.
  await player.page.evaluate(() => history.replaceState({ ...history.state, depth: 1 }, ""));
  await player.reload();
  await depth(player, 0);
  await player.press("Lessons");
  await depth(player, 1);
});

test("a dense screen is drawn at two pixels to a point, and touches land where they should", async (t) => {
  const player = await (await openBrowser(t, { ...PHONE, scale: 3 })).visit(site.url);
  await player.press("Checkers", "Start");
  await player.move(await player.turn());
  assert.deepEqual(await player.page.evaluate(() => [board.width, board.height]), [780, 1688]);
});

test("a game goes on by itself after the graphics are lost", async (t) => {
  const player = await (await openBrowser(t, PHONE)).visit(site.url);
  await player.press("Corners", "Start");
  const { position, plies } = await player.turn((await player.move(await player.turn())).plies + 1);
  const reloaded = player.page.waitForEvent("load");
  await player.page.evaluate(() => board.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reloaded;
  const frame = await player.turn(plies);
  assert.equal(frame.position, position);
  await player.move(frame);
});
