// Every call to the library. Nothing else in the page knows that there is a server.

/**
 * @typedef {{text: string, overrides?: string[], files?: File[]}} Deck
 * @typedef {{name: string, table: string, summary: string, text: string, title: string}} Template
 * @typedef {{templates: Template[], stageRule: string}} Catalog
 * @typedef {{message: string, hint: string | null, key: string | null}} Fault
 * @typedef {{page: number, image: string, cards: string[]}} Page
 * @typedef {{key: string, label: string, help: string, basic: boolean, control: string, choices: string[], accepts: string, value: string, default: string}} Field
 * @typedef {{label: string, red: boolean, setting: string}} Seat
 * @typedef {{key: string, seats: Seat[], windows: {first: number, size: number, total: number, clashes: boolean}[]}} Arrangement
 * @typedef {{title: string, proved: string, notes: string[], warnings: string[], total: number, pages: Page[]}} Printout
 * @typedef {{text: string, form: Field[], arrangement: Arrangement | null, error?: Fault, printout?: Printout}} Inspection
 * @typedef {{text: string, note: string | null, working: string[]}} Answer
 * @typedef {{index: string, suit: string | null, sideways: boolean}} Shown
 * @typedef {{roles: string[], task: string, given: string, shown: Shown[], verdict?: {right: boolean, fault: Fault | null, answer: Answer}}} Drill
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
const failure = (message, hint) => new Refusal({ message, hint, key: null });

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

/** @type {(deck: Deck, cards: string[], previous: string | null) => Promise<{row: string[], hidden: string}>} */
export const deal = async (deck, cards, previous) =>
  (await call("deal", deck, { cards, previous })).json();

/** @type {(deck: Deck, format: string, name: string) => Promise<Blob>} */
export const download = async (deck, format, name) =>
  (await call("download", deck, { format, name })).blob();
