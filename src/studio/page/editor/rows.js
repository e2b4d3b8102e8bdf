// A list of names, each perhaps with a picture: to type, paste into and reorder.

import { ask } from "../api.js";
import { box, button, fill, make, onceATap, signButton } from "../ui/dom.js";
import { guarded } from "../ui/faults.js";
import { filePicker, namedPicture, withoutExtension } from "../ui/files.js";
import { askFor } from "../ui/popups.js";
import { namesFromFile } from "./names-file.js";
import { choosePicture } from "./picture-choice.js";

/**
 * @import { FormField, ItemRow } from "../types.d.ts"
 * @import { Control, Editing } from "./field.js"
 *
 * @typedef {{element: HTMLLIElement, input: HTMLInputElement, picture: string | null}} Row
 */

/** Only text with one of these could be a list. The library says whether it is. */
const SEPARATOR = /[\n\t,;]/;

/**
 * What to make of a spreadsheet's columns. Each button rewrites the text in its dialog, and sends it.
 * @type {(text: string) => HTMLElement}
 */
function columnChoice(text) {
  /** @type {(label: string, rewritten: string) => HTMLElement} */
  const choice = (label, rewritten) => {
    const element = button(
      label,
      () => {
        Object.assign(element.form?.querySelector("textarea") ?? {}, { value: rewritten });
        element.form?.requestSubmit();
      },
      "quiet",
    );
    return element;
  };
  const choices = box(
    "actions",
    choice("One name in each row", text.replace(/\t+/g, " ")),
    choice("One in each cell", text.replace(/\t+/g, "\n")),
    choice("The first column alone", text.replace(/\t.*/g, "")),
  );
  return box("tip warning", "This list has columns. Where are the names?", choices);
}

/** @type {(row: Row) => boolean} */
const isFilled = (row) => row.input.value.trim() !== "" || row.picture !== null;

/**
 * `accept` is empty for a list that has no pictures.
 * @type {(field: FormField, accept: string, editing: Editing, slot: HTMLElement) => Control}
 */
