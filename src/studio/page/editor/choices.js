// One of some choices: as pictures where they are things to be seen, and else as a list.

import { ask } from "../api.js";
import { box, fill, make, picture, pixels } from "../ui/dom.js";
import { ownName } from "../ui/files.js";
import { fileSetter, type } from "./field.js";

/**
 * @import { Choice, Control as Kinds, FormField, Sample, View } from "../types.d.ts"
 * @import { Control, Editing } from "./field.js"
 *
 * @typedef {object} Chooser
 * @property {HTMLElement} element
 * @property {(value: string) => void} select
 * @property {() => string} selected
 */

/** The value of the choice that is none of the others. */
const OWN = "\u2026";
const PIXELS_TO_A_MM = 0.36;

/**
 * A front and a back, by theme.
 * @type {Map<string, string[]>}
 */
const themeSamples = new Map();

/** @type {(name: string, element: HTMLElement) => Promise<void>} */
async function drawTheme(name, element) {
  if (!themeSamples.has(name)) {
    /** @type {View[]} */
    const views = [true, false].map((isBack) => ({ kind: "theme", name, isBack }));
    const query = { deck: { text: "", files: new Map() }, views, pixels: pixels(84) };
    const previews = await ask("draw", query, { whileWanted: () => element.isConnected });
    themeSamples.set(
      name,
      previews.flatMap((preview) => preview?.image ?? []),
    );
  }
  fill(element, ...(themeSamples.get(name) ?? []).map((image) => picture(image, "")));
}

/** @type {(sample: Sample, value: string) => HTMLElement} */
function samplePicture(sample, value) {
  const element = make("span", { className: `sample ${sample.kind}` });
  if (sample.kind === "theme") {
    // The choice is of use without its picture.
    drawTheme(value, element).catch(() => {});
  } else if (sample.kind === "outline") {
    const outline = make("i");
    outline.style.width = `${sample.width * PIXELS_TO_A_MM}px`;
    outline.style.height = `${sample.height * PIXELS_TO_A_MM}px`;
    element.append(outline);
  } else {
    element.append(make("i"), make("i"));
  }
  return element;
}

/** @type {(key: string, choices: Choice[]) => Chooser} */
function pictures(key, choices) {
  const radios = choices.map(({ value }) => make("input", { type: "radio", name: key, value }));
  const tiles = choices.map(({ value, label, about, sample }, place) =>
    make(
      "label",
      {},
      radios[place],
      sample && samplePicture(sample, value),
      make("span", {}, label),
      about && make("small", {}, about),
    ),
  );
  const className = `samples of-${choices[0]?.sample?.kind}`;
  return {
    element: make("div", { className, role: "radiogroup" }, ...tiles),
    select: (value) => radios.forEach((radio) => (radio.checked = radio.value === value)),
    selected: () => radios.find((radio) => radio.checked)?.value ?? "",
  };
}

/** @type {(choices: Choice[]) => Chooser} */
function list(choices) {
  const option = (/** @type {Choice} */ { value, label, about }) =>
    make("option", { value }, about ? `${label} (${about})` : label);
  const element = make("select", {}, ...choices.map(option));
  return { element, select: (value) => (element.value = value), selected: () => element.value };
}

/** @type {(field: FormField, kind: Extract<Kinds, {kind: "choice"}>, editing: Editing, slot: HTMLElement) => Control} */
export function choice(field, { choices: all, ownLabel, accepts }, { deck }, slot) {
  const isPictured = all.some(({ sample }) => sample);
  const choices = all.filter(({ sample }) => sample || !isPictured);
  const other = ownLabel ? [{ value: OWN, label: "Other…", about: "", sample: null }] : [];
  const offered = [...choices, ...other];
  const chooser = isPictured ? pictures(field.key, offered) : list(offered);
  const typed = make("input", { type: "text", autocomplete: "off", spellcheck: false });
  const fileName = make("span");
  const own = accepts
    ? box("actions", fileSetter(`${ownLabel}…`, accepts, { deck, field, slot }), fileName)
    : make("label", { className: "help" }, ownLabel, typed);
  typed.oninput = () => type(deck, field, typed.value);
  chooser.element.onchange = () => {
    own.hidden = chooser.selected() !== OWN;
    if (own.hidden) type(deck, field, chooser.selected());
  };
  /** @type {string | undefined} */
  let shown;
  const show = (/** @type {FormField} */ now) => {
    const value = now.value || now.usual;
    const isOffered = choices.some((offer) => offer.value === value);
    const isTyping = document.activeElement === typed;
    // "Other" stays chosen until the user has had time to say what.
    if (!(chooser.selected() === OWN && (isTyping || value === shown)))
      chooser.select(isOffered ? value : OWN);
    own.hidden = chooser.selected() !== OWN;
    if (!isTyping) typed.value = isOffered ? "" : value;
    fileName.textContent = isOffered ? "" : ownName(value);
    shown = value;
  };
  const element = box("stack", chooser.element, own);
  return { element, input: chooser.element, isGroup: isPictured, show };
}
