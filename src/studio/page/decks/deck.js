// The deck that is open: its edits, their undoing, and what the library makes of it.

import { ask } from "../api.js";
import { failure } from "../transport/channel.js";
import { ownName, withoutExtension } from "../ui/files.js";
import { toast } from "../ui/popups.js";
import * as store from "./store.js";
import { leaveUnwritten, takeUnwritten } from "./unwritten.js";

/**
 * @import { Edit, Inspection, View } from "../types.d.ts"
 * @import { DeckState } from "../transport/line.js"
 * @import { DeckRecord, StoredDeck } from "./store.js"
 *
 * @typedef {object} Watcher
 * @property {() => {views: View[], pixels: number}} wants What to draw.
 * @property {() => unknown} show Called after each inspection, whether or not it failed.
 * @property {(done: number, total: number) => void} follow
 */

/** Typing in one field with no longer pause than this is undone together. */
const ONE_CHANGE_MS = 1500;
const MOST_UNDONE = 100;

/** @type {Deck | undefined} */
let current;

/** @type {(edit: Edit) => string | null} */
const keyOf = (edit) => (edit.kind === "whole" ? null : edit.key);

export class Deck {
  /** @type {Inspection | undefined} */
  seen;
  /**
   * Why the last inspection has no answer.
   * @type {unknown}
   */
  error;
  /** @type {Watcher | undefined} */
  watcher;
  /** @type {{key: string | null, at: number} | undefined} */
  lastChange;
  /** @type {Pick<DeckRecord, "text" | "edits">[]} */
  #history = [];
  /** Rises when the text is replaced, so that an answer about the old one is dropped. */
  #epoch = 0;
  #isStale = false;
  /** @type {Promise<void> | undefined} */
  #inspecting;
  #keeping = Promise.resolve();
  /** Counts of the changes made, and of those that the database has. */
  #changes = 0;
  #written = 0;
  /** Files that are no longer used stay in `files` for Undo, but are not kept or sent. */
  #unused = new Set();

  /**
   * @param {StoredDeck} stored
   * @param {string} place What follows the section in its address: its id, or its template's name.
   */
  constructor({ record, files }, place) {
    this.record = { ...record };
    this.files = new Map(files);
    this.place = place;
  }

  /**
   * One of My decks, or a new one from a template. That joins them when it is first changed.
   * @type {(place: string) => Promise<Deck>}
   */
  static async find(place) {
    if (!place.startsWith("deck-")) {
      const region = navigator.language.match(/-([a-z]{2})\b/i)?.[1]?.toUpperCase() ?? null;
      const text = await ask("start", { template: place, region });
      return (current = new Deck({ record: store.newRecord(text), files: new Map() }, place));
    }
    await current?.kept();
    const record = await store.find(place);
    if (current?.place === place && current.#isAsKept(record)) return current;
    const stored = await store.load(place);
    const unwritten = takeUnwritten(place, stored?.record.revision ?? 0);
    if (unwritten) {
      current = new Deck({ record: unwritten, files: stored?.files ?? new Map() }, place);
      current.keep();
      return current;
    }
    if (!stored || stored.record.deletedAt)
      throw failure("That deck is not in this browser.", "It may have been deleted.");
    return (current = new Deck(stored, place));
  }

  /** @type {(text: string) => Deck} */
  static shared(text) {
    current = new Deck({ record: store.newRecord(text), files: new Map() }, "");
    current.keep();
    return current;
  }

  get name() {
    return store.nameOf(this.record);
  }

  get canUndo() {
    return this.#history.length > 0 || this.record.edits.length > 0;
  }

  /** @type {() => DeckState} */
  state() {
    const used = [...this.files].filter(([name]) => !this.#unused.has(name));
    return { text: this.record.text, files: new Map(used) };
  }

  /** @param {Edit[]} edits */
  edit(...edits) {
    const { text, edits: pending } = this.record;
    const key = edits.map(keyOf)[0] ?? null;
    const last = this.lastChange;
    const isTyping = document.activeElement?.matches("input[type=text], textarea");
    if (!(isTyping && last?.key === key && Date.now() - last.at < ONE_CHANGE_MS))
      this.#history = [...this.#history, { text, edits: pending }].slice(-MOST_UNDONE);
    this.lastChange = { key, at: Date.now() };
    const stands = (/** @type {Edit} */ old) =>
      edits.every((edit) => edit.kind !== "whole" && edit.key !== keyOf(old));
    this.record.edits = [...pending.filter(stands), ...edits];
    if (key === null) this.#unused.clear();
    this.#changed();
  }

  undo() {
    Object.assign(this.record, this.#history.pop() ?? { edits: [] });
    this.#epoch += 1;
    this.#unused.clear();
    this.lastChange = undefined;
    this.#changed();
  }

  /**
   * Copies files in, since the originals may be moved or changed. Each gets a name of its own,
   * unless it is one that the deck lacks.
   * @type {(files: File[]) => Promise<string[]>}
   */
  async addFiles(files) {
    const copies = [];
    for (const file of files) copies.push(new Blob([await file.arrayBuffer()]));
    const lacking = this.seen?.missingFiles ?? [];
    const folded = (/** @type {string} */ name) => ownName(name).normalize().toLowerCase();
    return copies.map((copy, place) => {
      const given = files[place]?.name.trim() ?? "";
      const wanted = lacking.find(
        (path) => folded(path) === folded(given) && !this.files.has(path),
      );
      const stem = withoutExtension(given);
      let name = wanted ?? given;
      for (let count = 2; this.files.has(name); count++)
        name = `${stem} (${count})${given.slice(stem.length)}`;
      this.files.set(name, copy);
      return name;
    });
  }

  #changed() {
    this.keep();
    this.refresh();
  }

  /** One call is under way at a time; whatever is typed meanwhile goes in the next. */
  refresh() {
    this.#isStale = true;
    this.#inspecting ??= (async () => {
      while (this.#isStale) {
        this.#isStale = false;
        await this.#inspect();
      }
      this.#inspecting = undefined;
    })();
    return this.#inspecting;
  }

