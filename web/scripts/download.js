// Downloads the site's large files. They are packed already, so that no host has to compress them.

import startDecoder, { Decoder } from "./lzma.js";

let decoderStarted;

export async function compile(name, onBytes) {
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(await download(name, { onBytes }), { headers }));
}

export async function bytesOf(name, signal) {
  return new Uint8Array(await new Response(await download(name, { signal })).arrayBuffer());
}

async function download(name, { signal, onBytes = () => {} }) {
  decoderStarted ??= startDecoder();
  const [response] = await Promise.all([fetch(new URL(name, import.meta.url), { signal }), decoderStarted]);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  const decoder = Decoder.create();
  const unpacker = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(decoder.unpack(chunk, false));
    },
    flush(next) {
      next.enqueue(decoder.unpack(new Uint8Array(), true));
      decoder.free();
    },
  });
  return response.body.pipeThrough(unpacker);
}
