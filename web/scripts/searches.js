// Runs each search in a Web Worker. One that finishes is used again, with the tables it has built.

import { compile } from "./compile.js";
import { engineMissing, searchFailed } from "./game.js";

const RETRY_MS = 3000;
const idleWorkers = [];
let engine;

export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

export function prepareEngine() {
  const load = () =>
    compile("engine.bin").catch(() => {
      engineMissing();
      return sleep(RETRY_MS).then(load);
    });
  return (engine ??= load());
}

export class Search {
  #worker;
  #replies = [];
  #hasEnded = false;
  #wake = () => {};

  constructor(request) {
    prepareEngine().then((module) => {
      if (this.#hasEnded) return;
      this.#worker = idleWorkers.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = () => {
        this.stop();
        searchFailed();
      };
      this.#worker.postMessage({ module, request });
    });
  }

  // A reply, or an empty text if none comes in that time, or nothing once the search has ended.
  async next(milliseconds) {
    if (this.#replies.length === 0 && !this.#hasEnded) {
      await new Promise((wake) => setTimeout((this.#wake = wake), milliseconds));
    }
    return this.#replies.shift() ?? (this.#hasEnded ? undefined : "");
  }

  stop() {
    if (!this.#hasEnded) this.#worker?.terminate();
    this.#hasEnded = true;
  }

  #hear(reply) {
    if (this.#hasEnded) return;
    if (reply === null) {
      this.#hasEnded = true;
      idleWorkers.push(this.#worker);
    } else {
      this.#replies.push(reply);
    }
    this.#wake();
  }
}
