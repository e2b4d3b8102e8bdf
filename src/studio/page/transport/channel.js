// What the two ways to reach the library have in common.

/**
 * @import { Fault } from "../types.d.ts"
 *
 * @typedef {(done: number, total: number) => void} Follow
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, isRefusal: boolean}} Answer
 * @typedef {object} Channel It takes one request at a time.
 * @property {(name: string, body: ArrayBuffer | string, follow?: Follow) => Promise<Answer>} send
 * @property {() => void} close Stops any work. The channel is of no use afterwards.
 */

/** The library's refusal, or a failure to reach it. */
export class Refused extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** @type {(message: string, hint: string) => Refused} */
export const failure = (message, hint) =>
  new Refused({ message, hint, key: null, place: null, mends: [] });

/** @type {() => Refused} */
export const crash = () =>
  failure(
    "That was too much for this device, or Trickpress went wrong.",
    "Your deck is safe. Try again, or try fewer copies or smaller pictures.",
  );
