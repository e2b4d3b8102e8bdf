// Dialogs, and the line that says what has just happened.

import { box, button, fill, make, signButton } from "./dom.js";

/** @import { Child } from "./dom.js" */

const toastBox = /** @type {HTMLElement} */ (document.getElementById("toast"));

/** @type {(heading: string, ...children: Child[]) => HTMLDialogElement} */
export function dialog(heading, ...children) {
  const element = make("dialog", { ariaLabel: heading });
  const close = signButton("×", "Close", () => element.close());
  element.append(box("dialog-head", make("h2", {}, heading), close), box("stack", ...children));
  element.onclose = () => element.remove();
  document.body.append(element);
  element.showModal();

  return element;
}

/**
 * Asks for some text. The dialog stays if `take` says that it has not taken it.
 * @param {{heading: string, label: string, action: string, value?: string, rows?: number, slot?: HTMLElement}} words
 * @param {(typed: string) => Promise<boolean>} take
 */
export function askFor({ heading, label, action, value = "", rows, slot }, take) {
  const input = rows ? make("textarea", { value, rows }) : make("input", { type: "text", value });
  const form = make(
    "form",
    { className: "stack" },
    make("label", {}, label, input),
    slot,
    box("actions", make("button", {}, action)),
  );
  const element = dialog(heading, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (await take(input.value)) element.close();
  };
  input.focus();
  input.select();
}

/**
 * It stays until it is dismissed or replaced, or the user goes elsewhere.
 * @type {(text: string, undo?: () => unknown) => void}
 */
export function toast(text, undo) {
  const undoNow = () => {
    fill(toastBox);
    document.querySelector("main")?.focus({ preventScroll: true });
    undo?.();
  };
  const undoButton = undo && button("Undo", undoNow, "gold");
  fill(
    toastBox,
    make("span", {}, text),
    undoButton,
    signButton("×", "Dismiss", () => fill(toastBox)),
  );
  undoButton?.focus();
}

addEventListener("hashchange", () => fill(toastBox));
