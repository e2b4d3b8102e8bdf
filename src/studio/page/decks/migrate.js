// Moves what release 0.1 left in this browser into My decks.
//
// It kept each draft in localStorage, as {name, text, edits} under `draft:ID`, and its uploads as a
// list of files under ID, in the store `files` of the database `trickpress`. A template's draft has
// the template's name as its ID, and may have uploads alone.

import { ask } from "../api.js";
import { finished, open, transact } from "./database.js";
import * as store from "./store.js";

/**
 * @import { Edit } from "../types.d.ts"
 * @typedef {{name: string, text: string, edits: [string, string][]}} OldDraft
 */

const PREFIX = "draft:";

/**
 * Pages that are opened from a disk may share their storage, so a key may be someone else's.
 * @type {(id: string) => OldDraft | undefined}
 */
function oldDraft(id) {
  try {
    const draft = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    const isOurs = typeof draft.name === "string" && typeof draft.text === "string";
    return isOurs && Array.isArray(draft.edits) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A list with pictures was typed as "name | picture" on each line.
 * @type {(edit: [string, string]) => Edit}
 */
function newEdit([key, typed]) {
  if (key !== "calculator.items" || !typed.includes(" | ")) return { kind: "typed", key, typed };
  const row = (/** @type {string} */ line) => {
    const [name = "", picture] = line.split(" | ").map((part) => part.trim());
    return { name, picture: picture ?? null };
  };
  const lines = typed.split("\n").filter((line) => line.trim());
  return { kind: "rows", key, rows: lines.map(row) };
}

/** @type {(id: string, draft: OldDraft, uploads: File[]) => Promise<void>} */
async function adopt(id, draft, uploads) {
  const deck = {
    record: {
      ...store.newRecord(draft.text),
      id: `deck-0.1-${encodeURIComponent(id)}`,
      edits: draft.edits.map(newEdit),
      title: draft.name,
      // A deck that was opened from a file was known by that file's name.
      name: id === draft.name ? null : id.replace(/\.toml$/, ""),
    },
    files: new Map(uploads.map((file) => [file.name, file])),
  };
  if ((await store.write(deck)) !== "changed elsewhere") return;
  // Another tab is doing the same; or 0.1 has been used again since.
  if ((await store.find(deck.record.id))?.text !== draft.text)
    await store.write({ ...deck, record: { ...deck.record, id: store.newId() } });
}

export async function adoptOldDrafts() {
  const old = await open("trickpress", ({ transaction }) => transaction?.abort()).catch(() => null);
  /** @type {<T>(mode: IDBTransactionMode, use: (files: IDBObjectStore) => IDBRequest<T>) => Promise<T | undefined>} */
  const oldFiles = async (mode, use) =>
    old ? transact(old, mode, (all) => finished(use(all.objectStore("files")))) : undefined;
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const withUploads = (await oldFiles("readonly", (files) => files.getAllKeys())) ?? [];
  const ids = [...keys.map((key) => key.slice(PREFIX.length)), ...withUploads.map(String)];
  for (const id of new Set(ids)) {
    const uploads = (await oldFiles("readonly", (files) => files.get(id))) ?? [];
    let draft = oldDraft(id);
    if (!draft && uploads.length > 0) {
      const text = await ask("start", { template: id, region: null }).catch(() => null);
      draft = text === null ? undefined : { name: id, text, edits: [] };
    }
    if (!draft) continue;
    await adopt(id, draft, uploads);
    localStorage.removeItem(PREFIX + id);
    await oldFiles("readwrite", (files) => files.delete(id));
  }
  old?.close();
}