  /**
   * What the library makes of the deck, once every edit is in it.
   * @type {() => Promise<Inspection>}
   */
  async settled() {
    await (this.#inspecting ?? (this.seen && !this.error ? undefined : this.refresh()));
    if (this.error || !this.seen) throw this.error;
    return this.seen;
  }

  async #inspect() {
    const epoch = this.#epoch;
    const { edits, name } = this.record;
    const deck = this.state();
    const wanted = this.watcher?.wants() ?? { views: [], pixels: 0 };
    try {
      const query = { deck, edits, name, ...wanted };
      const seen = await ask("inspect", query, { follow: this.watcher?.follow });
      if (epoch !== this.#epoch) return;
      this.seen = seen;
      this.error = undefined;
      this.record.text = seen.text;
      if (seen.title && seen.title !== this.record.title) this.#noteTitle(seen.title);
      this.record.edits = this.record.edits.filter((edit) => !edits.includes(edit));
      if (edits.length > 0) {
        if (this.record.edits.length === 0 && !seen.fault) this.#noteUnused(deck, seen);
        this.keep();
      }
    } catch (error) {
      this.error = error;
    }
    await this.watcher?.show();
  }

  /** @param {string} title */
  #noteTitle(title) {
    this.record.title = title;
    // My decks would work it out again.
    const note = () => store.decorate(this.record.id, { title }).catch(() => {});
    this.#keeping = this.#keeping.then(note);
  }

  /** @type {(sent: DeckState, seen: Inspection) => void} */
  #noteUnused(sent, { usedFiles }) {
    const used = new Set(usedFiles);
    for (const name of sent.files.keys()) if (!used.has(name)) this.#unused.add(name);
  }

  /** Puts the deck in My decks, as it is now. */
  keep() {
    if (this.place !== this.record.id) this.#moveTo(this.record.id);
    this.record.changedAt = Date.now();
    this.#changes += 1;
    this.#keeping = this.#keeping.then(async () => {
      const changes = this.#changes;
      if (changes > this.#written) await this.#write();
      this.#written = changes;
    });
  }

  get isUnwritten() {
    return this.#changes > this.#written;
  }

  kept() {
    return this.#keeping;
  }

  async #write() {
    const outcome = await store.save({ record: { ...this.record }, files: this.state().files });
    if (outcome !== "changed elsewhere") return void (this.record.revision = outcome);
    const name = `${this.name} (this tab)`;
    Object.assign(this.record, { id: store.newId(), revision: 0, name });
    this.#moveTo(this.record.id);
    await this.#write();
    toast(`This deck was changed in another tab. Both are kept, and this one is now “${name}”.`);
    this.refresh();
  }

  /** @param {string} place */
  #moveTo(place) {
    const isInView = location.hash.endsWith(`/${this.place}`) || this.place === "";
    const section = this.place === "" ? "#make" : location.hash.split("/")[0];
    if (isInView && this === current) history.replaceState(null, "", `${section}/${place}`);
    this.place = place;
  }

  /** @param {DeckRecord | undefined} record */
  #isAsKept(record) {
    const { revision, name } = this.record;
    return record?.revision === revision && record.name === name && !record.deletedAt;
  }

  /** Takes up any change that another tab has made. */
  async catchUp() {
    const keeping = this.#keeping;
    await keeping;
    if (this.#isAsKept(await store.find(this.record.id))) return;
    const stored = await store.load(this.record.id);
    const isIdle = keeping === this.#keeping && !this.#inspecting;
    if (!isIdle || !stored || stored.record.deletedAt) return;
    this.record = { ...stored.record };
    this.files = stored.files;
    this.#history = [];
    this.#unused.clear();
    this.refresh();
  }
}

addEventListener("pagehide", () => current?.isUnwritten && leaveUnwritten(current.record));
