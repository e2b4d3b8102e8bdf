// Shows the view that the address names.

import { ask } from "./api.js";
import { actChoice } from "./decks/act-choice.js";
import { Deck } from "./decks/deck.js";
import { textOfLink } from "./decks/link.js";
import { adoptOldDrafts } from "./decks/migrate.js";
import { notReady } from "./decks/not-ready.js";
import * as store from "./decks/store.js";
import { editor } from "./editor/editor.js";
import { gallery, lobby } from "./lists/gallery.js";
import { myDecks } from "./lists/my-decks.js";
import { perform } from "./perform/perform.js";
import { practice } from "./practice/practice.js";
import { box, link, make } from "./ui/dom.js";
import { faultBox, faultOf } from "./ui/faults.js";

/** @import { Catalog } from "./types.d.ts" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const banner = /** @type {HTMLElement} */ (document.getElementById("unkept"));
/** @type {Catalog | undefined} */
let catalog;
let leaving = new AbortController();

/** @type {(family: string, weight: string, name: string) => Promise<void>} */
async function addFont(family, weight, name) {
  const file = await ask("font", { name });
  document.fonts.add(await new FontFace(family, await file.arrayBuffer(), { weight }).load());
}

/** @type {(address: string[], signal: AbortSignal) => Promise<HTMLElement>} */
async function view([section = "", name = "", number], signal) {
  catalog ??= await ask("catalog", {});
  if (section === "shared") return editor(Deck.shared(await textOfLink(name)), catalog, signal);
  if (section === "decks") return adopting.then(myDecks);
  if (section === "practise" || section === "perform") {
    if (!name) return lobby(section, catalog);
    const deck = await Deck.find(name);
    const { fault, acts } = await deck.settled();
    if (fault) return notReady(deck, fault);
    const act = acts[Number(number) - 1] === undefined ? undefined : Number(number);
    if (acts.length > 0 && !act) return actChoice(section, deck, acts);
    return (section === "practise" ? practice : perform)(deck, catalog, act);
  }
  return name ? editor(await Deck.find(name), catalog, signal) : gallery(catalog);
}

/** @type {(error: unknown) => HTMLElement} */
const deadEnd = (error) =>
  box(
    "page",
    make("h1", {}, "That did not open"),
    faultBox(faultOf(error)),
    box("actions", link("#decks", "My decks", "button"), link("#make", "Tricks", "button quiet")),
  );

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const address = location.hash.slice(1).split("/");
  const [section] = address;
  const shown = await view(address, signal).catch(deadEnd);
  if (signal.aborted) return;
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#${section || "make"}` ? "page" : null;
  }
  document.body.classList.toggle("on-stage", shown.classList.contains("stage"));
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  main.replaceChildren(shown);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  shown.dispatchEvent(new Event("shown"));
}

store.whenUnkept((isUnkept) => (banner.hidden = !isUnkept));
addEventListener("beforeunload", (event) => store.hasUnkept() && event.preventDefault());
addEventListener("hashchange", route);
// The page's own lettering is the cards', so the file need not hold it twice.
await Promise.allSettled([
  addFont("Sans", "400", "sans"),
  addFont("Sans", "600", "sans-bold"),
  addFont("Display", "600", "serif-bold"),
]);
// If this fails, the old drafts stay where they are, for the next time.
const adopting = adoptOldDrafts().catch(() => {});
route();
