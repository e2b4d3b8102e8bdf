// A bracelet to rearrange by hand, with its totals and any clash.

import {
  MOST_IN_A_CIRCLE,
  cardButton,
  cardText,
  circle,
  onCircle,
  withArrowKeys,
} from "../ui/cards.js";
import { box, fill, groups, make, paragraph, upTo } from "../ui/dom.js";
import { mendButton } from "./tips.js";

/**
 * @import { Arrangement, Taken } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 */

const MOST_CLASHES_LISTED = 3;

/** @type {(way: Taken, seats: number) => number[]} */
const placesOf = ({ first, size }, seats) => upTo(size).map((step) => (first + step) % seats);

/** @type {(arrangement: Arrangement) => Taken[][]} */
const clashesIn = ({ ways }) =>
  groups(
    ways.filter((way) => way.clashes),
    (way) => way.total,
  );

/** @type {(arrangement: Arrangement) => HTMLElement[]} */
function clashList(arrangement) {
  const { seats } = arrangement;
  const cards = (/** @type {Taken} */ way) =>
    placesOf(way, seats.length)
      .flatMap((place) => seats[place] ?? [])
      .map((seat) => cardText(seat.shown))
      .join(" ");
  const clashes = clashesIn(arrangement);
  const lines = clashes
    .slice(0, MOST_CLASHES_LISTED)
    .map((ways) => `${ways[0]?.total} is ${ways.slice(0, 2).map(cards).join(", and also ")}`);
  if (clashes.length > lines.length) lines.push(`And ${clashes.length - lines.length} more.`);
  return lines.map((line) => paragraph(line, "clash"));
}

/**
 * There is room for them only when one number of cards is taken from a small circle.
 * @type {(arrangement: Arrangement) => HTMLElement[]}
 */
function totals({ seats, ways }) {
  if (seats.length > MOST_IN_A_CIRCLE || ways.length > seats.length) return [];
  return ways.map(({ first, size, total, clashes }) => {
    const label = make("span", { className: clashes ? "total clash" : "total" }, String(total));
    return onCircle(label, first + (size - 1) / 2, seats.length, 24);
  });
}

/** @param {Deck} deck */
export function bracelet(deck) {
  const drawing = box("stack");
  const element = make(
    "section",
    { className: "panel bracelet", hidden: true },
    make("h2", {}, "The bracelet"),
    paragraph("To swap two cards, tap one and then the other, or drag one onto the other.", "help"),
    drawing,
  );
  /** @type {Arrangement | null} */
  let shown = null;
  /** @type {number | null} */
  let held = null;

  /** @param {number} place */
  function press(place) {
    const here = shown?.seats[place];
    const there = shown?.seats[held ?? -1];
    if (shown && here && there && held !== null && held !== place) {
      shown = { ...shown, seats: shown.seats.with(place, there).with(held, here), ways: [] };
      const typed = `[${shown.seats.map((seat) => seat.typed).join(", ")}]`;
      deck.edit({ kind: "typed", key: shown.key, typed });
    }
    held = held === null ? place : null;
    draw();
  }

  function draw() {
    if (!shown) return;
    const count = shown.seats.length;
    const focused = [...drawing.querySelectorAll(".little")].findIndex(
      (card) => card === document.activeElement,
    );
    const clashing = clashesIn(shown)[0]?.flatMap((way) => placesOf(way, count)) ?? [];
    const cards = shown.seats.map((seat, place) => {
      const card = cardButton(seat.shown, () => press(place));
      card.classList.toggle("clashing", clashing.includes(place));
      card.ariaPressed = String(held === place);
      card.draggable = true;
      card.ondragstart = () => (held = place);
      card.ondragend = () => (held = null);
      card.ondragover = (event) => event.preventDefault();
      card.ondrop = () => press(place);
      return card;
    });
    const ring = withArrowKeys(circle(cards), "The cards, clockwise");
    ring.append(...totals(shown));
    const mend = clashing.length > 0 && deck.seen?.fault?.mends[0];
    const isOnlyTheOrder =
      mend && mend.edits.every((edit) => "key" in edit && edit.key === shown?.key);
    const finder = isOnlyTheOrder && mendButton({ ...mend, label: "Find a working order" }, deck);
    fill(drawing, ring, ...clashList(shown), finder && box("actions", finder));
    cards[focused]?.focus();
  }

  return {
    element,
    show() {
      if (deck.record.edits.length > 0) return;
      const arrangement = deck.seen?.arrangement;
      // While the list is half typed, the last bracelet holds its place, so that the form does not jump.
      shown = arrangement ?? shown;
      element.hidden = shown === null;
      drawing.inert = !arrangement;
      draw();
    },
  };
}
