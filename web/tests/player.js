// A person at headless Chromium. Any error in its console fails the test.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const DESKTOP = { name: "desktop", viewport: { width: 1280, height: 720 }, scale: 1 };
export const PHONE = { name: "phone", viewport: { width: 390, height: 844 }, scale: 2, hasTouch: true };
const PATIENCE_MS = 90_000;

export async function until(what, find) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(30)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${typeof what === "string" ? what : await what()}`);
}

// The quality is low unless it is asked for, since a software renderer is slow to find that out.
// `settings` is added to a first settings.toml, which is left where the last release kept it.
export async function openBrowser(t, device, { settings = "", quality = "low", isAdvised = true, locale = "en-GB", flags = [] } = {}) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: [
      // An emulated ratio does not reach the canvas's size in device pixels.
      `--force-device-scale-factor=${device.scale}`,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...flags,
    ],
  });
  const { viewport, hasTouch, scale } = device;
  const context = await browser.newContext({ viewport, hasTouch, isMobile: hasTouch, deviceScaleFactor: scale, locale });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  await context.addInitScript((settings) => {
    globalThis.describeShashki = (json) => Object.assign(globalThis, { frame: json, framesDrawn: (globalThis.framesDrawn ?? 0) + 1 });
    if (location.protocol === "http:") localStorage["shashki/settings.toml"] ??= `0\nanimation_speed = 400\n${settings}`;
  }, `quality = "${quality}"\nknows_of_erasure = ${isAdvised}\n${settings}`);
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  const tab = async () => new Player(await context.newPage(), device, errors);
  const visit = async (url) => (await tab()).go(url);
  return { context, tab, visit };
}

export class Player {
  constructor(page, device, errors) {
    Object.assign(this, { page, device, errors });
  }

  async go(url) {
    // Going to the same address loads nothing, if that has a `#` part.
    await (url === this.page.url() ? this.page.reload() : this.page.goto(url));
    await this.see("the menu", ({ labels }) => labels.length > 0);
    return this;
  }

  reload() {
    return this.go(this.page.url());
  }

  // As a phone does to a page that is out of sight. The friend's side notices within this time.
  async freeze(meanwhile = () => sleep(5_000)) {
    const session = await this.page.context().newCDPSession(this.page);
    // Playwright keeps every page visible, and Chromium freezes only hidden ones. The debugger stops any.
    await session.send("Debugger.enable");
    const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
    await session.send("Runtime.evaluate", { expression: "setTimeout(() => { debugger; })" });
    await paused;
    await meanwhile();
    await session.send("Debugger.resume");
    await session.detach();
  }

  // The page ends with no warning, and is loaded again when the person comes back to it.
  async discard(meanwhile = () => {}) {
    const [url, context] = [this.page.url(), this.page.context()];
    await this.page.close();
    await meanwhile();
    Object.assign(this, { page: await context.newPage(), screen: undefined });
    await this.go(url);
  }

  // The last frame, once it is as wanted.
  see(what, holds) {
    let frame;
    return until(
      () => `${what} among ${frame?.labels.map(({ text }) => text).join(" | ")}`,
      async () => {
        assert.deepEqual(this.errors, []);
        frame = JSON.parse(await this.page.evaluate(() => globalThis.frame ?? "null"));
        return frame && holds(frame) && frame;
      },
    );
  }

  read(text) {
    return this.see(text, ({ labels }) => labels.some((label) => label.text.includes(text)));
  }

  // Waits until the game asks for no more frames.
  async settle() {
    await this.page.waitForFunction(async () => {
      const before = globalThis.framesDrawn;
      for (let turn = 0; turn < 3; turn++) await new Promise(requestAnimationFrame);
      return before === globalThis.framesDrawn;
    });
    return this.see("a frame", () => true);
  }

  async drag(from, ...way) {
    if (this.device.hasTouch) {
      this.screen ??= await this.page.context().newCDPSession(this.page);
      const touch = (type, ...points) =>
        this.screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
      await touch("touchStart", from);
      for (const point of way) await touch("touchMove", point);
      await touch("touchEnd");
    } else {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      for (const { x, y } of way) await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    }
  }

  async press(...texts) {
    for (const text of texts) {
      const find = ({ labels }) => labels.findLast((label) => label.text === text && label.isSeen && label.isEnabled);
      await this.see(text, find);
      await this.settle();
      await this.drag(find(await this.see(text, find)));
      await this.settle();
    }
  }

  // Waits for the turn with at least this many moves made.
  async turn(plies = 0) {
    await this.see(`the turn at ${plies}`, (frame) => frame.plies >= plies && (frame.awaitsMove || frame.isOver));
    return this.settle();
  }

  // Makes any move, or flicks the disc on a square of the near rank straight ahead.
  async move(frame, [from, to] = frame.moves[0] ?? []) {
    const { squares } = frame;
    if (from) {
      await this.drag(squares[from]);
      await this.drag(squares[to]);
    } else {
      const { x, y } = squares[`${frame.position.match(/([a-h])\d\.5\/0\.5/)[1]}1`];
      await this.drag({ x, y }, { x, y: y + 20 }, { x, y: y + 45 });
    }
    return this.see("the move", ({ plies }) => plies > frame.plies);
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+V");
  }

  // The text of each file in the database, by its key.
  files() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("shashki"));
      const files = await answer(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(files.map(({ key, bytes }) => [key, new TextDecoder().decode(bytes)]));
    });
  }

  async saves() {
    return Object.entries(await this.files()).filter(([key]) => key.startsWith("games/")).map(([, text]) => text);
  }

  // The path of the file that pressing these brings.
  async download(...labels) {
    const download = this.page.waitForEvent("download");
    await this.press(...labels);
    return (await download).path();
  }

  async pick(file, ...labels) {
    const picker = this.page.waitForEvent("filechooser");
    await this.press(...labels);
    await (await picker).setFiles(file);
  }

  async photograph(name) {
    await this.settle();
    return this.snapshot(name);
  }

  // With SHASHKI_PHOTOS set to a folder, the picture is kept there.
  snapshot(name) {
    const folder = process.env.SHASHKI_PHOTOS;
    return this.page.screenshot({ path: folder && join(folder, `${this.device.name}-${name}.png`) });
  }
}
