// The settings, in their groups, with any fault at its field.

import { box, fill, make } from "../ui/dom.js";
import { control } from "./controls.js";
import { mendableFault, tipBox } from "./tips.js";

/**
 * @import { Fault, FormField, FormGroup } from "../types.d.ts"
 * @import { Control, Editing } from "./field.js"
 *
 * @typedef {{element: HTMLElement, slot: HTMLElement, control: Control, shape: string}} Row
 */

/**
 * Equal for two fields that one control can show.
 * @type {(field: FormField) => string}
 */
const shapeOf = ({ control }) =>
  JSON.stringify([control.kind, "choices" in control && control.choices.map(({ value }) => value)]);

/** @type {(field: FormField, editing: Editing) => Row} */
function row(field, editing) {
  const slot = make("div", { className: "slot", id: `${field.key}-said` });
  const made = control(field, editing, slot);
  const help = make("p", { className: "help", id: `${field.key}-help` }, field.help);
  made.input.id = field.key;
  made.input.setAttribute("aria-describedby", `${help.id} ${slot.id}`);
  const label = made.isGroup
    ? make("span", { className: "label", id: `${field.key}-label` }, field.label)
    : make("label", { className: "label", htmlFor: field.key }, field.label);
  if (made.isGroup) made.input.setAttribute("aria-labelledby", label.id);
  const element = box(`field is-${field.control.kind}`, label, help, made.element, slot);
  return { element, slot, control: made, shape: shapeOf(field) };
}

/** @param {Editing} editing */
export function form(editing) {
  const { deck } = editing;
  const unplaced = box("slot");
  const groups = box("form");
  /** @type {Map<string, Row>} */
  const rows = new Map();
  let layout = "";
  /**
   * The field whose change brought on the fault: it is in view, and changing it back is a mend.
   * @type {string | null | undefined}
   */
  let culprit;

  /** @param {FormGroup} group */
  function section({ heading, isUsual, fields }) {
    const made = fields.map((field) => {
      const fieldRow = row(field, editing);
      rows.set(field.key, fieldRow);
      return fieldRow.element;
    });
    const title = make("h2", {}, heading);
    return isUsual
      ? make("section", { className: "panel" }, title, ...made)
      : make("details", { className: "panel" }, make("summary", {}, title), ...made);
  }

  /** @param {FormField} field */
  function update(field) {
    let fieldRow = /** @type {Row} */ (rows.get(field.key));
    if (fieldRow.shape !== shapeOf(field) && !fieldRow.element.contains(document.activeElement)) {
      const old = fieldRow.element;
      fieldRow = row(field, editing);
      rows.set(field.key, fieldRow);
      old.replaceWith(fieldRow.element);
    }
    fieldRow.control.show(field);
    fieldRow.element.hidden = field.isIdle;
    fieldRow.control.input.ariaInvalid = null;
    const tips = deck.seen?.printout?.tips.filter((tip) => tip.key === field.key) ?? [];
    fill(fieldRow.slot, ...tips.map((tip) => tipBox(tip, deck)));
  }

  /** @param {Fault} fault */
  function blame(fault) {
    const blamed = [...rows.keys()].find((key) => `${fault.key}.`.startsWith(`${key}.`));
    const key = culprit && culprit === deck.lastChange?.key ? culprit : blamed;
    const at = rows.get(key ?? "");
    const shown = mendableFault(fault, deck);
    if (!at) return fill(unplaced, shown);
    const within = key === blamed ? fault.key?.slice(`${key}.`.length) : undefined;
    if (!at.control.blameWithin?.(Number.parseInt(within ?? ""), shown)) {
      fill(at.slot, shown);
      at.control.input.ariaInvalid = "true";
    }
    at.element.hidden = false;
    at.element.closest("details")?.setAttribute("open", "");
    if (at.element.contains(document.activeElement)) shown.scrollIntoView({ block: "nearest" });
  }

  return {
    element: box("stack", unplaced, groups),

    /** @param {{hasFault: boolean}} options Whether a fault is the form's to show. */
    show({ hasFault }) {
      const { seen } = deck;
      // What is being typed is newer than what has been seen.
      if (!seen || (deck.record.edits.length > 0 && !deck.error)) return;
      const fields = seen.form.flatMap((group) => group.fields);
      const keys = fields.map((field) => field.key).join();
      if (keys !== layout) {
        layout = keys;
        rows.clear();
        fill(groups, ...seen.form.map(section));
      } else if (deck.error) {
        return groups.querySelectorAll(".fault").forEach((old) => old.remove());
      }
      fields.forEach(update);
      for (const group of groups.querySelectorAll("details"))
        group.hidden = !group.querySelector(".field:not([hidden])");
      fill(unplaced);
      if (!seen.fault) culprit = undefined;
      else if (culprit === undefined) culprit = deck.lastChange?.key ?? null;
      if (seen.fault && hasFault) blame(seen.fault);
    },
  };
}
