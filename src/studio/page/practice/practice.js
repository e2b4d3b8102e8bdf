// Drills any trick, with the working after a wrong answer.

import { ask } from "../api.js";

import { littleCard } from "../ui/cards.js";
import { box, button, counted, fill, link, make, paragraph } from "../ui/dom.js";
import { faultBox, guarded } from "../ui/faults.js";
import { Steps } from "../ui/steps.js";
import { replyPad } from "./pad.js";

/**
 * @import { Catalog, DrillRound, Role, Verdict } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 * @import { Child } from "../ui/dom.js"
 *
 * @typedef {object} Progress
 * @property {Role | null} role
 * @property {number} seed
 * @property {number} round From 0.
 * @property {string | null} reply Once this round has been answered.
 * @property {number} right How many answers were.
 * @property {number} thinkingMs In all the rounds so far.
 */

const ROUNDS = 10;
const ROLES = { performer: "The performer", assistant: "The assistant" };

/** @type {(role: Role | null) => Progress} */
const fresh = (role) => ({
  role,
  seed: Math.floor(Math.random() * 2 ** 32),
  round: 0,
  reply: null,
  right: 0,
  thinkingMs: 0,
});

/** @type {(drill: DrillRound, progress: Progress) => Child[]} */
const question = ({ task, shown, given }, { round }) => [
  paragraph(`Question ${round + 1} of ${ROUNDS}`, "round"),
  make("h2", {}, task),
  shown.length > 0 ? box("hand", ...shown.map(littleCard)) : paragraph(given, "given"),
];

/** @type {(verdict: Verdict, reply: string) => HTMLElement} */
function outcome(verdict, reply) {
  const element = make("div", { className: "outcome", role: "status" });
  if (verdict.kind !== "wrong") fill(element, paragraph(`✓ Right: ${reply}`, "verdict"));
  else
    fill(
      element,
      paragraph(`Not ${reply}. It is ${verdict.answer}.`, "verdict failed"),
      ...verdict.working.map((line) => paragraph(line)),
    );
  return element;
}

/** @type {(deck: Deck, catalog: Catalog, act?: number) => Promise<HTMLElement>} */
export async function practice(deck, catalog, act) {
  const { text, acts } = await deck.settled();
  const state = { ...deck.state(), act };
  const role = make("select");
  const roleField = make("label", { hidden: true, className: "role" }, "Your part", role);

  /** @type {(progress: Progress, reply: string | null) => Promise<DrillRound>} */
  const drill = ({ role, seed, round }, reply) =>
    ask("practise", { deck: state, role, seed, round, reply });

  /** @type {(asked: DrillRound, progress: Progress) => Child[]} */
  function answering(asked, progress) {
    const askedAt = Date.now();
    const slot = box("slot");
    const input = make("input", { type: "text", autocomplete: "off", spellcheck: false });
    // On a touch screen the keyboard would cover the cards to tap.
    if (matchMedia("(pointer: fine)").matches) input.className = "first";
    if (asked.pad.kind === "digits") input.inputMode = "none";
    const check = guarded(slot, async () => {
      const reply = input.value;
      const { verdict } = await drill(progress, reply);
      if (steps.state !== progress) return;
      if (verdict?.kind === "unread") return fill(slot, faultBox(verdict.fault));
      const right = progress.right + Number(verdict?.kind === "right");
      const thinkingMs = progress.thinkingMs + Date.now() - askedAt;
      steps.go({ ...progress, reply, right, thinkingMs });
    });
    const form = make(
      "form",
      { className: "pinned" },
      slot,
      box("reply", make("label", {}, "Your answer", input), make("button", {}, "Check")),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      check();
    };
    return [
      paragraph("Tap your answer, or type it", "divider"),
      replyPad(asked.pad, input, { files: state.files, catalog }),
      form,
    ];
  }

  /** @type {(progress: Progress) => Child[]} */
  function score({ role, right, thinkingMs }) {
    const time = counted(Math.max(Math.round(thinkingMs / 1000), 1), "second");
    return [
      make("h2", { className: "given" }, `${right} of ${ROUNDS} right`),
      paragraph(`You thought for ${time} in all.`),
      box(
        "actions",
        button("Ten more", () => steps.startAgain(fresh(role)), "first"),
        link(`#perform/${deck.place}`, "Perform it", "button quiet"),
      ),
    ];
  }

  /** @type {(progress: Progress) => Promise<Child[]>} */
  async function draw(progress) {
    if (progress.round === ROUNDS) return score(progress);
    const asked = await drill(progress, progress.reply);
    fill(role, ...asked.roles.map((value) => make("option", { value }, ROLES[value])));
    role.selectedIndex = Math.max(
      asked.roles.findIndex((value) => value === progress.role),
      0,
    );
    roleField.hidden = asked.roles.length < 2;
    if (!asked.verdict) return [...question(asked, progress), ...answering(asked, progress)];
    const next = () => steps.go({ ...progress, round: progress.round + 1, reply: null });
    return [
      ...question(asked, progress),
      outcome(asked.verdict, progress.reply ?? ""),
      box("actions", button("Next", next, "first")),
    ];
  }

  /** @type {Steps<Progress>} */
  const steps = new Steps(
    {
      key: ["practise", deck.place, act].filter(Boolean).join("/"),
      deckText: text,
      first: fresh(null),
      outlastsLeaving: true,
    },
    draw,
  );
  role.onchange = () => steps.startAgain(fresh(/** @type {Role} */ (role.value)));
  await steps.show();
  const element = box(
    "page practice",
    make("h1", {}, `Practise ${act ? acts[act - 1] : deck.name}`),
    box(
      "actions",
      steps.backButton,
      button("Start again", () => steps.startAgain(fresh(steps.state.role)), "quiet"),
      link(`#make/${deck.place}`, "The deck", "button quiet"),
      roleField,
    ),
    box("panel", steps.element),
  );
  element.addEventListener("shown", () => steps.focus());
  return element;
}
