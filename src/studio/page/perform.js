// The choice of things to perform, and what the performer must know first.

import { box, make } from "./dom.js";
import { thumbnail, tile } from "./gallery.js";

/** The templates whose cards need only a yes or a no. */
const MIND_READING = ["calculator", "birthday", "animals", "liar"];

/** @type {(catalog: import("./api.js").Catalog) => HTMLElement} */
export function lobby(catalog) {
  const named = (/** @type {string[]} */ names) =>
    catalog.templates.filter((template) => names.includes(template.name));
  const pack = named(["si-stebbins"]).map(thumbnail)[0] ?? box("fan");
  const secret = make(
    "details",
    { className: "secret" },
    make("summary", {}, "For the performer’s eyes only"),
    make("p", {}, catalog.stageRule),
    box(
      "actions",
      make("a", { href: "#make/five-card" }, "Print the cheat sheet"),
      make("a", { href: "#practise/five-card" }, "Practise"),
    ),
  );
  const readers = named(MIND_READING).map((template) =>
    tile(
      `#perform/${template.name}`,
      thumbnail(template),
      template.title,
      "Think of one, and answer yes or no.",
    ),
  );
  return box(
    "gallery performances",
    box("hero", make("h1", {}, "Perform"), make("p", {}, "Turn the screen towards your audience.")),
    make(
      "section",
      {},
      make("h2", {}, "You read their mind"),
      box(
        "tiles",
        tile(
          "#perform/five-card",
          pack,
          "The Fifth Card",
          "They choose five cards. You see four, and name the last.",
        ),
        secret,
      ),
    ),
    make("section", {}, make("h2", {}, "The computer reads their mind"), box("tiles", ...readers)),
  );
}
