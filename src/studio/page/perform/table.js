// The computer as the assistant, or as the deck: it lays cards out, and a person names the rest.

import { ask } from "../api.js";
import { cardButton, pack } from "../ui/cards.js";
import { box, button, fill, make, paragraph, picture } from "../ui/dom.js";
import { props } from "./props.js";

/**
 * @import { Act, Dealt, LaidCard, NamedCard } from "../types.d.ts"
 * @import { Child } from "../ui/dom.js"
 * @import { Scene, Show } from "./props.js"
 */

/** @type {(show: Show, dealt: Dealt, scene: Scene) => Promise<Child[]>} */
async function lay({ deck, steps }, { row, apart, sequel }, scene) {
  const all = [...row, ...apart];
  const length = Math.min(Math.max(innerWidth / row.length, 200) * 1.4, 340);
  const [back = "", ...faces] = await props(
    deck,
    [null, ...all.map(({ card }) => card.prop)],
    length,
  );

  /** Nothing in the page tells one face-down card from another. */
  const laid = (/** @type {LaidCard} */ one) => {
    const place = all.indexOf(one);
    const face = () => picture(faces[place] ?? "", one.card.shown.spoken);
    const isUp = one.isUp || scene.turned?.includes(place);
    const element = button(isUp ? face() : picture(back, `Card ${place + 1}, face down`), () => {
      if (one.isUp || steps.state.turned?.includes(place)) return;
      steps.amend({ turned: [...(steps.state.turned ?? []), place] });
      fill(element, face());
      element.classList.add("turned");
    });
    element.className = one.isSideways ? "plain card sideways" : "plain card";
    return make("figure", {}, element, one.caption && make("figcaption", {}, one.caption));
  };
  const next = () => steps.go({ round: scene.round + 1, previous: sequel });
  return [
    box(row.length > 6 ? "row long" : "row", ...row.map(laid)),
    apart.length > 0 && box("row apart", ...apart.map(laid)),
    box("actions", button("Next round", next, "gold")),
  ];
}

/** @type {(show: Show, act: Extract<Act, {kind: "hand"}>, scene: Scene) => Promise<Child[]>} */
export async function chooseHand(show, { pack: cards, size, isASequence }, scene) {
  const { deck, staging, steps } = show;
  const round = isASequence && paragraph(`Round ${scene.round}`, "round");
  const chosen = new Set(scene.chosen);
  if (scene.isDealt) {
    const dealt = await ask("deal", { deck, cards: [...chosen], previous: scene.previous ?? null });
    return [round, make("h1", {}, "Your cards"), ...(await lay(show, dealt, scene))];
  }
  const count = make("p", { role: "status" });
  const deal = button(
    "Shuffle and deal",
    () => steps.go({ ...steps.state, isDealt: true }),
    "gold",
  );
  const update = () => {
    count.textContent = `${chosen.size} of ${size} chosen`;
    deal.disabled = chosen.size !== size;
  };
  const choosable = (/** @type {NamedCard} */ { shown, typed }) => {
    const element = cardButton(shown, () => {
      if (!chosen.delete(typed) && chosen.size < size) chosen.add(typed);
      element.ariaPressed = String(chosen.has(typed));
      steps.amend({ chosen: [...chosen] });
      update();
    });
    return Object.assign(element, { ariaPressed: String(chosen.has(typed)) });
  };
  update();
  return [
    round,
    make("h1", {}, staging.invitation.join(" ")),
    pack(cards, choosable),
    box("actions pinned", count, deal),
  ];
}

/** @type {(show: Show, act: Extract<Act, {kind: "cut"}>, scene: Scene) => Promise<Child[]>} */
export async function cut(show, { size }, scene) {
  const { deck, staging, steps } = show;
  if (scene.depth !== undefined) {
    const dealt = await ask("cut", { deck, depth: scene.depth });
    return [make("h1", {}, "The cut is made"), ...(await lay(show, dealt, scene))];
  }
  const [back = ""] = await props(deck, [null], 280);
  const where = make("input", {
    type: "range",
    min: "1",
    max: String(size),
    ariaLabel: "Where to cut",
  });
  where.valueAsNumber = Math.ceil(size / 2);
  const packets = box("packets", picture(back, ""), picture(back, ""));
  where.oninput = () => packets.style.setProperty("--share", String(where.valueAsNumber / size));
  // The deck starts from some earlier cut, so that one place does not always give one card.
  const earlier = Math.floor(Math.random() * size);
  const go = () => steps.go({ round: scene.round, depth: earlier + where.valueAsNumber });
  return [
    make("h1", {}, staging.invitation.join(" ")),
    packets,
    where,
    box("actions", button("Cut here", go, "gold")),
  ];
}
