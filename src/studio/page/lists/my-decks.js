// The decks that are kept in this browser.

import { placeInLink } from "../decks/link.js";
import { openFile } from "../decks/saving.js";
import * as store from "../decks/store.js";
import { box, button, fill, link, make, onceATap, paragraph } from "../ui/dom.js";
import { guarded } from "../ui/faults.js";
import { filePicker } from "../ui/files.js";
import { askFor, toast } from "../ui/popups.js";
import { deckTile } from "./tiles.js";

/** @import { DeckRecord } from "../decks/store.js" */

const WHERE_KEPT =
  "Your decks are kept in this browser, on this device, and nowhere else. Clearing the browser's data removes them, and some browsers do that by themselves. To keep one for good, or to move it, open it and press Save to a file.";

function openLink() {
  const slot = box("slot");
  const words = { heading: "Open a link", label: "The link", action: "Open", slot };
  askFor(words, async (pasted) => {
    await guarded(slot, async () => (location.hash = placeInLink(pasted)))();
    return !slot.hasChildNodes();
  });
}

/** @type {() => Promise<HTMLElement>} */
export async function myDecks() {
  const slot = box("slot");
  const tiles = box("tiles");
  const bin = make("section", { className: "stack" });

  /** @type {(work: () => Promise<unknown>) => Promise<void>} */
  const changing = guarded(slot, async (/** @type {() => Promise<unknown>} */ work) => {
    await work();
    await show();
  });

  /** @param {DeckRecord} record */
  async function copy(record) {
    const stored = await store.load(record.id);
    if (!stored) return;
    const name = `${store.nameOf(stored.record)} (copy)`;
    const { text, edits, title } = stored.record;
    const made = { ...store.newRecord(text), edits, title, name };
    await store.save({ record: made, files: stored.files });
    await show();
    toast(`Made “${name}”.`, () => changing(() => store.amend(made.id, { deletedAt: Date.now() })));
  }

  /** @param {DeckRecord} record */
  function rename(record) {
    const label = "Its name here and on its files. The title on the cards stays as it is.";
    const words = { heading: "Rename", label, action: "Rename", value: store.nameOf(record) };
    askFor(words, async (typed) => {
      await changing(() => store.amend(record.id, { name: typed.trim() || null }));
      const undo = () => changing(() => store.amend(record.id, { name: record.name }));
      setTimeout(() => toast("Renamed.", undo));
      return true;
    });
  }

  /** @param {DeckRecord} record */
  const restore = (record) => changing(() => store.amend(record.id, { deletedAt: undefined }));

  /** @param {DeckRecord} record */
  async function remove(record) {
    await store.amend(record.id, { deletedAt: Date.now() });
    await show();
    toast(`Deleted “${store.nameOf(record)}”.`, () => restore(record));
  }

  /** @param {DeckRecord} record */
  function entry(record) {
    /** @type {(label: string, act: () => unknown) => HTMLElement} */
    const action = (label, act) =>
      Object.assign(button(label, act, "quiet"), { ariaLabel: `${label} ${store.nameOf(record)}` });
    const actions = [
      action("Copy", onceATap(guarded(slot, () => copy(record)))),
      action("Rename", () => rename(record)),
      action("Delete", onceATap(guarded(slot, () => remove(record)))),
    ];
    return box("own", deckTile("make", record), box("actions", ...actions));
  }

  async function show() {
    const records = await store.list();
    const none = box(
      "empty",
      paragraph("None yet. Any trick that you change or download is kept here."),
      link("#make", "Choose a trick", "button"),
    );
    fill(tiles, ...(records.length > 0 ? records.map(entry) : [none]));
    const restorers = (await store.list({ deleted: true })).map((record) =>
      button(`Restore ${store.nameOf(record)}`, () => restore(record), "quiet"),
    );
    bin.hidden = restorers.length === 0;
    fill(
      bin,
      make("h2", {}, "Just deleted"),
      paragraph("These go for good when the studio is opened an hour or more after.", "help"),
      box("actions", ...restorers),
    );
  }

  const open = guarded(slot, async (/** @type {File[]} */ [file]) => {
    if (file) location.hash = `make/${await openFile(file)}`;
  });
  await show();
  return box(
    "page",
    box(
      "hero",
      make("h1", {}, "My decks"),
      paragraph(WHERE_KEPT),
      box(
        "actions",
        filePicker("Open a saved deck…", {}, open),
        button("Open a link…", openLink, "quiet"),
      ),
      slot,
    ),
    make("section", {}, make("h2", { className: "unseen" }, "Kept here"), tiles),
    bin,
  );
}
