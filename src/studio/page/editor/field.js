// What every kind of control is given, and gives.

import { guarded } from "../ui/faults.js";
import { filePicker } from "../ui/files.js";

/**
 * @import { Catalog, FormField } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 *
 * @typedef {{deck: Deck, catalog: Catalog}} Editing
 *
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {HTMLElement} input What the label names.
 * @property {boolean} [isGroup] Whether that is several inputs.
 * @property {(field: FormField) => void} show
 * @property {(place: number, fault: HTMLElement) => boolean} [blameWithin]
 *   Shows a fault at one member of a list, and says whether there is such a member.
 */

/** @type {(deck: Deck, field: FormField, typed: string) => void} */
export const type = (deck, { key }, typed) => deck.edit({ kind: "typed", key, typed });

/**
 * A button that adds one file to the deck, and sets the field to it.
 * @type {(label: string, accept: string, target: {deck: Deck, field: FormField, slot: HTMLElement}) => HTMLElement}
 */
export const fileSetter = (label, accept, { deck, field, slot }) =>
  filePicker(
    label,
    { accept },
    guarded(slot, async (files) => type(deck, field, (await deck.addFiles(files))[0] ?? "")),
  );
