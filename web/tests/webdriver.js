// A person at Firefox or WebKit, in a display of its own, driven through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { DESKTOP, Player, until } from "./player.js";

// Whatever is not on loopback goes to a proxy that does not exist.
const NOWHERE = "127.0.0.1:9";
const proxy = { proxyType: "manual", httpProxy: NOWHERE, sslProxy: NOWHERE, noProxy: ["127.0.0.1"] };

export const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { proxy, "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { proxy } },
};

// WebDriver cannot run a script before the page's own, so the site has to serve this one.
export const PROBE = `
  globalThis.describeShashki = (json) => Object.assign(globalThis, { frame: json, framesDrawn: (globalThis.framesDrawn ?? 0) + 1 });
  localStorage["shashki/settings.toml"] ??= "0\\nanimation_speed = 400\\nknows_of_erasure = true";
`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

export async function openOtherBrowser(t, name) {
  const { driver, capabilities } = BROWSERS[name];
  const port = await freePort();
  const display = ["--auto-servernum", "--server-args=-screen 0 1280x800x24"];
  const child = spawn("xvfb-run", [...display, driver, `--port=${port}`], { detached: true, stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  async function call(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }
  t.after(async () => {
    await call("DELETE", "").catch(() => {});
    process.kill(-child.pid);
  });
  await until(driver, () => call("GET", "/status").catch(() => {}));
  base += `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  return new Player(asPage(call), { ...DESKTOP, name }, []);
}

// As much of Playwright's page as a player needs.
function asPage(call) {
  const evaluate = (work) => call("POST", "/execute/sync", { script: `return (${work})()`, args: [] });
  const act = (action) => call("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions: [action] }] });
  let address;
  return {
    url: () => address,
    goto: (url) => call("POST", "/url", { url: (address = url) }),
    reload: () => call("POST", "/refresh", {}),
    evaluate,
    waitForFunction: (holds) => until(String(holds), () => evaluate(holds)),
    mouse: {
      move: (x, y) => act({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
      down: () => act({ type: "pointerDown", button: 0 }),
      up: () => act({ type: "pointerUp", button: 0 }),
    },
    async screenshot({ path }) {
      if (path) writeFileSync(path, await call("GET", "/screenshot"), "base64");
    },
  };
}
