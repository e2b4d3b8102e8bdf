// The last few keystrokes, when the page is reloaded before the database has them.

/**
 * @import { DeckRecord } from "./store.js"
 */

const KEY = "trickpress:unwritten";

/** @param {DeckRecord} record */
export function leaveUnwritten(record) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    // The browser keeps nothing, and the page has said so already.
  }
}

/**
 * What was left of this deck, unless it has been changed since. One write may have been under way.
 * @type {(id: string, keptRevision: number) => DeckRecord | undefined}
 */
export function takeUnwritten(id, keptRevision) {
  try {
    /** @type {DeckRecord | null} */
    const left = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (left?.id !== id) return undefined;
    sessionStorage.removeItem(KEY);
    return keptRevision <= left.revision + 1 ? { ...left, revision: keptRevision } : undefined;
  } catch {
    return undefined;
  }
}
