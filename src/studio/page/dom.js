// Ways to make elements. Strings always become text, never markup.

import { Refusal } from "./api.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(className: string, ...children: (Node | string)[]) => HTMLDivElement} */
export const box = (className, ...children) => make("div", { className }, ...children);

/** @type {(label: string, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = "") =>
  make("button", { type: "button", className, onclick }, label);

/** @type {(src: string, alt: string) => HTMLImageElement} */
export const picture = (src, alt) => make("img", { src, alt, draggable: false });

/** @type {(label: string, accept: string, multiple: boolean, take: (files: File[]) => unknown) => HTMLElement} */
export function filePicker(label, accept, multiple, take) {
  const input = make("input", { type: "file", accept, multiple, hidden: true });
  input.onchange = () => {
    take([...(input.files ?? [])]);
    input.value = "";
  };
  return make(
    "span",
    {},
    button(label, () => input.click(), "quiet"),
    input,
  );
}

/** @type {(text: string) => string} */
export const sentence = (text) =>
  text.replace(/^\p{Ll}(?![\w.]* = )/u, (first) => first.toUpperCase());

/** @type {(fault: import("./api.js").Fault) => string} */
export const faultText = (fault) =>
  `${sentence(fault.message)}. ${fault.hint ? `${sentence(fault.hint)}.` : ""}`;

/** @type {(error: unknown) => import("./api.js").Fault} */
export const faultOf = (error) =>
  error instanceof Refusal ? error.fault : { message: String(error), hint: null, key: null };

/** A place for errors that a screen reader announces. */
export const alertBox = () => make("p", { className: "error", role: "alert" });

/**
 * Wraps work so that its failure is shown in `alert`.
 * @template {unknown[]} Arguments
 * @param {HTMLElement} alert
 * @param {(...given: Arguments) => Promise<unknown>} work
 * @returns {(...given: Arguments) => Promise<void>}
 */
export function guarded(alert, work) {
  return async (...given) => {
    alert.textContent = "";
    await work(...given).catch((error) => (alert.textContent = faultText(faultOf(error))));
  };
}

/** @type {(blob: Blob, name: string) => void} */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(count: number) => number[]} */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/**
 * A card's name for a screen reader.
 * @type {(card: string) => string}
 */
export const spoken = (card) =>
  card.replace(
    /([CDHS])$/,
    (suit) => ` of ${{ C: "clubs", D: "diamonds", H: "hearts", S: "spades" }[suit]}`,
  );

/** The overrides that give a deck's own cards, one to a page. */
export const CARDS_ALONE = ["parts=cards", "copies=1", "print.paper=card"];
