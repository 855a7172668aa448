// A blind player, who has only the browser's accessibility tree: no canvas, and no probe.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, openBrowser, until } from "./player.js";
import { serve } from "./site.js";

const site = await serve();
after(site.close);

const SQUARES = /[a-h][1-8]/g;
const MOVE = /^(White|Black): ([a-h][1-8]) to ([a-h][1-8])(?:, taking ((?:[a-h][1-8](?:, )?)+))?/;
const ENDING = /White wins\.|Black wins\.|Draw\./;

async function blindPlayer(t) {
  const { page } = await (await openBrowser(t, DESKTOP, { settings: "reduced_motion = true" })).tab();
  await page.setViewportSize({ width: 480, height: 360 });
  const unheard = [];
  await page.exposeFunction("hearLine", (line) => unheard.push(line));
  await page.goto(site.url);
  await page.getByRole("log").evaluate((log) => {
    const added = (changes) => changes.flatMap(({ addedNodes }) => [...addedNodes]);
    new MutationObserver((changes) => added(changes).forEach((line) => hearLine(line.textContent))).observe(log, { childList: true });
  });
  const pieces = new Map();
  const find = (role, name) => page.getByRole(role, { name, exact: true });
  const press = (name, role = "button") => find(role, name).press("Enter", { timeout: 90_000 });

  // Waits for a line that matches, and follows every move that is announced meanwhile.
  const hear = (pattern) =>
    until(String(pattern), () => {
      while (unheard.length) {
        const line = unheard.shift();
        const [, side, from, to, taken] = line.match(MOVE) ?? [];
        if (side) {
          assert.equal(pieces.get(from), side, line);
          for (const square of [from, ...(taken?.match(SQUARES) ?? [])]) assert.ok(pieces.delete(square), line);
          pieces.set(to, side);
        }
        if (pattern.test(line)) return line;
      }
    });
  async function type(move) {
    await find("textbox", "Type a move").fill(move);
    await page.keyboard.press("Enter");
  }
  async function position() {
    await press("Read the position");
    const [, White, Black] = (await hear(/^White: .*\. Black: /)).match(/White: (.*?)\. Black: (.*?)\./);
    return new Map(Object.entries({ White, Black }).flatMap(([side, text]) => (text.match(SQUARES) ?? []).map((square) => [square, side])));
  }
  return { page, pieces, find, press, hear, type, position };
}

function advance(move) {
  const diagonals = move.match(SQUARES)?.map(([file, rank]) => file.charCodeAt() + Number(rank)) ?? [0];
  return diagonals.at(-1) - diagonals[0];
}

for (const game of ["Checkers", "Corners"]) {
  test(`a whole game of ${game} is played from the title screen by what is announced`, async (t) => {
    const { page, pieces, find, press, hear, type, position } = await blindPlayer(t);
    await press(game);
    await press("2 Mouse", "radio");
    await page.getByRole("radio", { name: "2 Mouse", checked: true }).waitFor();
    await press("Start");
    await hear(/You have White against Mouse, level 2\. Your move/);
    assert.ok(await find("textbox", "Type a move").evaluate((box) => box === document.activeElement));
    (await position()).forEach((side, square) => pieces.set(square, side));
    await type("a1-h8");
    await hear(/already a piece on h8/);
    let line = "";
    let movesMade = 0;
    for (; !ENDING.test(line); movesMade++) {
      await press("Read the possible moves");
      const moves = (await hear(/^Possible moves/)).slice("Possible moves: ".length, -1).split(", ");
      await type(moves.toSorted((a, b) => advance(b) - advance(a))[0]);
      line = await hear(new RegExp(`Your move|${ENDING.source}`));
    }
    assert.ok(movesMade > 8);
    assert.deepEqual(await position(), pieces);
    await find("button", "Play again").waitFor();
  });
}

test("a name is typed, and a dialog takes the focus and hides what is under it", async (t) => {
  const { page, find, press } = await blindPlayer(t);
  await press("Player 1");
  await find("textbox", "Type a name").fill("<b>Маша</b>");
  await press("Done");
  await find("button", "<b>Маша</b>").waitFor();
  await press("Settings");
  await until("the dialog", () => find("dialog", "Settings").evaluate((dialog) => dialog === document.activeElement));
  assert.equal(await find("button", "Checkers").count(), 0);
  await press("Русский", "radio");
  await find("button", "Закрыть").waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "ru");
});
