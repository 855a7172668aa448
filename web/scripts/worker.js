// Answers each request with any number of replies, and then with null.

import { initSync, serve } from "./engine.js";
import { watch } from "./stop.js";

onmessage = ({ data: { module, request, signal, unraised } }) => {
  initSync({ module });
  watch(signal, unraised);
  serve(request, (reply) => postMessage(reply, [reply.buffer]));
  postMessage(null);
};
