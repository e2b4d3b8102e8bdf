// Faults that no field could mend: missing files, a damaged deck file, or a library that failed.

import { box, button, fill, make } from "../ui/dom.js";
import { faultOf, guarded } from "../ui/faults.js";
import { filePicker, ownName } from "../ui/files.js";
import { mendableFault } from "./tips.js";

/**
 * @import { Fault } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 */

const MOST_NAMED = 8;

/** @param {Deck} deck */
export function repair(deck) {
  const slot = box("slot");
  const text = make("textarea", { rows: 14, spellcheck: false, className: "source" });
  const source = make("label", { hidden: true }, "What the file says. You can mend it here.", text);
  text.oninput = () => deck.edit({ kind: "whole", text: text.value });

  /** @type {(paths: string[], fault: Fault) => HTMLElement} */
  function lackingFiles(paths, fault) {
    const more = paths.length > MOST_NAMED ? `, and ${paths.length - MOST_NAMED} more` : "";
    const hint = `Add them from this device: ${paths.slice(0, MOST_NAMED).map(ownName).join(", ")}${more}.`;
    const add = guarded(slot, async (/** @type {File[]} */ files) => {
      await deck.addFiles(files);
      deck.keep();
      await deck.refresh();
    });
    const message = "This deck needs files that are not here yet.";
    const picker = filePicker("Add the missing files…", { multiple: true }, add);
    return mendableFault({ ...fault, message, hint }, deck, picker);
  }

  /** @type {(fault: Fault, whole: string) => HTMLElement} */
  function inTheFile(fault, whole) {
    const line = fault.place?.line;
    const element = mendableFault(fault, deck);
    if (!line) return element;
    const quoted = make("code", {}, whole.split("\n")[line - 1]?.slice(0, 200));
    element.firstElementChild?.after(make("p", {}, `Line ${line}: `, quoted));
    return element;
  }

  /** @type {() => HTMLElement | undefined} */
  function trouble() {
    const { seen, error } = deck;
    const again = button("Try again", () => deck.refresh());
    if (error) return mendableFault(faultOf(error), deck, again);
    if (!seen?.fault) return undefined;
    if (seen.form.length === 0) return inTheFile(seen.fault, seen.text);
    return seen.missingFiles.length > 0 ? lackingFiles(seen.missingFiles, seen.fault) : undefined;
  }

  return {
    element: box("repair stack", slot, source),

    /** Says whether the fault is shown here. */
    show() {
      const shown = trouble();
      fill(slot, shown);
      // It stays while the user is typing in it, even once the file is mended.
      if (document.activeElement !== text) {
        source.hidden = deck.seen?.form.length !== 0;
        if (!source.hidden) text.value = deck.record.text;
      }
      return shown !== undefined;
    },
  };
}
