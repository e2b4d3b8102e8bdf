// One deck: its form beside its cards, with the verdict and the downloads.

import { saveToFile, share } from "../decks/saving.js";
import { box, button, fill, link, make } from "../ui/dom.js";
import { faultOf, guarded } from "../ui/faults.js";
import { bracelet } from "./bracelet.js";
import { downloads } from "./downloads.js";
import { focusKeeper } from "./focus.js";
import { form } from "./form.js";
import { preview } from "./preview.js";
import { repair } from "./repair.js";
import { tipBox } from "./tips.js";

/**
 * @import { Catalog } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 */

/** @type {(deck: Deck, catalog: Catalog, signal: AbortSignal) => Promise<HTMLElement>} */
export async function editor(deck, catalog, signal) {
  const heading = make("h1", {}, deck.name);
  const slot = box("slot");
  const verdict = make("p", { className: "verdict", role: "status" }, "Getting it ready…");
  const tips = box("tips stack");
  const undo = button("Undo", () => deck.undo(), "quiet");
  const practise = link("", "Practise", "button quiet");
  const perform = link("", "Perform", "button quiet");
  const save = guarded(slot, () => saveToFile(deck, catalog));
  const shareLink = guarded(slot, () => share(deck, save));
  const settings = form({ deck, catalog });
  const ring = bracelet(deck);
  const mending = repair(deck);
  const pictures = preview(deck, signal);
  const files = downloads(deck, signal);

  function showVerdict() {
    const fault = deck.error ? faultOf(deck.error) : deck.seen?.fault;
    verdict.classList.toggle("failed", Boolean(fault));
    const goToFault = () => {
      const shown = element.querySelector(".settings .fault");
      shown?.scrollIntoView({ block: "center" });
      shown?.querySelector("button")?.focus({ preventScroll: true });
    };
    const words =
      fault &&
      make(
        "span",
        {},
        make("span", { className: "in-full" }, fault.message),
        make("span", { className: "in-short" }, "Not ready."),
        " Show me",
      );
    if (fault) fill(verdict, button(words, goToFault, "plain"));
    else fill(verdict, `✓ Proved for ${deck.seen?.printout?.proved}`);
  }

  function show() {
    const printout = deck.error ? null : (deck.seen?.printout ?? null);
    // The pictures take longest, so they start first.
    const drawn = pictures.show(printout);
    heading.textContent = deck.name;
    undo.disabled = !deck.canUndo;
    practise.href = `#practise/${deck.place}`;
    perform.href = `#perform/${deck.place}`;
    fill(slot);
    showVerdict();
    settings.show({ hasFault: !mending.show() });
    ring.show();
    files.show(printout);
    const general = printout?.tips.filter((tip) => !tip.key) ?? [];
    fill(tips, ...general.map((tip) => tipBox(tip, deck)));
    return drawn.then(keepFocus);
  }

  const element = box(
    "editor",
    box(
      "deck-head",
      heading,
      box(
        "actions",
        practise,
        perform,
        button("Save to a file", save, "quiet"),
        button("Share", shareLink, "quiet"),
      ),
      slot,
    ),
    pictures.element,
    box("settings", mending.element, ring.element, settings.element, tips),
    box("bar", files.status, verdict, box("actions", undo, files.element)),
  );
  const keepFocus = focusKeeper(element);
  /** @type {(done: number, total: number) => void} */
  const follow = (done, total) => fill(verdict, `Working… ${Math.floor((100 * done) / total)}%`);
  const watcher = { wants: pictures.wants, show, follow };
  // Not before, since the pictures are drawn to fit the room that they have.
  element.addEventListener("shown", () => {
    deck.watcher = watcher;
    deck.refresh();
  });
  signal.addEventListener("abort", () => deck.watcher === watcher && (deck.watcher = undefined));
  addEventListener("focus", () => deck.catchUp(), { signal });
  undo.disabled = true;
  return element;
}
