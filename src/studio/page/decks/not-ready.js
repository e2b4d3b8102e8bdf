// What is shown in place of a practice or a performance, of a deck that has a fault.

import { box, link, make } from "../ui/dom.js";
import { faultBox } from "../ui/faults.js";

/**
 * @import { Fault } from "../types.d.ts"
 * @import { Deck } from "./deck.js"
 */

/** @type {(deck: Deck, fault: Fault) => HTMLElement} */
export const notReady = (deck, fault) =>
  box(
    "page",
    make("h1", {}, `${deck.name} is not ready`),
    faultBox({ ...fault, hint: null }, link(`#make/${deck.place}`, "Mend it", "button")),
  );
