// A card large, front and back, or a sheet. Only what is in view is ever drawn.

import { ask } from "../api.js";
import {
  box,
  button,
  fill,
  make,
  paragraph,
  picture,
  pixels,
  signButton,
  upTo,
} from "../ui/dom.js";
import { mendButton } from "./tips.js";

/**
 * @import { Preview, PrintoutView, View } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 */

const ZOOMS = [1, 1.5, 2, 3];
const GAP = 16;
const CAPTION = 26;
const IN_THE_STRIP = 9;
/** What is only for finding one's way waits until the typing has paused. */
const EXTRAS_AFTER_MS = 200;

/** @type {(index: number, isBack: boolean) => View} */
const cardView = (index, isBack) => ({ kind: "card", index, isBack });

/** @type {(deck: Deck, signal: AbortSignal) => {element: HTMLElement, wants: () => {views: View[], pixels: number}, show: (printout: PrintoutView | null) => Promise<void>}} */
export function preview(deck, signal) {
  const places = { cards: 0, sheets: 0 };
  /** @type {keyof typeof places} */
  let mode = "cards";
  let zoom = 0;
  /** The width over the height, of what each mode last showed. */
  const shapes = { cards: 1.4, sheets: 0.707 };
  /** @type {PrintoutView | null} */
  let shown = null;
  /** The back as it would be, for a deck that prints none. */
  let unprintedBack = "";
  /** The mode that the pictures on their way are for. */
  let askedFor = /** @type {keyof typeof places} */ (mode);

  /** @type {(change: () => unknown) => () => void} */
  const redrawing = (change) => () => {
    change();
    deck.refresh();
  };
  const tabs = {
    cards: button(
      "Cards",
      redrawing(() => (mode = "cards")),
      "quiet",
    ),
    sheets: button(
      "Sheets",
      redrawing(() => (mode = "sheets")),
      "quiet",
    ),
  };
  const smaller = signButton(
    "−",
    "Zoom out",
    redrawing(() => (zoom = Math.max(zoom - 1, 0))),
  );
  const larger = signButton(
    "+",
    "Zoom in",
    redrawing(() => (zoom = Math.min(zoom + 1, ZOOMS.length - 1))),
  );
  const previous = signButton(
    "‹",
    "Previous",
    redrawing(() => places[mode]--),
  );
  const next = signButton(
    "›",
    "Next",
    redrawing(() => places[mode]++),
  );
  const number = make("input", { type: "number", min: "1", ariaLabel: "Which one" });
  number.onchange = redrawing(() => (places[mode] = Math.trunc(number.valueAsNumber || 1) - 1));
  const outOf = make("span");
  const viewport = make("div", {
    className: "viewport",
    tabIndex: 0,
    role: "group",
    ariaLabel: "Preview",
  });
  const strip = box("strip");
  const element = box(
    "preview",
    box("tools", box("tabs", tabs.cards, tabs.sheets), box("actions", smaller, larger)),
    viewport,
    box("pager", previous, number, outOf, next),
    strip,
  );

  /** Side by side or one above the other, whichever makes them larger. */
  function fit() {
    const count = mode === "cards" ? 2 : 1;
    const shape = shapes[mode];
    const width = viewport.offsetWidth - GAP;
    // On a phone it is only as tall as it need be.
    const height =
      (parseFloat(getComputedStyle(viewport).maxHeight) || viewport.offsetHeight) - GAP;
    const beside = Math.min(width / count - GAP, (height - CAPTION - GAP) * shape);
    const above = Math.min(width - GAP, (height / count - CAPTION - GAP) * shape);
    const fitted = Math.max(beside, above, 40);
    return { width: Math.floor(fitted * (ZOOMS[zoom] ?? 1)), isStacked: above > beside };
  }

  function wants() {
    askedFor = mode;
    const index = (places[mode] = Math.min(Math.max(places[mode], 0), 2 ** 30));
    const length = fit().width / Math.min(shapes[mode], 1);
    /** @type {View[]} */
    const views =
      mode === "cards"
        ? [cardView(index, false), cardView(index, true)]
        : [{ kind: "page", index }];
    return { views, pixels: Math.min(pixels(length), 9999) };
  }

  /** @type {(image: string, caption: string, radius: number) => HTMLElement} */
  function figure(image, caption, radius) {
    const drawn = image ? picture(image, "") : make("img", { alt: "" });
    drawn.style.borderRadius = `${radius}px`;
    return make("figure", {}, drawn, make("figcaption", {}, caption));
  }

  /** @type {(printout: PrintoutView, front: Preview, back?: Preview | null) => HTMLElement[]} */
  function figures(printout, front, back) {
    if (mode === "sheets") return [figure(front.image, `Page ${places.sheets + 1}`, 0)];
    const radius = (printout.cornerRadius * fit().width) / front.width;
    const rear = figure(back?.image ?? unprintedBack, back ? "Back" : "Back: not printed", radius);
    if (printout.addingBacks) {
      rear.classList.add("unprinted");
      rear.append(mendButton(printout.addingBacks, deck, "quiet"));
    }
    return [figure(front.image, printout.cards[places.cards] ?? "", radius), rear];
  }

  /** @param {PrintoutView} printout */
  async function drawExtras(printout) {
    const whileWanted = () => shown === printout && mode === "cards" && !signal.aborted;
    const draw = (/** @type {View[]} */ views, /** @type {number} */ length) =>
      ask("draw", { deck: deck.state(), views, pixels: Math.min(length, 9999) }, { whileWanted });
    const first = Math.floor(places.cards / IN_THE_STRIP) * IN_THE_STRIP;
    const indexes = upTo(Math.min(IN_THE_STRIP, printout.cards.length - first)).map(
      (at) => first + at,
    );
    if (printout.addingBacks) {
      const [back] = await draw([{ kind: "prop", name: null }], wants().pixels);
      unprintedBack = back?.image ?? "";
      viewport.querySelector(".unprinted img")?.setAttribute("src", unprintedBack);
    }
    if (strip.offsetParent === null) return;
    const small = await draw(
      indexes.map((index) => cardView(index, false)),
      pixels(88),
    );
    const buttons = indexes.map((index, at) => {
      const image = picture(small[at]?.image ?? "", printout.cards[index] ?? "");
      const choose = button(
        image,
        redrawing(() => (places.cards = index)),
        "plain",
      );
      // The pager does the same for a keyboard.
      return Object.assign(choose, { tabIndex: -1, ariaCurrent: String(index === places.cards) });
    });
    if (whileWanted()) fill(strip, ...buttons);
  }

  /** @param {PrintoutView} printout */
  function showControls(printout) {
    const total = mode === "cards" ? printout.cards.length : printout.pages;
    places[mode] = Math.min(places[mode], total - 1);
    previous.ariaDisabled = String(places[mode] === 0);
    next.ariaDisabled = String(places[mode] === total - 1);
    smaller.ariaDisabled = String(zoom === 0);
    larger.ariaDisabled = String(zoom === ZOOMS.length - 1);
    number.value = String(places[mode] + 1);
    outOf.textContent = `of ${total.toLocaleString("en")}`;
    tabs.cards.disabled = printout.cards.length === 0;
    for (const [name, tab] of Object.entries(tabs)) tab.ariaPressed = String(name === mode);
    element.dataset.mode = mode;
  }

  /** @param {PrintoutView | null} printout */
  async function show(printout) {
    shown = printout;
    element.classList.toggle("stale", !printout);
    if (!printout && !element.dataset.mode)
      fill(viewport, paragraph("The cards will show here once the deck is mended."));
    if (!printout || askedFor !== mode) return;
    const [front, back] = printout.previews;
    if (!front) return redrawing(() => (mode = "sheets"))();
    showControls(printout);
    const oldShape = shapes[mode];
    shapes[mode] = front.width / front.height;
    const made = figures(printout, front, back);
    // The old pictures stay until the new ones can be shown, so that nothing flickers.
    await Promise.allSettled(made.map((one) => one.querySelector("img")?.decode()));
    const { width, isStacked } = fit();
    viewport.style.setProperty("--width", `${width}px`);
    viewport.style.setProperty("--shape", String(shapes[mode]));
    fill(viewport, box(isStacked ? "figures stacked" : "figures", ...made));
    if (Math.abs(oldShape - shapes[mode]) > 0.1) deck.refresh();
    // The preview is of use without them.
    else if (mode === "cards")
      setTimeout(() => drawExtras(printout).catch(() => {}), EXTRAS_AFTER_MS);
  }

  let lastWidth = innerWidth;
  const resized = () => {
    // A phone's keyboard changes only the height, and should not redraw anything.
    if (innerWidth !== lastWidth) deck.refresh();
    lastWidth = innerWidth;
  };
  addEventListener("resize", resized, { signal });
  return { element, wants, show };
}
