// Drills any trick, with the working after a wrong answer.

import * as api from "./api.js";
import { alertBox, box, button, faultText, guarded, make, sentence } from "./dom.js";
import * as store from "./store.js";

const ROUNDS = 10;

/** @type {(card: api.Shown) => HTMLElement} */
function little({ index, suit, sideways }) {
  const looks = [
    index === "" && "down",
    sideways && "sideways",
    "♥♦".includes(suit ?? "none") && "red",
  ];
  return box(
    ["little", ...looks.filter(Boolean)].join(" "),
    make("span", {}, index),
    make("span", {}, suit ?? ""),
  );
}

/** @type {(catalog: api.Catalog, id: string) => Promise<HTMLElement>} */
export async function practice(catalog, id) {
  id ||= catalog.templates[0]?.name ?? "";
  const template = catalog.templates.find((template) => template.name === id);
  const deck = {
    text: store.draft(id)?.text ?? template?.text ?? "",
    files: await store.files(id),
  };
  const ids = new Set([...catalog.templates.map((template) => template.name), ...store.draftIds()]);
  const trick = make(
    "select",
    {},
    ...[...ids].map((value) => make("option", { value, selected: value === id }, value)),
  );
  const choose = button(
    "Switch",
    () => (location.hash = `practise/${encodeURIComponent(trick.value)}`),
    "quiet",
  );
  const role = make("select", {}, make("option", { value: "performer" }, "Performer"));
  const reply = make("input", { type: "text", autocomplete: "off", spellcheck: false });
  const [task, given, outcome, score, alert] = [
    make("p"),
    box("given"),
    make("div", { role: "status" }),
    make("p", { className: "help" }),
    alertBox(),
  ];
  const submit = make("button");
  const form = make(
    "form",
    { className: "inline" },
    make("label", {}, "Your answer", reply),
    submit,
  );
  let [seed, round, right, started, isAnswered] = [0, 0, 0, 0, false];

  async function ask() {
    const drill = await api.drill(deck, { role: role.value, seed, round });
    role.append(
      ...drill.roles.slice(role.length).map((value) => make("option", { value }, sentence(value))),
    );
    task.textContent = drill.task;
    const cards = make(
      "div",
      { className: "hand", role: "img", ariaLabel: drill.given },
      ...drill.shown.map(little),
    );
    given.replaceChildren(drill.shown.length > 0 ? cards : drill.given);
    outcome.replaceChildren();
    [isAnswered, reply.value, submit.textContent] = [false, "", "Check"];
    score.textContent = `Round ${round + 1} of ${ROUNDS}`;
  }

  async function check() {
    const { verdict } = await api.drill(deck, {
      role: role.value,
      seed,
      round,
      reply: reply.value,
    });
    if (!verdict || isAnswered) return;
    const lines = [...(verdict.fault ? [faultText(verdict.fault)] : []), ...verdict.answer.working];
    const headline = make(
      "p",
      { className: verdict.right ? "verdict" : "verdict failed" },
      verdict.right ? "✓ Right" : `✗ The answer: ${verdict.answer.text}`,
    );
    outcome.replaceChildren(
      headline,
      ...(verdict.right ? [] : lines).map((line) => make("p", {}, line)),
    );
    [isAnswered, round, right] = [true, round + 1, right + Number(verdict.right)];
    submit.textContent = round < ROUNDS ? "Next" : "Start again";
    if (round === ROUNDS) {
      outcome.append(
        make(
          "h2",
          {},
          `Score: ${right} of ${ROUNDS}, in ${Math.round((Date.now() - started) / 1000)} seconds`,
        ),
      );
    }
  }

  function start() {
    [seed, round, right, started] = [Math.floor(Math.random() * 2 ** 32), 0, 0, Date.now()];
    return ask();
  }

  role.onchange = guarded(alert, start);
  form.onsubmit = guarded(alert, async (/** @type {Event} */ event) => {
    event.preventDefault();
    await (isAnswered ? (round < ROUNDS ? ask() : start()) : check());
    reply.focus();
  });
  await guarded(alert, start)();
  return box(
    "practice",
    make("h1", {}, "Practise"),
    box("inline", make("label", {}, "Trick", trick), choose, make("label", {}, "Your part", role)),
    box("panel", score, task, given, form, outcome, alert),
  );
}
