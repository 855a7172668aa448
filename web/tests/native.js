// The desktop's program, which SHASHKI names.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";

// Returns a function that gives its next line. It is ended with the test.
export function native(t, ...words) {
  const home = mkdtempSync(join(tmpdir(), "shashki-"));
  const child = spawn(process.env.SHASHKI, words, { env: { SHASHKI_HOME: home }, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => {
    child.kill();
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async () => (await lines.next()).value;
}

// Its address. It lasts until the file's last test, since a page logs an error if its relay goes first.
export const startRelay = () => native({ after }, "relay", "127.0.0.1:0")();
