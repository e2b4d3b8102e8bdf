// Drafts and their files, kept in the browser so that a reload loses nothing.

/**
 * `edits` are those that are typed but not yet in `text`.
 * @typedef {{name: string, text: string, edits: [string, string][]}} Draft
 */

const PREFIX = "draft:";

/** @type {(id: string) => Draft | null} */
export const draft = (id) => JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");

/** @type {(id: string, draft: Draft) => void} */
export const keepDraft = (id, draft) => localStorage.setItem(PREFIX + id, JSON.stringify(draft));

/** @type {() => string[]} */
export const draftIds = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .sort();

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const opening = indexedDB.open("trickpress");
opening.onupgradeneeded = () => opening.result.createObjectStore("files");
const database = finished(opening);

/** @type {(mode: IDBTransactionMode) => Promise<IDBObjectStore>} */
const shelf = async (mode) => (await database).transaction("files", mode).objectStore("files");

/** @type {(id: string) => Promise<File[]>} */
export const files = async (id) => (await finished((await shelf("readonly")).get(id))) ?? [];

/** @type {(id: string, files: File[]) => Promise<unknown>} */
export const keepFiles = async (id, files) => finished((await shelf("readwrite")).put(files, id));

/** @type {(id: string) => Promise<unknown>} */
export async function forget(id) {
  localStorage.removeItem(PREFIX + id);
  return finished((await shelf("readwrite")).delete(id));
}
