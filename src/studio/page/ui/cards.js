// Little cards: to look at, to choose from, and in a circle.

import { box, groups, make } from "./dom.js";

/** @import { NamedCard, ShownCard } from "../types.d.ts" */

/** More than this go round the edge of an oblong, where they stay legible. */
export const MOST_IN_A_CIRCLE = 12;
const MOST_ACROSS = 7;

/** @type {(card: ShownCard) => string} */
export const cardText = (card) => card.index + (card.suit ?? "");

/** @type {<Element extends HTMLElement>(element: Element, card: ShownCard) => Element} */
function dressed(element, card) {
  element.classList.add("little");
  element.classList.toggle("red", card.isRed);
  element.classList.toggle("down", card.index === "");
  element.classList.toggle("sideways", card.isSideways);
  element.ariaLabel = card.spoken;
  element.append(make("span", {}, card.index), make("span", { className: "suit" }, card.suit));
  return element;
}

/** @type {(card: ShownCard) => HTMLElement} */
export const littleCard = (card) => dressed(make("span", { role: "img" }), card);

/** @type {(card: ShownCard, onclick: () => unknown) => HTMLButtonElement} */
export const cardButton = (card, onclick) =>
  dressed(make("button", { type: "button", onclick }), card);

/** @type {(from: HTMLElement, among: HTMLElement[], direction: number) => HTMLElement | undefined} */
function nearestInNextRow(from, among, direction) {
  const here = from.getBoundingClientRect();
  const distance = (/** @type {HTMLElement} */ other) => {
    const there = other.getBoundingClientRect();
    return 10 * Math.abs(there.top - here.top) + Math.abs(there.left - here.left);
  };
  return among
    .filter((other) => (other.getBoundingClientRect().top - here.top) * direction > here.height / 2)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * Makes a group of buttons one stop for Tab, within which the arrow keys move.
 * @type {<Group extends HTMLElement>(group: Group, label: string) => Group}
 */
export function withArrowKeys(group, label) {
  const buttons = [...group.querySelectorAll("button")];
  const stopAt = (/** @type {EventTarget | null | undefined} */ stop) =>
    buttons.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  stopAt(buttons[0]);
  group.addEventListener("focusin", (event) => stopAt(event.target));
  group.addEventListener("keydown", (event) => {
    const from = /** @type {HTMLButtonElement} */ (event.target);
    const place = buttons.indexOf(from);
    const to = {
      ArrowLeft: () => buttons.at(place - 1),
      ArrowRight: () => buttons[(place + 1) % buttons.length],
      ArrowUp: () => nearestInNextRow(from, buttons, -1),
      ArrowDown: () => nearestInNextRow(from, buttons, 1),
      Home: () => buttons[0],
      End: () => buttons.at(-1),
    }[event.key];
    if (!to) return;
    event.preventDefault();
    to()?.focus();
  });
  return Object.assign(group, { role: "toolbar", ariaLabel: label });
}

/**
 * A whole pack has a block for each suit.
 * @type {(cards: NamedCard[], toButton: (card: NamedCard) => HTMLButtonElement) => HTMLElement}
 */
export function pack(cards, toButton) {
  const isLarge = cards.length > 2 * MOST_ACROSS;
  const blocks = groups(cards, (card) => isLarge && card.shown.suit);
  const block = (/** @type {NamedCard[]} */ own) => box("block", ...own.map(toButton));
  const element = box(isLarge ? "pack large" : "pack", ...blocks.map(block));
  element.style.setProperty("--across", blocks[0]?.length === 8 ? "8" : String(MOST_ACROSS));
  return withArrowKeys(element, "Cards to choose from");
}

/**
 * `place` may lie between two seats, and `radius` is a percentage of the circle's width.
 * @type {(element: HTMLElement, place: number, seats: number, radius: number) => HTMLElement}
 */
export function onCircle(element, place, seats, radius) {
  const angle = (2 * Math.PI * place) / seats;
  element.style.left = `${50 + radius * Math.sin(angle)}%`;
  element.style.top = `${50 - radius * Math.cos(angle)}%`;
  return element;
}

/**
 * Seats clockwise from the top.
 * @type {(seats: HTMLElement[]) => HTMLElement}
 */
export function circle(seats) {
  const count = seats.length;
  if (count <= MOST_IN_A_CIRCLE)
    return box("circle", ...seats.map((seat, place) => onCircle(seat, place, count, 41)));
  const across = Math.min(MOST_ACROSS, Math.ceil(count / 4) + 1);
  const down = Math.ceil(count / 2) - across + 2;
  const half = across + down - 2;
  seats.forEach((seat, place) => {
    const along = place % half;
    const row = Math.max(0, along - across + 1);
    const column = Math.min(along, across - 1);
    seat.style.gridArea =
      place < half ? `${row + 1} / ${column + 1}` : `${down - row} / ${across - column}`;
  });
  return box("track", ...seats);
}
