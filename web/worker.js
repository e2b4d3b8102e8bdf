// Runs the library off the page's thread. The first message is the packed module, and each later
// one is a request. src/studio/page/transport/worker.js is its other half.

import { load, unpack } from "./library.js";

const REPORT_EVERY_MS = 80;

/** @type {Promise<import("./library.js").Library>} */
let loading;
let reportedAt = 0;

/** @type {import("./library.js").Follow} */
function report(done, total) {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  postMessage({ kind: "progress", done, total });
}

/** @type {(request: {name: string, body: ArrayBuffer | string}) => Promise<void>} */
async function answer({ name, body }) {
  const library = await loading.catch(() => undefined);
  if (!library) return postMessage({ kind: "unsupported" });
  const request = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(body);
  reportedAt = performance.now();
  const { bytes, isRefusal } = library(name, request, report);
  postMessage({ kind: "answer", bytes, isRefusal }, { transfer: [bytes.buffer] });
}

onmessage = ({ data }) => {
  if (typeof data === "string") loading = unpack(data).then(load);
  else answer(data).catch((error) => postMessage({ kind: "crash", cause: String(error) }));
};
