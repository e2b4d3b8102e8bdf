// What every act works with, and the deck's own cards as pictures.

import { ask } from "../api.js";
import { pixels } from "../ui/dom.js";

/**
 * @import { Catalog, Staging, View } from "../types.d.ts"
 * @import { DeckState } from "../transport/line.js"
 * @import { Steps } from "../ui/steps.js"
 *
 * @typedef {object} Scene How far a performance has got. Each act uses what it needs.
 * @property {boolean} [isBriefing] The performer is being told what to do.
 * @property {number} round From 1.
 * @property {(string | null)[]} [replies] What was said of each card so far.
 * @property {{clue: string[], count: number | null}} [told] All that there is to tell.
 * @property {string[]} [chosen] The cards of a hand.
 * @property {string | null} [previous] The sequel of the round before.
 * @property {boolean} [isDealt]
 * @property {number} [depth] Of a cut.
 * @property {number[]} [turned] The places of the cards that have been turned up.
 *
 * @typedef {{deck: DeckState, catalog: Catalog, staging: Staging, steps: Steps<Scene>}} Show
 */

/**
 * A name of null is the back.
 * @type {(deck: DeckState, names: (string | null)[], length: number) => Promise<string[]>}
 */
export async function props(deck, names, length) {
  /** @type {View[]} */
  const views = names.map((name) => ({ kind: "prop", name }));
  const previews = await ask("draw", { deck, views, pixels: pixels(length) });
  return previews.map((preview) => preview?.image ?? "");
}
