// Answers each request with any number of replies, and then with null. It then builds endgame
// tables, until the page raises `idle` because it has another request.

import * as engine from "./engine.js";
import * as print from "./print.js";
import { watch } from "./stop.js";
import { MissingWeights, give } from "./weights.js";

const { initSync, serve, useIdleTime } = { engine, print }[self.name];

onmessage = ({ data: { module, weights, request, signal, idle, unraised } }) => {
  if (module) {
    give(weights);
    initSync({ module });
  }
  watch(signal, unraised);
  try {
    serve(request, (reply) => postMessage(reply, [reply.buffer]));
  } catch (error) {
    if (error instanceof MissingWeights) return postMessage(error.message);
    throw error;
  }
  postMessage(null);
  watch(idle, unraised);
  useIdleTime?.();
};
