import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, openBrowser, until } from "./player.js";
import { NO_SERVICE_WORKER, serve } from "./site.js";

const site = await serve();
after(site.close);

test("a progress bar shows at once, and the menu after at most 6 MB", async (t) => {
  const slow = await serve();
  t.after(slow.close);
  const player = await (await openBrowser(t, PHONE)).tab();
  let release;
  const barIsSeen = new Promise((resolve) => (release = resolve));
  slow.before = (name) => (name.endsWith("game.bin") ? barIsSeen : name.endsWith("engine.bin") && new Promise(() => {}));
  await player.page.goto(slow.url);
  assert.ok(await player.page.isVisible("progress"));
  await player.snapshot("loading");
  release();
  await player.read("Chapaev");
  assert.ok(await player.page.isHidden("progress"));
  const bytes = slow.bytesServed((name) => !name.endsWith("engine.bin"));
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 6_000_000, `${bytes} bytes`);
});

test("the computer's first move at Russian checkers needs at most 7.5 MB in all", async (t) => {
  const counted = await serve();
  t.after(counted.close);
  // The service worker fetches the rest in the background, and no move waits for that.
  counted.script = NO_SERVICE_WORKER;
  const player = await (await openBrowser(t, DESKTOP)).visit(counted.url);
  await player.press("Checkers", "★ Play an easy game now");
  await player.move(await player.turn());
  await player.turn(2);
  const bytes = counted.bytesServed();
  t.diagnostic(`${bytes} bytes`);
  assert.ok(counted.served.some(({ name }) => name.endsWith("weights/russian.bin")));
  assert.ok(bytes <= 7_500_000, `${bytes} bytes`);
});

test("a link to it has a picture for a messenger's preview", async () => {
  const page = await (await fetch(site.url)).text();
  const [, address] = page.match(/property="og:image" content="(.*?)"/);
  const picture = new Uint8Array(await (await fetch(new URL(address, site.url))).arrayBuffer());
  assert.deepEqual([...picture.slice(0, 2)], [0xff, 0xd8]);
});

test("a browser with no WebGL2 is told so", async (t) => {
  const { page } = await (await openBrowser(t, DESKTOP, { flags: ["--disable-webgl2"] })).tab();
  await page.goto(site.url);
  await page.getByText("The game needs WebGL2").waitFor();
});

test("it speaks the browser's language, and draws nothing while nothing moves", async (t) => {
  const { context, visit } = await openBrowser(t, DESKTOP, { locale: "ru-RU" });
  await context.addInitScript(() => {
    const { bindFramebuffer } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.bindFramebuffer = function (...given) {
      globalThis.passes = (globalThis.passes ?? 0) + 1;
      return bindFramebuffer.apply(this, given);
    };
  });
  const player = await visit(site.url);
  await player.press("Уголки");
  await player.photograph("russian");
  const passes = await player.page.evaluate("passes");
  await sleep(5000);
  assert.equal(await player.page.evaluate("passes"), passes);
});

test("a phone can be turned and typed on, and sounds after its first touch", async (t) => {
  const { context, tab } = await openBrowser(t, PHONE, { flags: ["--autoplay-policy=document-user-activation-required"] });
  await context.addInitScript(() => {
    globalThis.AudioContext = class extends AudioContext {
      constructor(...options) {
        globalThis.audio = super(...options);
      }
    };
  });
  const player = await tab();
  const { page } = player;
  // Running a script in the page counts as a touch, so none is run until the game has started.
  await Promise.all([page.waitForRequest(/engine\.bin/, { timeout: 0 }), page.goto(site.url)]);
  assert.equal(await page.evaluate("audio.state"), "suspended");
  await player.press("Player 1");
  await page.waitForFunction("audio.state === 'running'");

  await player.press("Type a name");
  await page.waitForFunction("document.activeElement.id === 'field'");
  await page.keyboard.insertText("Маша");
  await player.photograph("typing");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#field", { state: "hidden" });
  await player.reload();
  await player.read("Маша");

  await player.press("Checkers", "★ Play an easy game now");
  for (const [width, height] of [[844, 390], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await until("a sharp canvas", () => page.evaluate(`board.width === ${2 * width} && board.height === ${2 * height}`));
    const frame = await player.turn();
    assert.ok(Object.values(frame.squares).every(({ x, y }) => x > 0 && x < width && y > 0 && y < height));
    await player.turn((await player.move(frame)).plies);
    await player.photograph(`${width}-wide`);
  }
});

test("it can be installed", async (t) => {
  const { context, visit } = await openBrowser(t, DESKTOP);
  const tools = await context.newCDPSession((await visit(site.url)).page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});
