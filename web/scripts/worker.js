// Answers each request with any number of replies, and then with null.

import { initSync, serve } from "./engine.js";

onmessage = ({ data: { module, request } }) => {
  initSync({ module });
  serve(request, (reply) => postMessage(reply));
  postMessage(null);
};
