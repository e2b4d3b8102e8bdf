// Ways to make elements. Strings always become text, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/** @type {(children: Child[]) => (Node | string)[]} */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

/** @type {(element: Element, ...children: Child[]) => void} */
export const fill = (element, ...children) => element.replaceChildren(...present(children));

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const box = (className, ...children) => make("div", { className }, ...children);

/** @type {(text: string, className?: string) => HTMLParagraphElement} */
export const paragraph = (text, className = "") => make("p", { className }, text);

/** @type {(label: Child, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = "") =>
  make("button", { type: "button", className, onclick }, label);

/** @type {(sign: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const signButton = (sign, label, onclick) =>
  Object.assign(button(sign, onclick, "quiet sign"), { ariaLabel: label, title: label });

/** @type {(href: string, label: string, className?: string) => HTMLAnchorElement} */
export const link = (href, label, className = "") => make("a", { href, className }, label);

/** @type {(src: string, alt: string) => HTMLImageElement} */
export const picture = (src, alt) => make("img", { src, alt, draggable: false });

/** @type {(count: number) => number[]} */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The screen's own pixels for so many of the page's. Past twice, nobody sees more.
 * @type {(length: number) => number}
 */
export const pixels = (length) => Math.round(length * Math.min(devicePixelRatio, 2));

/** @type {(ms: number) => Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * In the order in which each group is first met. Safari has `Map.groupBy` only from 17.4.
 * @type {<T>(items: T[], keyOf: (item: T) => unknown) => T[][]}
 */
export const groups = (items, keyOf) =>
  [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));

/** A second tap within this long is part of the first. */
export const DOUBLE_TAP_MS = 400;
let tappedAt = -Infinity;

/**
 * For a button whose work moves another into its place, on which a double tap would land.
 * @type {(act: () => unknown) => (event?: UIEvent) => void}
 */
export const onceATap = (act) => (event) => {
  const isByKeyboard = !event?.detail;
  const isSecond = !isByKeyboard && event.timeStamp - tappedAt < DOUBLE_TAP_MS;
  if (!isByKeyboard) tappedAt = event.timeStamp;
  if (!isSecond) act();
};
