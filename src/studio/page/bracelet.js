// A bracelet to rearrange by hand, with its totals and any clash.

import { alertBox, box, button, guarded, make } from "./dom.js";

/**
 * @param {(key: string, typed: string) => void} set
 * @param {() => Promise<string>} findOrder
 */
export function bracelet(set, findOrder) {
  const [ring, alert] = [box("ring"), alertBox()];
  /** @type {import("./api.js").Arrangement | null} */
  let shown = null;
  /** @type {number | null} */
  let held = null;
  const find = guarded(alert, async () => set(shown?.key ?? "", await findOrder()));
  const help = make(
    "p",
    { className: "help" },
    "Drag one card onto another, or press one and then the other, to swap them.",
  );
  const element = make(
    "section",
    { className: "bracelet", ariaLabel: "The bracelet" },
    ring,
    help,
    button("Find a working order", find, "quiet"),
    alert,
  );

  /** @type {(element: HTMLElement, place: number, radius: number) => HTMLElement} */
  const onRing = (element, place, radius) => {
    const angle = (2 * Math.PI * place) / (shown?.seats.length ?? 1);
    Object.assign(element.style, {
      left: `${50 + radius * Math.sin(angle)}%`,
      top: `${50 - radius * Math.cos(angle)}%`,
    });
    return element;
  };

  /** @param {number} place */
  function press(place) {
    const [here, there] = [shown?.seats[place], shown?.seats[held ?? -1]];
    if (shown && here && there && held !== null && held !== place) {
      shown = { ...shown, seats: shown.seats.with(place, there).with(held, here), windows: [] };
      set(shown.key, `[${shown.seats.map((seat) => seat.setting).join(", ")}]`);
    }
    held = held === null ? place : null;
    draw();
  }

  /** @type {(seat: import("./api.js").Seat, place: number) => HTMLElement} */
  function card(seat, place) {
    const element = button(seat.label, () => press(place), seat.red ? "seat red" : "seat");
    element.ariaPressed = String(held === place);
    element.draggable = true;
    element.ondragstart = () => (held = place);
    element.ondragend = () => (held = null);
    element.ondragover = (event) => event.preventDefault();
    element.ondrop = () => press(place);
    return onRing(element, place, 43);
  }

  function draw() {
    if (!shown) return;
    const focused = [...ring.children].findIndex((child) => child === document.activeElement);
    const sizes = [...new Set(shown.windows.map((window) => window.size))].sort((a, b) => a - b);
    const totals = shown.windows.map(({ first, size, total, clashes }) => {
      const label = make(
        "span",
        { className: clashes ? "total clash" : "total" },
        `${total}${clashes ? "!" : ""}`,
      );
      label.title = `The total of ${size}${clashes ? ", which clashes" : ""}`;
      return onRing(
        label,
        first + (size - 1) / 2,
        29 - (sizes.indexOf(size) * 18) / Math.max(sizes.length, 2),
      );
    });
    const cards = shown.seats.map(card);
    ring.replaceChildren(...cards, ...totals);
    cards[focused]?.focus();
  }

  return {
    element,

    /** @param {import("./api.js").Arrangement | null} arrangement */
    show(arrangement) {
      shown = arrangement ?? shown;
      element.hidden = shown === null;
      element.inert = arrangement === null;
      draw();
    },
  };
}
