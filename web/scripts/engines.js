// The engine service in a browser: a Web Worker for each lane, which lives as long as the page.

import { compile } from "./compile.js";
import { engineMissing, searchFailed } from "./game.js";
import { newSignal, raise } from "./stop.js";

const RETRY_MS = 3000;
const UNRAISED = newSignal();
const lanes = [];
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

// Queues a request, and returns the signal that stops it. `onReply` gets each reply, or nothing if
// the worker fails.
export function send(lane, request, onReply) {
  const signal = newSignal();
  (lanes[lane] ??= new Lane()).push({ request, signal, onReply });
  return signal;
}

export function stop(signal) {
  raise(signal);
  lanes.forEach((lane) => lane.forget(signal));
}

class Lane {
  #worker;
  #running;
  #idle;
  #waiting = [];

  push(call) {
    this.#waiting.push(call);
    this.#runNext();
  }

  forget(signal) {
    this.#waiting = this.#waiting.filter((call) => call.signal !== signal);
  }

  async #runNext() {
    const module = await prepareEngine();
    if (this.#running || this.#waiting.length === 0) return;
    this.#running = this.#waiting.shift();
    const { request, signal } = this.#running;
    if (this.#idle) raise(this.#idle);
    const idle = (this.#idle = newSignal());
    (this.#worker ??= this.#startWorker()).postMessage({ module, request, signal, idle, unraised: UNRAISED });
  }

  #startWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (data === null ? this.#finish() : this.#running.onReply(data));
    worker.onerror = () => {
      // After a panic its memory cannot be trusted.
      worker.terminate();
      this.#worker = undefined;
      this.#running?.onReply();
      searchFailed();
      this.#finish();
    };
    return worker;
  }

  #finish() {
    this.#running = undefined;
    this.#runNext();
  }
}
