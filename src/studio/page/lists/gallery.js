// The tricks to choose from: to make, to practise or to perform.

import * as store from "../decks/store.js";
import { box, make, paragraph } from "../ui/dom.js";
import { deckTile, templateTile } from "./tiles.js";

/** @import { Catalog } from "../types.d.ts" */

const LOBBIES = {
  practise: ["Practise", "Choose a trick. You get ten questions, and the working when you slip."],
  perform: [
    "Perform",
    "Choose a trick, and turn the screen to your audience. The computer reads their mind, or is your assistant.",
  ],
};

/** @type {(heading: string, about: string, tiles: HTMLElement[]) => HTMLElement} */
const shelf = (heading, about, tiles) =>
  make("section", {}, make("h2", {}, heading), paragraph(about, "about"), box("tiles", ...tiles));

/** @type {(section: string, catalog: Catalog) => HTMLElement[]} */
const shelves = (section, catalog) =>
  catalog.shelves.map(({ heading, about, templates }) => {
    const tiles = templates.map((template) => templateTile(section, template));
    return shelf(heading, about, tiles);
  });

/** @type {(catalog: Catalog) => HTMLElement} */
export const gallery = (catalog) =>
  box(
    "page",
    box(
      "hero",
      make("h1", {}, "Magic that is proved before it is printed"),
      paragraph(
        "Choose a trick, make it your own, print it and cut it out. The sheet that comes with it teaches you the rest. Nothing that you type or add leaves this device.",
      ),
    ),
    ...shelves("make", catalog),
  );

/** @type {(section: keyof typeof LOBBIES, catalog: Catalog) => Promise<HTMLElement>} */
export async function lobby(section, catalog) {
  const [heading, about = ""] = LOBBIES[section];
  const own = (await store.list()).map((record) => deckTile(section, record));
  return box(
    "page",
    box("hero", make("h1", {}, heading), paragraph(about)),
    own.length > 0 && shelf("My decks", "With your own names, pictures and rules.", own),
    ...shelves(section, catalog),
  );
}
