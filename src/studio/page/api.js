// Every call to the library. Nothing else in the page knows that there is a server.

/**
 * @typedef {{text: string, overrides?: string[], files?: File[]}} Deck
 * @typedef {import("./types.d.ts").CatalogEntry} Template
 * @typedef {import("./types.d.ts").Catalog} Catalog
 * @typedef {import("./types.d.ts").Fault} Fault
 * @typedef {import("./types.d.ts").Preview} Page
 * @typedef {import("./types.d.ts").FormField} Field
 * @typedef {import("./types.d.ts").Seat} Seat
 * @typedef {import("./types.d.ts").Arrangement} Arrangement
 * @typedef {import("./types.d.ts").PrintoutView} Printout
 * @typedef {import("./types.d.ts").Inspection} Inspection
 * @typedef {import("./types.d.ts").Answer} Answer
 * @typedef {import("./types.d.ts").Shown} Shown
 * @typedef {import("./types.d.ts").DrillRound} Drill
 * @typedef {import("./types.d.ts").DealtRow} DealtRow
 */

/** The library's refusal, or a failure to reach it. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

const GONE = 410;
const TOO_LARGE = 413;
const REFUSED = 422;

/** @type {WeakMap<File, string>} */
let uploaded = new WeakMap();

/** @type {(message: string, hint: string) => Refusal} */
const failure = (message, hint) => new Refusal({ message, hint, key: null, place: null, mend: [] });

/** @type {(path: string, init?: RequestInit) => Promise<Response>} */
async function send(path, init) {
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw failure(
      "the studio is not running",
      "start it again with `trickpress studio`; your work is kept",
    );
  });
  if (response.ok || response.status === GONE) return response;
  if (response.status === REFUSED) throw new Refusal(await response.json());
  if (response.status === TOO_LARGE)
    throw failure("that is too large for the studio", "use a smaller file");
  throw failure(`the studio failed (${response.status})`, "reload the page");
}

/** @type {(file: File) => Promise<string>} */
export async function upload(file) {
  const id =
    uploaded.get(file) ?? (await (await send("upload", { method: "POST", body: file })).json());
  uploaded.set(file, id);
  return id;
}

/** @type {(path: string, deck: Deck, query?: object, retries?: number) => Promise<Response>} */
async function call(path, deck, query = {}, retries = 1) {
  const ids = await Promise.all(
    (deck.files ?? []).map(async (file) => [file.name, await upload(file)]),
  );
  const body = JSON.stringify({ deck: { ...deck, files: Object.fromEntries(ids) }, ...query });
  const response = await send(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
  });
  if (response.status !== GONE) return response;
  if (retries === 0)
    throw failure("this deck's files are too large together", "use smaller pictures");
  uploaded = new WeakMap();
  return call(path, deck, query, retries - 1);
}

/**
 * The screen's own pixels for a picture whose longer side is this many CSS pixels.
 * @type {(length: number) => number}
 */
const pixels = (length) => Math.min(Math.round(length * devicePixelRatio), 9999);

/** @type {() => Promise<Catalog>} */
export const catalog = async () => (await send("catalog")).json();

/** @type {(file: File) => Promise<string>} */
export const decode = async (file) => (await send("decode", { method: "POST", body: file })).json();

/** @type {(deck: Deck, edits: [string, string][], first: number, count: number, length: number) => Promise<Inspection>} */
export const inspect = async (deck, edits, first, count, length) =>
  (await call("inspect", deck, { edits, first, count, pixels: pixels(length) })).json();

/** @type {(deck: Deck, pages: number[], length: number) => Promise<Page[]>} */
export const pages = async (deck, pages, length) =>
  (await call("pages", deck, { pages, pixels: pixels(length) })).json();

/** @type {(deck: Deck) => Promise<string>} */
export const workingOrder = async (deck) => (await call("mend", deck)).json();

/** @type {(deck: Deck, round: {role: string, seed: number, round: number, reply?: string}) => Promise<Drill>} */
export const drill = async (deck, round) => (await call("drill", deck, round)).json();

/** @type {(deck: Deck, cards: string[]) => Promise<Answer>} */
export const reveal = async (deck, cards) => (await call("reveal", deck, { cards })).json();

/** @type {(deck: Deck, cards: string[], previous: string | null) => Promise<DealtRow>} */
export const deal = async (deck, cards, previous) =>
  (await call("deal", deck, { cards, previous })).json();

/** @type {(deck: Deck, format: string, name: string) => Promise<Blob>} */
export const download = async (deck, format, name) =>
  (await call("download", deck, { format, name })).blob();
