// A show is practised and performed one trick at a time.

import { box, link, make, paragraph } from "../ui/dom.js";

/** @import { Deck } from "./deck.js" */

/** @type {(section: string, deck: Deck, acts: string[]) => HTMLElement} */
export const actChoice = (section, deck, acts) =>
  box(
    "page",
    box("hero", make("h1", {}, deck.name), paragraph("Which trick?")),
    box(
      "options",
      ...acts.map((title, place) =>
        link(`#${section}/${deck.place}/${place + 1}`, `${place + 1}. ${title}`, "button quiet"),
      ),
    ),
  );
