// The computer as the performer of a calculator.

import * as api from "./api.js";
import { CARDS_ALONE, alertBox, box, button, guarded, make, picture, upTo } from "./dom.js";

const MOST_CARDS = 20;

/** @type {(catalog: api.Catalog, name: string) => Promise<HTMLElement>} */
export async function reader(catalog, name) {
  const deck = {
    text: catalog.templates.find((template) => template.name === name)?.text ?? "",
    overrides: CARDS_ALONE,
  };
  const [cards, [instructions]] = await Promise.all([
    api.pages(deck, upTo(MOST_CARDS), 640),
    api.pages({ ...deck, overrides: [...CARDS_ALONE, "parts=instructions"] }, [0], 480),
  ]);
  const [heading, table, actions, alert] = [
    make("h1", { ariaLive: "polite" }),
    box("single"),
    box("actions"),
    alertBox(),
  ];

  /** @type {(words: string, shown: Node[], ...buttons: HTMLElement[]) => void} */
  function show(words, shown, ...buttons) {
    heading.textContent = words;
    table.replaceChildren(...shown);
    actions.replaceChildren(...buttons);
    buttons[0]?.focus();
  }

  function start() {
    alert.textContent = "";
    const look = cards.map((card, index) => picture(card.image, `Card ${index + 1}`));
    const shown = [
      picture(instructions?.image ?? "", "How to play: think of one, and say which cards show it"),
      box("spread", ...look),
    ];
    show(
      "Let me read your mind",
      shown,
      button("I have one", () => ask(0, []), "gold"),
    );
  }

  /** @type {(index: number, yes: string[]) => void} */
  function ask(index, yes) {
    const card = cards[index];
    if (!card) return void tell(yes);
    const answer = (/** @type {string} */ label, /** @type {string[]} */ more) =>
      button(label, () => ask(index + 1, [...yes, ...more]), "gold");
    show(
      `Is it on this card? (${index + 1} of ${cards.length})`,
      [picture(card.image, `Card ${index + 1}`)],
      answer("Yes", card.cards),
      answer("No", []),
    );
  }

  const tell = guarded(alert, async (/** @type {string[]} */ yes) => {
    show("Your thoughts are clouded", [], button("Again", start, "gold"));
    const answer = await api.reveal(deck, yes);
    const note = answer.note ? [make("p", {}, `And the ${answer.note}`)] : [];
    show(
      "You are thinking of",
      [make("p", { className: "revealed" }, answer.text), ...note],
      button("Again", start, "gold"),
    );
  });

  start();
  return box("stage", heading, table, actions, alert);
}
