// Faults, as the user sees them.

import { Refused } from "../transport/channel.js";
import { box, fill, make, paragraph } from "./dom.js";

/**
 * @import { Fault } from "../types.d.ts"
 * @import { Child } from "./dom.js"
 */

/** @type {(error: unknown) => Fault} */
export function faultOf(error) {
  if (error instanceof Refused) return error.fault;
  const hint = error instanceof Error ? error.message : String(error);
  return { message: "Something went wrong.", hint, key: null, place: null, mends: [] };
}

/** @type {(fault: Fault, ...buttons: Child[]) => HTMLElement} */
export const faultBox = (fault, ...buttons) =>
  make(
    "div",
    { className: "fault", role: "alert" },
    make("p", {}, make("strong", {}, fault.message)),
    fault.hint && paragraph(fault.hint),
    buttons.some(Boolean) && box("actions", ...buttons),
  );

/**
 * Wraps work so that its failure is shown in `slot`, until it is tried again.
 * @template {unknown[]} Arguments
 * @param {HTMLElement} slot
 * @param {(...given: Arguments) => Promise<unknown>} work
 * @returns {(...given: Arguments) => Promise<void>}
 */
export function guarded(slot, work) {
  return async (...given) => {
    fill(slot);
    await work(...given).catch((error) => fill(slot, faultBox(faultOf(error))));
  };
}
