import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { playEachGameAndReload } from "./each-game.js";
import { workersMove } from "./engine.js";
import { native } from "./native.js";
import { DESKTOP, PHONE, openBrowser, until } from "./player.js";
import { serve } from "./site.js";

const site = await serve();
after(site.close);

for (const device of [DESKTOP, PHONE]) {
  test(`on a ${device.name}, each game is played against the computer and continued after a reload`, async (t) => {
    const { context, visit } = await openBrowser(t, device);
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    const player = await visit(site.url);
    player.page.on("websocket", (socket) => asked.push(socket.url()));
    await player.photograph("title");
    await playEachGameAndReload(player);
    assert.equal((await player.saves()).length, 3);
    assert.deepEqual(asked.filter((url) => !url.replace(/^blob:/, "").startsWith(new URL(site.url).origin)), []);
  });
}

test("the worker searches exactly as the desktop does, in every variety", async (t) => {
  const { page } = await (await openBrowser(t, DESKTOP)).visit(site.url);
  const varieties = "russian english brazilian pool italian spanish portuguese czech turkish international canadian giveaway";
  const types = [25, 21, 26, 23, 22, 24, 28, 29, 30, 20, 27, "giveaway", "corners", "halma"];
  for (const [index, game] of [...varieties.split(" "), "corners", "halma"].entries()) {
    const { choice, nodes } = await workersMove(page, `[GameType "${types[index]}"]`, 7);
    const best = JSON.parse(await native(t, "best", game, "--level", "7", "--seed", "1", "--json")());
    assert.deepEqual([game, choice, nodes], [game, best.move.text, best.nodes]);
  }
});

test("a move does not wait for the endgame tables, which are built between moves", async (t) => {
  const { page } = await (await openBrowser(t, DESKTOP)).visit(site.url);
  const move = () => workersMove(page, '[GameType "25"] [FEN "W:WKa5,Kb4:BKh4,Ke3"]', 10);
  // With the tables, a few hundred nodes choose the move.
  const isFromTables = ({ nodes }) => nodes < 2000;
  let latest = await move();
  assert.ok(!isFromTables(latest));
  for (let tries = 0; tries < 30 && !isFromTables(latest); tries++) {
    await sleep(4000);
    latest = await move();
  }
  assert.deepEqual([isFromTables(latest), latest.choice], [true, "a5-d8"]);
});

test("a stop ends a minute of analysis, and the same worker takes the next request", async (t) => {
  const player = await (await openBrowser(t, DESKTOP)).visit(site.url);
  await player.paste("1. c3-d4 f6-g5 *");
  await player.read("c3-d4");
  // A worker that had no weights would be replaced by another.
  await workersMove(player.page, '[GameType "25"]', 1);
  // Each worker's requests, and the ends of its answers, are counted on their way.
  await player.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    globalThis.counts = { asked: 0, replies: 0, ended: 0 };
    Worker.prototype.postMessage = function (message) {
      if (counts.asked++ === 0) this.addEventListener("message", ({ data }) => counts[data ? "replies" : "ended"]++);
      post.call(this, message);
    };
  });
  const counted = (name, least) => until(name, async () => (await player.page.evaluate(() => counts))[name] >= least);
  await player.page.keyboard.press("l");
  await counted("replies", 1);
  const workers = player.page.workers();
  // Ten minutes of analysis would outlast the wait for it.
  for (let round = 1; round <= 10; round++) {
    await player.page.keyboard.press(round % 2 ? "End" : "Home");
    await counted("asked", round + 1);
  }
  await player.page.keyboard.press("l");
  await counted("ended", 11);
  assert.deepEqual(player.page.workers(), workers);
});

test("a lesson and a puzzle are answered", async (t) => {
  const player = await (await openBrowser(t, DESKTOP)).visit(site.url);
  await player.press("Puzzles");
  const puzzle = await player.turn();
  await player.move(puzzle);
  const again = await player.turn();
  assert.notDeepEqual(again.labels.map(({ text }) => text), puzzle.labels.map(({ text }) => text));
  await player.photograph("puzzle");

  await player.reload();
  await player.press("Lessons", "The man");
  await player.move(await player.turn());
  await player.press("Next");
  await player.read("captures by jumping");
});

test("the lessons come after the menu, and a step that is pressed too soon waits for them", async (t) => {
  const slow = await serve();
  t.after(slow.close);
  let release;
  const isAskedFor = new Promise((resolve) => (release = resolve));
  slow.before = (name) => name.endsWith("engine.bin") && isAskedFor;
  const player = await (await openBrowser(t, PHONE)).visit(slow.url);
  const input = slow.served.find(({ name }) => name.endsWith("game.bin")).bytes;
  const code = execSync("xz --decompress --format=lzma", { input, maxBuffer: Infinity });
  assert.ok(code.includes("Loading the lessons") && !code.includes("An ordinary piece is called"));
  await player.press("Next step");
  await player.read("Loading the lessons");
  release();
  await player.read("An ordinary piece is called a man");
});

test("a lesson is read by the device's own voice, and has no button for it where there is none", async (t) => {
  const BUTTON = "Read lessons and hints aloud";
  const { context, visit } = await openBrowser(t, PHONE);
  await context.addInitScript(() => {
    const voices = [{ lang: "en-GB", localService: false }];
    const synthesis = Object.assign(new EventTarget(), { getVoices: () => voices, cancel() {}, speak: (said) => spoken.push(said) });
    Object.defineProperty(globalThis, "speechSynthesis", { value: synthesis });
    Object.assign(globalThis, { voices, spoken: [], SpeechSynthesisUtterance: class { constructor(text) { this.text = text; } } });
  });
  const player = await visit(site.url);
  await player.press("Next step");
  const silent = await player.read("An ordinary piece");
  assert.ok(!silent.labels.some(({ text }) => text === BUTTON));
  await player.page.evaluate(() => {
    voices.push({ lang: "en-US", localService: true });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  await player.press(BUTTON);
  const [first] = await until("speech", () => player.page.evaluate(() => spoken.length > 0 && spoken.map((said) => ({ ...said }))));
  assert.deepEqual([first.text.slice(0, 17), first.lang], ["An ordinary piece", "en-US"]);
});

test("the coach goes over a game", async (t) => {
  const player = await (await openBrowser(t, PHONE)).visit(site.url);
  await player.paste('[FEN "W:Wa1,b4,c1,c3,g1,h2:Ba7,b8,d8,e5,f8,h8"] 1. c3-d4 e5:c3:a5 0-1');
  await player.press("Review", "Ask the coach");
  await player.read("Can you find a better move?");
  await player.photograph("coach");
  await sleep(800);
  await player.press("Show me");
  await player.read("lets your opponent jump two pieces");
});

test("a game is analysed and reviewed", async (t) => {
  const player = await (await openBrowser(t, DESKTOP)).visit(site.url);
  await player.paste("1. c3-d4 f6-g5 2. g3-h4 b6-a5 3. h4:f6 g7:c3 4. b2:d4 c7-b6 5. d4-e5 d6:f4 6. e3:g5 h6:f4 *");
  await player.press("Review the game");
  await until("the review", async () => (await player.saves()).some((save) => save.includes("[%review")));
  await player.page.keyboard.press("l");
  await player.see("three lines", ({ labels }) => labels.filter(({ text, role }) => role === "Label" && /^[+−]?\d\.\d\d/.test(text)).length >= 3);
  await player.page.keyboard.press("l");
  await player.photograph("review");
});
