// Every call to the library. Nothing else in the page knows where that runs.

import { Line, parsed } from "./transport/line.js";

/**
 * @import { Calls } from "./types.d.ts"
 * @import { Follow } from "./transport/channel.js"
 * @import { DeckState } from "./transport/line.js"
 */

/**
 * A request, with the files themselves where the library has their ids.
 * @template {keyof Calls} Name
 * @typedef {{[Key in keyof Calls[Name]["request"]]:
 *   Key extends "deck" ? DeckState : Key extends "upload" ? Blob : Calls[Name]["request"][Key]
 * }} Query
 */

/**
 * @typedef {object} Options
 * @property {Follow} [follow]
 * @property {() => boolean} [whileWanted] Makes it wait behind all that the user is waiting for.
 *   If this says no when its turn comes, it is never answered.
 * @typedef {{whileWanted?: () => boolean, start: () => Promise<unknown>}} Job
 */

/** @type {Set<keyof Calls>} */
const ANSWERED_WITH_A_FILE = new Set(["font", "extract", "save"]);
/** A module never gives memory back, so one that has made more than this is not kept. */
const LARGE_DOWNLOAD = 20e6;

/** @type {Job[]} */
const waiting = [];
/** @type {Line | undefined} */
let line;
let isBusy = false;
let downloads = 0;

/** @type {() => Line} */
const openLine = () => (line && !line.isClosed ? line : (line = new Line()));

async function work() {
  if (isBusy) return;
  isBusy = true;
  for (;;) {
    const urgent = waiting.findIndex((job) => !job.whileWanted);
    if (urgent < 0 && (downloads > 0 || waiting.length === 0)) break;
    const [job] = waiting.splice(Math.max(urgent, 0), 1);
    if (job?.whileWanted?.() ?? true) await job?.start();
    // Whoever was waiting for that may have something urgent to ask next.
    if (waiting.every((next) => next.whileWanted)) await new Promise((go) => setTimeout(go));
  }
  isBusy = false;
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Query<Name>} query
 * @param {Options} options
 * @returns {Promise<Calls[Name]["response"]>}
 */
export async function ask(name, query, { follow, whileWanted } = {}) {
  /** @type {Uint8Array<ArrayBuffer>} */
  const bytes = await new Promise((resolve, reject) => {
    const start = async () => openLine().ask(name, query, follow);
    waiting.push({ whileWanted, start: () => start().then(resolve, reject) });
    queueMicrotask(work);
  });
  return ANSWERED_WITH_A_FILE.has(name) ? new Blob([bytes]) : parsed(bytes);
}

/**
 * A download takes the line that knows the deck's pictures. Meanwhile any edit opens another.
 * @type {(query: Query<"download">, follow: Follow, signal: AbortSignal) => Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(query, follow, signal) {
  /** @type {Line} */
  const own = await new Promise((resolve) => {
    const start = async () => {
      resolve(openLine());
      line = undefined;
      downloads += 1;
    };
    waiting.push({ start });
    work();
  });
  const cancel = () => own.close();
  signal.addEventListener("abort", cancel);
  try {
    signal.throwIfAborted();
    const bytes = await own.ask("download", query, follow);
    if (bytes.length > LARGE_DOWNLOAD) own.close();
    return bytes;
  } finally {
    signal.removeEventListener("abort", cancel);
    if (line) own.close();
    else line = own;
    downloads -= 1;
    work();
  }
}
