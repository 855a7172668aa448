// Serves the built site on loopback under a sub-path, with no headers but each file's type.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILT = join(ROOT, "target/site");
export const NO_SERVICE_WORKER = "void (navigator.serviceWorker.register = async () => {});";
const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png", ".wasm": "application/wasm" };

export async function serve() {
  const site = { folder: BUILT, served: [] };
  const server = createServer(async (request, response) => {
    const name = request.url.replace(PATH, "") || "index.html";
    let bytes = await readFile(join(site.folder, name)).catch(() => undefined);
    if (name === "index.html" && site.script) bytes = String(bytes).replace("<style>", `<script>${site.script}</script><style>`);
    if (site.cutsShort?.(name)) bytes = bytes.subarray(0, bytes.length >> 1);
    site.served.push({ name, bytes });
    await site.before?.(name);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  // As a host that gzips text would have sent them.
  site.bytesServed = (isCounted = () => true) =>
    site.served.filter(({ name }) => isCounted(name)).reduce((sum, { name, bytes }) => sum + (name.endsWith(".bin") ? bytes : gzipSync(bytes)).length, 0);
  site.close = () => server.close().closeAllConnections();
  return site;
}
