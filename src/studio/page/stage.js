// Hale's presentation of the five-card trick. All five cards look and behave alike.

import * as api from "./api.js";
import { CARDS_ALONE, alertBox, box, button, guarded, make, picture, spoken, upTo } from "./dom.js";

const HAND = 5;
const PACK = 52;

/** @type {(catalog: api.Catalog) => Promise<HTMLElement>} */
export async function stage(catalog) {
  const text = catalog.templates.find((template) => template.name === "five-card")?.text ?? "";
  const deck = { text, overrides: [...CARDS_ALONE, "print.sides=long-edge"] };
  const [back, ...fronts] = await api.pages(deck, [1, ...upTo(PACK).map((card) => 2 * card)], 300);
  const faces = new Map(fronts.map((page) => [page.cards[0] ?? "", page.image]));
  const [heading, table, actions, alert] = [
    make("h1", { tabIndex: -1 }),
    box(""),
    box("actions"),
    alertBox(),
  ];
  /** @type {string | null} */
  let previous = null;

  function choose() {
    /** @type {Set<string>} */
    const hand = new Set();
    const dealNow = guarded(alert, async () => {
      const { row, hidden } = await api.deal(deck, [...hand], previous);
      previous = hidden;
      lay(row);
    });
    const done = button("Shuffle and deal", dealNow, "gold");
    const update = () => {
      heading.textContent =
        hand.size === 0 ? "Choose any five cards" : `${hand.size} of five chosen`;
      done.disabled = hand.size !== HAND;
    };
    const card = (/** @type {[string, string]} */ [name, image]) => {
      const element = make(
        "button",
        { className: "card", ariaPressed: "false" },
        picture(image, spoken(name)),
      );
      element.onclick = () => {
        if (!hand.delete(name) && hand.size < HAND) hand.add(name);
        element.ariaPressed = String(hand.has(name));
        update();
      };
      return element;
    };
    table.className = "pack";
    table.replaceChildren(...[...faces].map(card));
    actions.replaceChildren(done);
    update();
  }

  /** @param {string[]} row */
  function lay(row) {
    const card = (/** @type {string} */ name, /** @type {number} */ place) => {
      const element = make(
        "button",
        { className: "card" },
        picture(back?.image ?? "", `Card ${place + 1}, face down`),
      );
      element.onclick = () => {
        element.replaceChildren(picture(faces.get(name) ?? "", spoken(name)));
        element.classList.add("turned");
        element.onclick = null;
      };
      return element;
    };
    heading.textContent = "Your five cards";
    table.className = "row";
    table.replaceChildren(...row.map(card));
    actions.replaceChildren(button("Again", again, "gold"));
    heading.focus();
  }

  function again() {
    choose();
    heading.focus();
  }

  choose();
  return box("stage", heading, table, actions, alert);
}
