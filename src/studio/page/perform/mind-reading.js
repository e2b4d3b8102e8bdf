// The computer as the performer: it asks, and then it tells.

import { ask } from "../api.js";
import { circle, littleCard } from "../ui/cards.js";
import { box, button, fill, make, paragraph, pause, picture } from "../ui/dom.js";
import { faultOf } from "../ui/faults.js";
import { namedPicture } from "../ui/files.js";
import { keypad } from "../ui/keypad.js";
import { props } from "./props.js";

/**
 * @import { Act, Revelation } from "../types.d.ts"
 * @import { Child } from "../ui/dom.js"
 * @import { Scene, Show } from "./props.js"
 */

const CONCENTRATING = ["Think of it. Hard.", "I am beginning to see it…"];
const EACH_LINE_MS = 1100;

/** @type {(show: Show) => Child[]} */
const invitation = ({ staging }) => [
  make("h1", {}, staging.invitation[0]),
  ...staging.invitation.slice(1).map((line) => paragraph(line, "patter")),
];

/** @type {(show: Show, act: Extract<Act, {kind: "questions"}>, scene: Scene) => Promise<Child[]>} */
export async function askQuestions(show, { question, cards }, scene) {
  const { deck, steps } = show;
  const { replies } = scene;
  if (!replies) {
    const images = await props(
      deck,
      cards.map((card) => card.prop),
      340,
    );
    return [
      ...invitation(show),
      box("spread", ...images.map((image, place) => picture(image, cards[place]?.shows ?? ""))),
      box(
        "actions pinned",
        button("I have one", () => steps.go({ ...scene, replies: [] }), "gold"),
      ),
    ];
  }
  const card = cards[replies.length];
  if (!card) return [];
  const [image = ""] = await props(deck, [card.prop], Math.min(Math.max(innerWidth, 520), 760));
  const say = (/** @type {string | null} */ clue) => {
    const said = [...replies, clue];
    if (said.length < cards.length) return steps.go({ ...scene, replies: said });
    const told = { clue: said.flatMap((word) => word ?? []), count: null };
    return steps.go({ round: scene.round, told });
  };
  return [
    paragraph(`Card ${replies.length + 1} of ${cards.length}`, "round"),
    make("h1", {}, question),
    box("single", picture(image, card.shows)),
    box(
      "actions pinned",
      ...card.replies.map(({ label, clue }) => button(label, () => say(clue), "gold")),
    ),
  ];
}

/** @type {(show: Show, act: Extract<Act, {kind: "total"}>, scene: Scene) => Promise<Child[]>} */
export async function askTotal(show, { cards, isCircle, hasMinus, counts }, scene) {
  const shown = cards.map((card) => littleCard(card.shown));
  const total = make("input", {
    type: "text",
    inputMode: "none",
    required: true,
    autocomplete: "off",
  });
  const count = make("select", {}, ...counts.map((size) => make("option", {}, String(size))));
  const form = make(
    "form",
    { className: "stack telling" },
    make("label", {}, "Your total", total),
    keypad(total, hasMinus),
    counts.length > 0 && make("label", {}, "How many cards?", count),
    make("button", { className: "gold" }, "Read my mind"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const told = { clue: [total.value], count: counts[count.selectedIndex] ?? null };
    show.steps.go({ round: scene.round, told });
  };
  return [
    ...invitation(show),
    box("beside", isCircle ? circle(shown) : box("hand", ...shown), form),
  ];
}

/** @type {(show: Show, revelation: Revelation) => Promise<HTMLElement>} */
async function revealed({ deck, catalog }, { text, picture: path, cards }) {
  if (cards.length === 0)
    return box("revealed", path && namedPicture(path, deck.files, catalog), paragraph(text));
  const images = await props(
    deck,
    cards.map((card) => card.prop),
    260,
  );
  const pictures = images.map((image, place) => picture(image, cards[place]?.shown.spoken ?? ""));
  pictures.forEach((card, place) => card.style.setProperty("--place", String(place)));
  return box("revealed-cards", ...pictures);
}

/** @type {(show: Show, told: NonNullable<Scene["told"]>) => Promise<Child[]>} */
export async function reveal(show, told) {
  const { deck, steps } = show;
  const again = button("Again", () => steps.go({ round: steps.state.round + 1 }), "gold");
  const heading = make("h1", { ariaLive: "polite" }, CONCENTRATING[0]);
  const scene = box("revealing", box("orb"));
  /** @type {Revelation} */
  let revelation;
  try {
    revelation = await ask("reveal", { deck, ...told });
  } catch (error) {
    // The message itself would give the method away.
    const advice = paragraph(faultOf(error).hint ?? "", "patter");
    return [make("h1", {}, "Your thoughts are clouded"), scene, advice, box("actions", again)];
  }
  const answer = await revealed(show, revelation);
  const { aside } = revelation;
  (async () => {
    for (const line of CONCENTRATING) {
      heading.textContent = line;
      await pause(EACH_LINE_MS);
    }
    heading.textContent = "You are thinking of";
    fill(scene, answer, aside && paragraph(aside, "patter"), box("actions", again));
  })();
  scene.ariaLive = "polite";
  return [heading, scene];
}
