// The settings: a few in view, and the rest under "More".

import { control } from "./controls.js";
import { alertBox, box, faultText, filePicker, make } from "./dom.js";

/** @typedef {import("./api.js").Field} Field */

/** @type {(field: Field, editing: import("./controls.js").Editing) => {element: HTMLElement, show: (field: Field) => void, blame: (words: string) => void}} */
function row(field, editing) {
  const { element, input, show } = control(field, editing);
  const [help, error] = [
    make("p", { className: "help", id: `${field.key}-help` }, field.help),
    alertBox(),
  ];
  [input.id, error.id] = [field.key, `${field.key}-error`];
  input.setAttribute("aria-describedby", `${error.id} ${help.id}`);
  const blame = (/** @type {string} */ words) => {
    if (error.textContent !== words) error.textContent = words;
    input.ariaInvalid = String(words !== "");
  };
  const label = make("label", { htmlFor: field.key }, field.label);
  return { element: box(`field is-${field.control}`, label, element, error, help), show, blame };
}

/**
 * @param {Field[]} fields
 * @param {import("./controls.js").Editing} editing
 */
export function form(fields, editing) {
  const rows = new Map(fields.map((field) => [field.key, row(field, editing)]));
  const those = (/** @type {boolean} */ basic) =>
    fields
      .filter((field) => field.basic === basic)
      .flatMap((field) => rows.get(field.key)?.element ?? []);
  const extra = filePicker("Add files that this deck names…", "", true, editing.addFiles);
  const more = make(
    "details",
    {},
    make("summary", {}, "More settings"),
    box("fields", ...those(false)),
    extra,
  );
  return {
    element: box("form", box("fields", ...those(true)), more),

    /** @param {Field[]} now */
    show: (now) => now.forEach((field) => rows.get(field.key)?.show(field)),

    /**
     * Shows the fault at its field, and says whether it has one.
     * @param {import("./api.js").Fault | undefined} fault
     */
    blame(fault) {
      const key = [...rows.keys()].find((key) => `${fault?.key}.`.startsWith(`${key}.`));
      rows.forEach((row, own) => row.blame(fault && own === key ? faultText(fault) : ""));
      more.open ||= more.contains(rows.get(key ?? "")?.element ?? null);
      return key !== undefined;
    },
  };
}
