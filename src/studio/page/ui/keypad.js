// Digits to tap, for a field that takes a number.

import { withArrowKeys } from "./cards.js";
import { box, button, signButton } from "./dom.js";

/** @type {(input: HTMLInputElement, hasMinus: boolean) => HTMLElement} */
export function keypad(input, hasMinus) {
  const digits = [..."1234567890"].map((digit) =>
    button(digit, () => (input.value += digit), "quiet"),
  );
  const negate = () =>
    (input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`);
  const erase = () => (input.value = input.value.slice(0, -1));
  const pad = box(
    "keypad",
    ...digits,
    hasMinus && signButton("−", "Minus", negate),
    signButton("←", "Rub out", erase),
  );
  return withArrowKeys(pad, "Digits");
}