export function rows(field, accept, editing, slot) {
  const { deck, catalog } = editing;
  const list = make("ol", { className: accept ? "rows" : "rows unpictured" });
  /** @type {Row[]} */
  let shown = [];
  /** @type {ItemRow[]} */
  let inDeck = [];
  let fileCount = deck.files.size;

  /** @type {() => ItemRow[]} */
  const items = () =>
    shown.filter(isFilled).map((row) => ({ name: row.input.value.trim(), picture: row.picture }));
  const send = () => deck.edit({ kind: "rows", key: field.key, rows: items() });

  /** @type {(start: number, removed: number, added: Row[]) => void} */
  function splice(start, removed, added) {
    shown.slice(start, start + removed).forEach((row) => row.element.remove());
    shown = [...shown.slice(0, start), ...added, ...shown.slice(start + removed)];
    const elements = added.map((row) => row.element);
    const next = shown[start + added.length];
    if (next) next.element.before(...elements);
    else list.append(...elements);
    shown.forEach((row, place) => (row.input.ariaLabel = `Name ${place + 1}`));
    clear.hidden = shown.length === 0;
  }

  /** @type {(added: ItemRow[], at?: Row, replace?: boolean) => void} */
  function insert(added, at = shown.at(-1), replace = at && !isFilled(at)) {
    const after = at ? shown.indexOf(at) + 1 : 0;
    splice(replace ? after - 1 : after, Number(Boolean(replace)), added.map(newRow));
    if (document.activeElement === document.body) add.focus({ preventScroll: true });
    send();
  }

  /** @param {Row} [after] */
  function addBlank(after = shown.at(-1)) {
    const row = newRow({ name: "", picture: null });
    splice(after ? shown.indexOf(after) + 1 : 0, 0, [row]);
    row.input.focus();
  }

  /**
   * A list that is in doubt comes up in a dialog, with the question.
   * @type {(pasted: string | null, at?: Row, replace?: boolean) => Promise<void>}
   */
  async function paste(pasted, at, replace) {
    const question = box("slot");
    const take = async (/** @type {string} */ text) => {
      const read = async () => insert(await ask("list", { pasted: text }), at, replace);
      await guarded(question, read)();
      const isTaken = !question.hasChildNodes();
      if (!isTaken && text.includes("\t")) fill(question, columnChoice(text));
      return isTaken;
    };
    if (pasted !== null && (await take(pasted))) return;
    const label = "One on each line, or with commas between them";
    const words = { heading: "Paste a list", label, action: "Add them", rows: 8 };
    askFor({ ...words, value: pasted ?? "", slot: question }, take);
  }

  /** @type {(row: Row, step: number) => void} */
  function move(row, step) {
    const place = shown.indexOf(row);
    const other = shown[place + step];
    if (!other) return;
    // The other row is the one that moves, so that the button keeps the focus.
    splice(place + step, 1, []);
    splice(place, 0, [other]);
    send();
  }

  /** @param {Row} row */
  function remove(row) {
    const place = shown.indexOf(row);
    splice(place, 1, []);
    ((shown[place] ?? shown.at(-1))?.element.querySelector("button") ?? add).focus();
    send();
  }

  /** @param {Row} row */
  async function finish(row) {
    const isAWholeList = items().length === 1 && !row.picture && SEPARATOR.test(row.input.value);
    if (!isAWholeList) return addBlank(row);
    await paste(row.input.value, row, true);
    addBlank();
  }

  /** @type {(item: ItemRow) => Row} */
  function newRow({ name, picture }) {
    const input = make("input", { type: "text", value: name, autocomplete: "off" });
    const element = make("li");
    const row = { element, input, picture };
    const showPicture = () =>
      fill(thumbnail, (row.picture && namedPicture(row.picture, deck.files, catalog)) ?? "+");
    const thumbnail = signButton("", "Picture", () =>
      choosePicture(accept, editing, (path, usualName) => {
        row.picture = path;
        input.value ||= usualName;
        showPicture();
        send();
      }),
    );
    thumbnail.classList.add("thumbnail");
    showPicture();
    input.enterKeyHint = "next";
    input.oninput = send;
    input.onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && finish(row));
    input.onpaste = (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      // In a row that has a name, a comma is part of the name.
      if (!(isFilled(row) ? /[\n\t]/ : SEPARATOR).test(pasted.trim())) return;
      event.preventDefault();
      const isAllSelected = input.selectionStart === 0 && input.selectionEnd === input.value.length;
      paste(pasted, row, isAllSelected);
    };
    if (accept) element.append(thumbnail);
    element.append(
      input,
      signButton("↑", "Move up", () => move(row, -1)),
      signButton("↓", "Move down", () => move(row, 1)),
      signButton(
        "×",
        "Remove",
        onceATap(() => remove(row)),
      ),
    );
    return row;
  }

  function catchUp() {
    const isTyping = shown.some((row) => row.input === document.activeElement);
    const isSame = JSON.stringify(items()) === JSON.stringify(inDeck);
    const lacksPictures = () =>
      shown.some((row) => row.picture && !row.element.querySelector("img"));
    const hasNewFiles = deck.files.size !== fileCount && lacksPictures();
    fileCount = deck.files.size;
    if (isTyping || deck.record.edits.length > 0 || (isSame && !hasNewFiles)) return;
    splice(0, shown.length, inDeck.map(newRow));
  }

  const addPictures = guarded(slot, async (/** @type {File[]} */ files) => {
    const paths = await deck.addFiles(files);
    insert(paths.map((path) => ({ name: withoutExtension(path), picture: path })));
  });
  const addFromFile = guarded(slot, async (/** @type {File[]} */ [file]) => {
    const take = (/** @type {string[]} */ names) =>
      insert(names.map((name) => ({ name, picture: null })));
    if (file) await namesFromFile(file, take);
  });
  const add = button("Add a name", () => addBlank(), "quiet");
  const clearAll = () => {
    splice(0, shown.length, []);
    add.focus();
    send();
  };
  const clear = Object.assign(button("Remove all", clearAll, "quiet"), { hidden: true });
  const actions = box(
    "actions",
    add,
    button("Paste a list…", () => paste(null), "quiet"),
    filePicker("Add from a file…", { accept: catalog.listExtensions }, addFromFile),
    accept !== "" && filePicker("Add pictures…", { accept, multiple: true }, addPictures),
    clear,
  );
  const element = make("div", { className: "stack", role: "group" }, list, actions);
  // Later, so that a button that took the focus is still there for its click.
  list.addEventListener("focusout", () => setTimeout(catchUp, 300));
  return {
    element,
    input: element,
    isGroup: true,
    show({ control }) {
      list.querySelector(".fault")?.remove();
      list.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
      inDeck = control.kind === "rows" ? control.rows : [];
      catchUp();
    },
    blameWithin(place, fault) {
      const row = shown.filter(isFilled)[place];
      row?.element.append(fault);
      row?.input.setAttribute("aria-invalid", "true");
      return row !== undefined;
    },
  };
}
