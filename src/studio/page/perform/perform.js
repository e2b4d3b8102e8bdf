// Any deck, performed on the screen.

import { ask } from "../api.js";

import { box, button, link, make, paragraph } from "../ui/dom.js";
import { Steps } from "../ui/steps.js";
import { askQuestions, askTotal, reveal } from "./mind-reading.js";
import { chooseHand, cut } from "./table.js";

/**
 * @import { Catalog } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 * @import { Child } from "../ui/dom.js"
 * @import { Scene, Show } from "./props.js"
 */

/** @type {(show: Show, deck: Deck) => Child[]} */
const briefing = ({ staging, steps }, deck) => [
  make("h1", {}, "For the performer’s eyes only"),
  box("briefing", ...staging.briefing.map((line) => paragraph(line))),
  box(
    "actions",
    button("Begin the show", () => steps.go({ round: 1 }), "gold"),
  ),
  box(
    "actions",
    link(`#make/${deck.place}`, "Print the cheat sheet"),
    link(`#practise/${deck.place}`, "Practise first"),
  ),
];

/** @type {(show: Show, scene: Scene) => Promise<Child[]>} */
function play(show, scene) {
  const { act } = show.staging;
  if (scene.told) return reveal(show, scene.told);
  switch (act.kind) {
    case "questions":
      return askQuestions(show, act, scene);
    case "total":
      return askTotal(show, act, scene);
    case "hand":
      return chooseHand(show, act, scene);
    case "cut":
      return cut(show, act, scene);
  }
}

/** @type {(deck: Deck, catalog: Catalog, act?: number) => Promise<HTMLElement>} */
export async function perform(deck, catalog, act) {
  const { text } = await deck.settled();
  const state = { ...deck.state(), act };
  const staging = await ask("stage", { deck: state });
  /** @type {Scene} */
  const first = { round: 1, isBriefing: staging.briefing.length > 0 };
  const outlastsLeaving = staging.act.kind === "hand" && staging.act.isASequence;
  /** @type {Steps<Scene>} */
  const steps = new Steps(
    {
      key: ["perform", deck.place, act].filter(Boolean).join("/"),
      deckText: text,
      first,
      outlastsLeaving,
    },
    async (scene) => (scene.isBriefing ? briefing(show, deck) : play(show, scene)),
  );
  const show = { deck: state, catalog, staging, steps };
  await steps.show();
  return box(
    "stage",
    box(
      "wings",
      steps.backButton,
      make("span", { className: "billing" }, staging.title),
      button("Start again", () => steps.startAgain(first), "quiet"),
      link(act ? `#perform/${deck.place}` : "#perform", "Leave", "button quiet"),
    ),
    steps.element,
  );
}
