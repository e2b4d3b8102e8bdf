// What is said of a deck, each with its button.

import { box, button, paragraph } from "../ui/dom.js";
import { faultBox } from "../ui/faults.js";

/**
 * @import { Fault, Mend, Tip } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 * @import { Child } from "../ui/dom.js"
 */

/** @type {(mend: Mend, deck: Deck, className?: string) => HTMLElement} */
export const mendButton = (mend, deck, className = "") =>
  button(mend.label, () => deck.edit(...mend.edits), className);

/** @type {(tip: Tip, deck: Deck) => HTMLElement} */
export const tipBox = (tip, deck) =>
  box(
    tip.isWarning ? "tip warning" : "tip",
    paragraph(tip.text),
    tip.mend && mendButton(tip.mend, deck, "quiet"),
  );

/** @type {(fault: Fault, deck: Deck, ...firstButtons: Child[]) => HTMLElement} */
export const mendableFault = (fault, deck, ...firstButtons) =>
  faultBox(
    fault,
    ...firstButtons,
    ...fault.mends.map((mend, place) => mendButton(mend, deck, place > 0 ? "quiet" : "")),
    deck.canUndo && button("Undo my last change", () => deck.undo(), "quiet"),
  );
