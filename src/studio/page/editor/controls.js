// The input for each kind of setting.

import { box, button, fill, make } from "../ui/dom.js";
import { namedPicture, ownName } from "../ui/files.js";
import { acts } from "./acts.js";
import { choice } from "./choices.js";
import { fileSetter, type } from "./field.js";
import { rows } from "./rows.js";

/**
 * @import { Choice, FormField } from "../types.d.ts"
 * @import { Control, Editing } from "./field.js"
 */

/** @type {(field: FormField, editing: Editing) => Control} */
function text(field, { deck }) {
  const { kind } = field.control;
  const input = kind === "lines" ? make("textarea", { rows: 1 }) : make("input", { type: "text" });
  input.inputMode = kind === "number" ? "numeric" : "text";
  input.autocomplete = "off";
  input.spellcheck = false;
  input.oninput = () => type(deck, field, input.value);
  const startFromOurs = () => {
    input.value = input.placeholder;
    input.focus();
    type(deck, field, input.value);
  };
  const starter = button("Change these words", startFromOurs, "quiet");
  const show = (/** @type {FormField} */ now) => {
    input.placeholder = now.usual;
    starter.hidden = kind !== "lines" || now.value !== "" || now.usual === "";
    if (document.activeElement !== input || !document.hasFocus()) input.value = now.value;
  };
  return { element: box("stack", input, starter), input, show };
}

/** @type {(field: FormField, values: string[], editing: Editing) => Control} */
function toggle(field, values, { deck }) {
  const input = make("input", { type: "checkbox" });
  input.onchange = () => type(deck, field, values[Number(input.checked)] ?? "");
  const show = (/** @type {FormField} */ { control }) => {
    input.checked = control.kind === "switch" && control.isOn;
  };
  return { element: input, input, show };
}

/** @type {(field: FormField, choices: Choice[], editing: Editing) => Control} */
function several(field, choices, { deck }) {
  /** @type {string[]} */
  let order = [];
  const boxes = choices.map(({ value }) => make("input", { type: "checkbox", value }));
  const labels = choices.map(({ label, about }, place) =>
    make("label", {}, boxes[place], make("span", {}, label, make("small", {}, about))),
  );
  const element = make("div", { className: "several", role: "group" }, ...labels);
  element.onchange = () => {
    const ticked = boxes.filter((input) => input.checked).map((input) => input.value);
    const inOrder = new Set([...order.filter((value) => ticked.includes(value)), ...ticked]);
    type(deck, field, JSON.stringify([...inOrder]));
  };
  const show = (/** @type {FormField} */ { control }) => {
    order = control.kind === "several" ? control.chosen : [];
    boxes.forEach((input) => (input.checked = order.includes(input.value)));
  };
  return { element, input: element, isGroup: true, show };
}

/** @type {(field: FormField, accept: string, editing: Editing, slot: HTMLElement) => Control} */
function file(field, accept, { deck, catalog }, slot) {
  const chosen = box("chosen-file");
  const remove = button("Remove", () => type(deck, field, ""), "quiet");
  const picker = fileSetter("Choose a file…", accept, { deck, field, slot });
  const element = make("div", { className: "actions", role: "group" }, chosen, picker, remove);
  /** @type {string | undefined} */
  let shown;
  const show = (/** @type {FormField} */ { value }) => {
    chosen.hidden = remove.hidden = value === "";
    if (value === shown && chosen.querySelector("img")) return;
    shown = value;
    const isPicture = accept.includes(".png");
    fill(chosen, isPicture && namedPicture(value, deck.files, catalog), ownName(value));
  };
  return { element, input: element, isGroup: true, show };
}

/**
 * `slot` is where it may say that something failed.
 * @type {(field: FormField, editing: Editing, slot: HTMLElement) => Control}
 */
export function control(field, editing, slot) {
  const { control } = field;
  switch (control.kind) {
    case "line":
    case "lines":
    case "number":
      return text(field, editing);
    case "switch":
      return toggle(field, control.values, editing);
    case "choice":
      return choice(field, control, editing, slot);
    case "several":
      return several(field, control.choices, editing);
    case "rows":
      return rows(field, control.accepts, editing, slot);
    case "acts":
      return acts(field, editing, slot);
    case "file":
      return file(field, control.accepts, editing, slot);
  }
}
