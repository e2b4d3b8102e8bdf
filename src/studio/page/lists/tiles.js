// A trick or a deck in a list, with its real cards.

import { ask } from "../api.js";
import * as store from "../decks/store.js";
import { box, fill, make, paragraph, picture, pixels } from "../ui/dom.js";

/**
 * @import { CatalogEntry, View } from "../types.d.ts"
 * @import { DeckRecord } from "../decks/store.js"
 */

const COVER_LENGTH = 170;

/**
 * By template.
 * @type {Map<string, string[]>}
 */
const covers = new Map();

/**
 * Cards are drawn only for the tiles that come near the screen.
 * @type {(draw: (whileWanted: () => boolean) => Promise<string[]>) => HTMLElement}
 */
function fan(draw) {
  const element = box("fan");
  const observer = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();

      const images = await draw(() => element.isConnected).catch(() => []);
      fill(element, ...images.map((image) => picture(image, "")).reverse());
      if (images.length === 0) element.append("Not ready yet");
    },
    { rootMargin: "600px" },
  );
  observer.observe(element);
  return element;
}

/** @type {(template: string, whileWanted: () => boolean) => Promise<string[]>} */
async function templateCover(template, whileWanted) {
  const known = covers.get(template);
  if (known) return known;
  const text = await ask("start", { template, region: null }, { whileWanted });
  /** @type {View[]} */
  const views = [0, 1, 2].map((index) => ({ kind: "cover", index }));
  const query = { deck: { text, files: new Map() }, views, pixels: pixels(COVER_LENGTH) };
  const previews = await ask("draw", query, { whileWanted });
  const images = previews.flatMap((preview) => preview?.image ?? []);
  covers.set(template, images);
  return images;
}

/** @type {(record: DeckRecord, heading: HTMLElement, whileWanted: () => boolean) => Promise<string[]>} */
async function deckCover(record, heading, whileWanted) {
  const { id, revision, text, edits, name } = record;
  if (revision === 0 || record.cover?.revision !== revision) {
    const deck = { text, files: (await store.load(id))?.files ?? new Map() };
    /** @type {View[]} */
    const views = [
      { kind: "card", index: 0, isBack: false },
      { kind: "page", index: 0 },
    ];
    const query = { deck, edits, name, views, pixels: 2 * COVER_LENGTH };
    const seen = await ask("inspect", query, { whileWanted });
    const image = seen.printout?.previews.find(Boolean)?.image ?? record.cover?.image ?? null;
    const derived = { title: seen.title || record.title, cover: { revision, image } };
    heading.textContent = store.nameOf(Object.assign(record, derived));
    await store.decorate(id, derived);
  }
  return record.cover?.image ? [record.cover.image] : [];
}

/** @type {(section: string, template: CatalogEntry) => HTMLElement} */
export const templateTile = (section, { name, title, summary, suits }) =>
  make(
    "a",
    { className: "tile", href: `#${section}/${name}` },
    fan((whileWanted) => templateCover(name, whileWanted)),
    box("words", make("h3", {}, title), paragraph(summary), paragraph(suits, "suits")),
  );

/** @type {(section: string, record: DeckRecord) => HTMLElement} */
export function deckTile(section, record) {
  const heading = make("h3", {}, store.nameOf(record));
  const when = new Date(record.changedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return make(
    "a",
    { className: "tile", href: `#${section}/${record.id}` },
    fan((whileWanted) => deckCover(record, heading, whileWanted)),
    box("words", heading, paragraph(`Changed ${when}`)),
  );
}
