// What can be tapped in place of typing a reply.

import { cardButton, pack, withArrowKeys } from "../ui/cards.js";
import { box, button, make, signButton } from "../ui/dom.js";
import { namedPicture } from "../ui/files.js";
import { keypad } from "../ui/keypad.js";

/** @import { Catalog, ItemRow, NamedCard, ReplyPad } from "../types.d.ts" */

/** @type {(pad: Extract<ReplyPad, {kind: "cards"}>, input: HTMLInputElement) => HTMLElement} */
function cardPad({ cards, most, faceDown, sideways }, input) {
  const words = () => input.value.split(/\s+/).filter(Boolean);
  /** @type {Map<HTMLButtonElement, string>} */
  const typedBy = new Map();
  const write = (/** @type {string[]} */ reply) => {
    input.value = reply.join(" ");
    const upright = reply.map((word) => word.replace(/-$/, ""));
    typedBy.forEach((typed, card) => (card.ariaPressed = String(upright.includes(typed))));
  };
  const add = (/** @type {string} */ word) => write([...words().slice(0, most - 1), word]);
  const choosable = (/** @type {NamedCard} */ { shown, typed }) => {
    const card = cardButton(shown, () => {
      const others = words().filter((word) => word !== typed && word !== typed + sideways);
      if (others.length < words().length) write(others);
      else add(typed);
    });
    typedBy.set(card, typed);
    return card;
  };
  const turn = (/** @type {string} */ mark) => {
    const last = words().at(-1);
    const turned = last?.endsWith(mark) ? last.slice(0, -mark.length) : last + mark;
    if (last) write(words().with(-1, turned));
  };
  const element = box(
    "stack",
    pack(cards, choosable),
    most > 1 &&
      box(
        "actions",
        faceDown && button("A card face down", () => add(faceDown.typed), "quiet"),
        sideways && button("Turn the last sideways", () => turn(sideways), "quiet"),
        signButton("←", "Take back the last card", () => write(words().slice(0, -1))),
      ),
  );
  write([]);
  return element;
}

/** @type {(pad: ReplyPad, input: HTMLInputElement, pictures: {files: Map<string, Blob>, catalog: Catalog}) => HTMLElement} */
export function replyPad(pad, input, { files, catalog }) {
  if (pad.kind === "digits") return keypad(input, false);
  if (pad.kind === "cards") return cardPad(pad, input);
  const choosable = (/** @type {ItemRow} */ { name, picture }) =>
    make(
      "button",
      { type: "button", className: "quiet", onclick: () => (input.value = name) },
      picture && namedPicture(picture, files, catalog),
      name,
    );
  return withArrowKeys(box("names", ...pad.names.map(choosable)), "Names to choose from");
}
