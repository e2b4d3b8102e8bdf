// The user's decks and their files, kept in the browser.
//
// The database `trickpress-decks` has two stores: `decks`, of the records below, and `files`, of
// bytes under the key [a deck's id, the file's name]. Safari's private windows would refuse a Blob.

import { finished, open, transact } from "./database.js";

/**
 * @import { Edit } from "../types.d.ts"
 *
 * @typedef {object} DeckRecord
 * @property {string} id
 * @property {number} revision Rises with each change, by which a tab knows of another's. 0 until it is kept.
 * @property {string} text The deck file.
 * @property {Edit[]} edits Those that are made, but not yet in `text`.
 * @property {string | null} name What the user calls it, if not by its title.
 * @property {string} title
 * @property {number} changedAt
 * @property {number} [deletedAt]
 * @property {{revision: number, image: string | null}} [cover]
 *
 * @typedef {{record: DeckRecord, files: Map<string, Blob>}} StoredDeck
 */

/** A deleted deck can be restored for at least this long. */
const DELETED_FOR_MS = 60 * 60 * 1000;

/**
 * Those that the browser would not keep. They last as long as the page.
 * @type {Map<string, StoredDeck>}
 */
const unkept = new Map();
/** @type {(isUnkept: boolean) => void} */
let tell = () => {};

const database = open("trickpress-decks", ({ result }) => {
  result.createObjectStore("decks", { keyPath: "id" });
  result.createObjectStore("files");
});

/** @type {<T>(mode: IDBTransactionMode, work: (decks: IDBObjectStore, files: IDBObjectStore) => Promise<T>) => Promise<T>} */
const within = async (mode, work) =>
  transact(await database, mode, (all) => work(all.objectStore("decks"), all.objectStore("files")));

/** @type {(id: string) => IDBKeyRange} */
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** @type {(files: IDBObjectStore, id: string) => Promise<string[]>} */
async function namesIn(files, id) {
  const keys = /** @type {[string, string][]} */ (await finished(files.getAllKeys(filesOf(id))));
  return keys.map(([, name]) => name);
}

export const newId = () => `deck-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

/** @type {(text: string) => DeckRecord} */
export const newRecord = (text) => ({
  id: newId(),
  revision: 0,
  text,
  edits: [],
  name: null,
  title: "",
  changedAt: Date.now(),
});

/** @type {(record: {name: string | null, title: string}) => string} */
export const nameOf = ({ name, title }) => name || title || "Untitled deck";

export const hasUnkept = () => unkept.size > 0;

/** @param {typeof tell} listener */
export function whenUnkept(listener) {
  tell = listener;
  database.catch(() => tell(true));
}

/**
 * The latest first.
 * @type {(which?: {deleted?: boolean}) => Promise<DeckRecord[]>}
 */
export async function list({ deleted = false } = {}) {
  /** @type {DeckRecord[]} */
  const kept = await within("readonly", (decks) => finished(decks.getAll())).catch(() => []);
  return [
    ...kept.filter((record) => !unkept.has(record.id)),
    ...[...unkept.values()].map((deck) => deck.record),
  ]
    .filter((record) => Boolean(record.deletedAt) === deleted)
    .sort((a, b) => b.changedAt - a.changedAt);
}

/**
 * Without its files, which may be large.
 * @type {(id: string) => Promise<DeckRecord | undefined>}
 */
export const find = async (id) =>
  unkept.get(id)?.record ??
  within("readonly", (decks) => finished(decks.get(id))).catch(() => undefined);

/** @type {(id: string) => Promise<StoredDeck | undefined>} */
export async function load(id) {
  const read = () =>
    within("readonly", async (decks, files) => {
      const record = await finished(decks.get(id));
      const names = await namesIn(files, id);
      const bytes = await finished(files.getAll(filesOf(id)));
      return (
        record && { record, files: new Map(names.map((name, at) => [name, new Blob([bytes[at]])])) }
      );
    });
  return unkept.get(id) ?? read().catch(() => undefined);
}

/**
 * Throws if the browser will not keep it. A file never changes under its name.
 * @type {(deck: StoredDeck) => Promise<number | "changed elsewhere">}
 */
export async function write({ record, files: blobs }) {
  const { id, revision } = record;
  // A transaction cannot wait for a file to be read.
  const fresh = new Map();
  const there = blobs.size > 0 ? await within("readonly", (_, files) => namesIn(files, id)) : [];
  for (const [name, blob] of blobs)
    if (!there.includes(name)) fresh.set(name, await blob.arrayBuffer());
  return within("readwrite", async (decks, files) => {
    const stored = await finished(decks.get(id));
    if ((stored?.revision ?? 0) !== revision) return "changed elsewhere";
    for (const name of await namesIn(files, id)) if (!blobs.has(name)) files.delete([id, name]);
    for (const [name, bytes] of fresh) files.put(bytes, [id, name]);
    decks.put({ ...record, cover: stored?.cover, revision: revision + 1 });
    return revision + 1;
  });
}

/**
 * Gives the deck's revision from now on.
 * @type {typeof write}
 */
export async function save(deck) {
  try {
    const outcome = await write(deck);
    if (unkept.delete(deck.record.id)) tell(hasUnkept());
    return outcome;
  } catch {
    unkept.set(deck.record.id, deck);
    tell(true);
    return deck.record.revision;
  }
}

/** @type {(id: string, change: (record: DeckRecord) => Partial<DeckRecord>) => Promise<void>} */
async function update(id, change) {
  const inMemory = unkept.get(id)?.record;
  if (inMemory)
    return void Object.assign(inMemory, change(inMemory), { revision: inMemory.revision });
  await within("readwrite", async (decks) => {
    const record = await finished(decks.get(id));
    if (record) decks.put({ ...record, ...change(record) });
  });
}

/** @type {(id: string, changes: Pick<Partial<DeckRecord>, "name" | "deletedAt">) => Promise<void>} */
export const amend = (id, changes) =>
  update(id, ({ revision }) => ({ ...changes, revision: revision + 1 }));

/**
 * Notes what follows from a deck. That is no change to it.
 * @type {(id: string, derived: Partial<Pick<DeckRecord, "title" | "cover">>) => Promise<void>}
 */
export const decorate = (id, derived) => update(id, () => derived);

within("readwrite", async (decks, files) => {
  for (const { id, deletedAt } of await finished(decks.getAll())) {
    if (!deletedAt || Date.now() - deletedAt < DELETED_FOR_MS) continue;
    decks.delete(id);
    files.delete(filesOf(id));
  }
}).catch(() => {});
