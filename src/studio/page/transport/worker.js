// The library as WebAssembly in a worker, where the page is one file. web/worker.js is its other half.

import { crash, failure } from "./channel.js";

/** @import { Answer, Channel, Follow } from "./channel.js" */

/** @type {(id: string) => string} */
const carried = (id) => document.getElementById(id)?.textContent ?? "";

export const isOneFile = document.getElementById("library") !== null;

const unsupported = () =>
  failure(
    "This browser cannot run the studio.",
    "Open it in a recent Chrome, Edge, Firefox or Safari.",
  );

/** @type {string | undefined} */
let address;

/** @type {() => Channel} */
export function openWorker() {
  address ??= URL.createObjectURL(new Blob([carried("worker")], { type: "text/javascript" }));
  const worker = new Worker(address);
  /** @type {{resolve: (answer: Answer) => void, reject: (error: Error) => void, follow?: Follow} | undefined} */
  let asked;
  worker.onmessage = ({ data }) => {
    if (data.kind === "progress") asked?.follow?.(data.done, data.total);
    else if (data.kind === "answer") asked?.resolve(data);
    else if (data.kind === "unsupported") asked?.reject(unsupported());
    else asked?.reject(Object.assign(crash(), { cause: data.cause }));
  };
  worker.onerror = (event) => {
    event.preventDefault();
    asked?.reject(crash());
  };
  worker.postMessage(carried("library"));
  return {
    send: (name, body, follow) =>
      new Promise((resolve, reject) => {
        asked = { resolve, reject, follow };
        worker.postMessage({ name, body }, typeof body === "string" ? [] : [body]);
      }),
    close() {
      worker.terminate();
      asked?.reject(new DOMException("The work was cancelled.", "AbortError"));
    },
  };
}
