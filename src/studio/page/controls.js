// The input for each kind of setting.

import { box, filePicker, make, sentence } from "./dom.js";

/**
 * @typedef {import("./api.js").Field} Field
 * @typedef {{set: (key: string, typed: string) => void, addFiles: (files: File[]) => Promise<boolean>}} Editing
 * @typedef {{element: HTMLElement, input: HTMLElement, show: (field: Field) => void}} Control
 */

const OTHER = "\u2026";

/** @type {(choice: string) => string} */
const wording = (choice) => sentence(choice.replaceAll("-", " ") || "none");

/** @type {(field: Field, editing: Editing) => Control} */
function typed(field, editing) {
  const isLong = field.control === "lines" || field.control === "items";
  const input = isLong ? make("textarea", { rows: 2 }) : make("input", { type: "text" });
  input.inputMode = field.control === "number" ? "numeric" : "text";
  input.spellcheck = false;
  input.oninput = () => editing.set(field.key, input.value);
  const take = async (/** @type {File[]} */ files) => {
    if (!files[0] || !(await editing.addFiles(files))) return;
    const lines = files.map((file) => `${file.name.replace(/\.\w+$/, "")} | ${file.name}`);
    input.value =
      field.control === "items" ? [input.value, ...lines].join("\n").trim() : files[0].name;
    editing.set(field.key, input.value);
  };
  const element = box("inline", input);
  if (field.accepts)
    element.append(
      filePicker(isLong ? "Add pictures…" : "Choose a file…", field.accepts, isLong, take),
    );
  const show = (/** @type {Field} */ now) => {
    input.placeholder = field.control === "items" ? "One on each line" : now.default;
    if (document.activeElement !== input) input.value = now.value;
  };
  return { element, input, show };
}

/** @type {(field: Field, editing: Editing) => Control} */
function chosen(field, editing) {
  const input = make(
    "select",
    {},
    ...field.choices.map((value) => make("option", { value }, wording(value))),
  );
  const other = typed(field, editing);
  other.input.ariaLabel = `${field.label}: your own`;
  const custom = make("option", { value: OTHER, hidden: field.control === "choice" }, "Other…");
  input.append(custom);
  input.onchange = () => {
    other.element.hidden = input.value !== OTHER;
    if (input.value !== OTHER) editing.set(field.key, input.value);
  };
  let shown = "";
  const show = (/** @type {Field} */ now) => {
    const value = now.value || now.default;
    // "Other" stays chosen while the user is still typing in it.
    const isTyping =
      input.value === OTHER && (value === shown || document.activeElement === other.input);
    if (!isTyping) input.value = now.choices.includes(value) ? value : OTHER;
    other.element.hidden = input.value !== OTHER;
    other.show(now);
    shown = value;
  };
  return { element: box("stacked", input, other.element), input, show };
}

/** @type {(field: Field, editing: Editing) => Control} */
function flag(field, editing) {
  const input = make("input", { type: "checkbox" });
  input.onchange = () => editing.set(field.key, String(input.checked));
  return {
    element: input,
    input,
    show: (now) => void (input.checked = (now.value || now.default) === "true"),
  };
}

/** @type {(field: Field, editing: Editing) => Control} */
function several(field, editing) {
  const element = make("div", { className: "several", role: "group", ariaLabel: field.label });
  const boxes = () => [...element.querySelectorAll("input")];
  element.onchange = () => {
    const ticked = boxes().filter((input) => input.checked);
    editing.set(field.key, JSON.stringify(ticked.map((input) => input.value)));
  };
  const show = (/** @type {Field} */ now) => {
    if (boxes().length === 0) {
      element.append(
        ...now.choices.map((value) =>
          make("label", {}, make("input", { type: "checkbox", value }), wording(value)),
        ),
      );
    }
    if (now.value)
      boxes().forEach((input) => (input.checked = now.value.split(", ").includes(input.value)));
  };
  return { element, input: element, show };
}

/** @type {Record<string, typeof typed>} */
const KINDS = { choice: chosen, "open-choice": chosen, flag, several };

/** @type {(field: Field, editing: Editing) => Control} */
export const control = (field, editing) => (KINDS[field.control] ?? typed)(field, editing);
