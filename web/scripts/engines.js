// The engine service in a browser: a Web Worker for each lane, which lives as long as the page.

import { bytesOf, compile } from "./download.js";
import { engineMissing, searchFailed } from "./game.js";
import { newSignal, raise } from "./stop.js";

const RETRY_MS = 3000;
const UNRAISED = newSignal();
const PLAY_LANE = 0;
const PRINT_LANE = 4;
const lanes = [];
const modules = {};
const weights = new Map();
let onFirstMove;

export const firstMove = new Promise((resolve) => (onFirstMove = resolve));
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
export const prepare = (name) => (modules[name] ??= keepTrying(() => compile(`${name}.bin`)));

// Gives nothing if `abortSignal` ends the attempts.
async function keepTrying(load, abortSignal) {
  while (!abortSignal?.aborted) {
    try {
      return await load();
    } catch {
      if (abortSignal?.aborted) return;
      engineMissing();
      await sleep(RETRY_MS);
    }
  }
}

// Queues a request, and returns the signal that stops it. `onReply` gets each reply, or nothing if
// the worker fails.
export function send(lane, request, onReply) {
  const signal = newSignal();
  (lanes[lane] ??= new Lane(lane)).push({ request, signal, onReply, download: new AbortController() });
  return signal;
}

export function stop(signal) {
  raise(signal);
  lanes.forEach((lane) => lane.forget(signal));
}

class Lane {
  #number;
  #worker;
  #running;
  #idle;
  #waiting = [];

  constructor(number) {
    this.#number = number;
  }

  push(call) {
    this.#waiting.push(call);
    this.#runNext();
  }

  forget(signal) {
    this.#waiting = this.#waiting.filter((call) => call.signal !== signal);
    if (this.#running?.signal === signal) this.#running.download.abort();
  }

  #runNext() {
    if (this.#running || this.#waiting.length === 0) return;
    this.#running = this.#waiting.shift();
    this.#post();
  }

  async #post() {
    const name = this.#number === PRINT_LANE ? "print" : "engine";
    const module = await prepare(name);
    const { request, signal } = this.#running;
    if (this.#idle) raise(this.#idle);
    const idle = (this.#idle = newSignal());
    const setUp = this.#worker ? {} : { module, weights };
    (this.#worker ??= this.#startWorker(name)).postMessage({ ...setUp, request, signal, idle, unraised: UNRAISED });
  }

  // The search was abandoned half way, so it needs a new worker too. A download that fails must not
  // hold up the next request, which may be for another game.
  async #postAgainWith(name) {
    this.#worker.terminate();
    this.#worker = undefined;
    const abortSignal = this.#running.download.signal;
    const bytes = weights.get(name) ?? (await keepTrying(() => bytesOf(`weights/${name}.bin`, abortSignal), abortSignal));
    if (!bytes) return this.#finish();
    weights.set(name, bytes);
    this.#post();
  }

  #startWorker(name) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    worker.onmessage = ({ data }) => {
      if (data === null) this.#finish();
      else if (typeof data === "string") this.#postAgainWith(data);
      else this.#running.onReply(data);
    };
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
    if (this.#number === PLAY_LANE) onFirstMove();
    this.#running = undefined;
    this.#runNext();
  }
}
