// Answers each request with any number of replies, and then with null. It then builds endgame
// tables, until the page raises `idle` because it has another request.

import { initSync, serve, useIdleTime } from "./engine.js";
import { watch } from "./stop.js";

onmessage = ({ data: { module, request, signal, idle, unraised } }) => {
  initSync({ module });
  watch(signal, unraised);
  serve(request, (reply) => postMessage(reply, [reply.buffer]));
  postMessage(null);
  watch(idle, unraised);
  useIdleTime();
};
