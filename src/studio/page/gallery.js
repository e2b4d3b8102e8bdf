// The templates, each with its real cards, and the user's own decks.

import * as api from "./api.js";
import { CARDS_ALONE, alertBox, box, filePicker, guarded, make, picture } from "./dom.js";
import * as store from "./store.js";

/** @type {Record<string, string>} */
const SHELVES = {
  calculator: "Think of a number",
  bracelet: "One total names the cards",
  set: "One total names the cards",
  cheney: "Tricks for two performers",
  stack: "Stacked decks",
};

/** @type {Map<string, Promise<api.Page[]>>} */
const drawn = new Map();

/** @type {(template: api.Template) => HTMLElement} */
export function thumbnail(template) {
  const fan = box("fan", make("span", { className: "tag" }, template.name));
  const parts = template.table === "cheney" ? ["parts=cheat-card,cards"] : [];
  const pages =
    drawn.get(template.name) ??
    api.pages({ text: template.text, overrides: [...CARDS_ALONE, ...parts] }, [2, 1, 0], 320);
  drawn.set(template.name, pages);
  pages.then(
    (pages) => fan.append(...pages.map((page) => picture(page.image, ""))),
    () => drawn.delete(template.name),
  );
  return fan;
}

/** @type {(href: string, art: Node, title: string, words: string) => HTMLElement} */
export const tile = (href, art, title, words) =>
  make("a", { className: "tile", href }, art, make("h3", {}, title), make("p", {}, words));

/** @type {(catalog: api.Catalog) => HTMLElement} */
export function gallery(catalog) {
  const alert = alertBox();
  const open = guarded(alert, async (/** @type {File[]} */ [file]) => {
    if (!file) return;
    const [name, text] = [file.name.replace(/\.toml$/i, ""), await api.decode(file)];
    // A deck that was opened before and then changed here is kept beside the new one.
    let id = `${name}.toml`;
    for (let copy = 2; (store.draft(id)?.text ?? text) !== text; copy++)
      id = `${name} (${copy}).toml`;
    store.keepDraft(id, { name, text, edits: [] });
    location.hash = `make/${encodeURIComponent(id)}`;
  });
  const own = store
    .draftIds()
    .filter((id) => !catalog.templates.some((template) => template.name === id));
  const links = own.map((id) =>
    make("a", { className: "chip", href: `#make/${encodeURIComponent(id)}` }, id),
  );
  const shelves = Map.groupBy(
    catalog.templates,
    (template) => SHELVES[template.table] ?? template.table,
  );
  const entry = (/** @type {api.Template} */ template) => {
    const changed = (store.draft(template.name)?.text ?? template.text) !== template.text;
    const words = `${template.summary}.${changed ? " Your changes are kept." : ""}`;
    return tile(`#make/${template.name}`, thumbnail(template), template.title, words);
  };
  return box(
    "gallery",
    box(
      "hero",
      make("h1", {}, "Magic that is proved before it is printed"),
      make(
        "p",
        {},
        "Choose a trick, download it, print it and cut it out. The sheet that comes with it teaches you the rest.",
      ),
      box("actions", filePicker("Open a deck file…", ".toml", false, open), ...links),
      alert,
    ),
    ...[...shelves].map(([heading, templates]) =>
      make("section", {}, make("h2", {}, heading), box("tiles", ...templates.map(entry))),
    ),
  );
}
