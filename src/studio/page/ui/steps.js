// A run of screens that survives a reload, can be gone back through, and ignores a double tap.

import { DOUBLE_TAP_MS, box, button, fill, pause } from "./dom.js";
import { faultBox, faultOf } from "./faults.js";

/** @import { Child } from "./dom.js" */

const MOST_REMEMBERED = 200;

/** @type {(key: string) => any} */
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The browser keeps nothing, and the page has said so already.
  }
}

/** @template State */
export class Steps {
  element = box("steps");
  backButton = button("‹ Back", () => this.#back(), "quiet");
  #key;
  #deckText;
  #draw;
  /** @type {State[]} */
  #states;
  #isSettling = false;
  #turn = 0;

  /**
   * A run is taken up again after a reload, if its deck is unchanged; and with `outlastsLeaving`, on any return.
   * @param {{key: string, deckText: string, first: State, outlastsLeaving: boolean}} run
   * @param {(state: State) => Promise<Child[]>} draw
   */
  constructor({ key, deckText, first, outlastsLeaving }, draw) {
    this.#key = `trickpress:${key}`;
    this.#deckText = deckText;
    this.#draw = draw;
    const left = outlastsLeaving || history.state === key ? recall(this.#key) : null;
    history.replaceState(key, "");
    this.#states = left?.deckText === deckText ? left.states : [first];
    for (const kind of ["click", "submit"]) {
      this.element.addEventListener(kind, (event) => this.#holdBack(event), { capture: true });
    }
  }

  get state() {
    return /** @type {State} */ (this.#states.at(-1));
  }

  /** @param {State} state */
  go(state) {
    this.#states = [...this.#states, state].slice(-MOST_REMEMBERED);
    return this.show();
  }

  /** @param {State} state */
  startAgain(state) {
    this.#states = [];
    return this.go(state);
  }

  /**
   * Notes what the screen already shows.
   * @param {Partial<State>} changes
   */
  amend(changes) {
    this.#states = this.#states.with(-1, { ...this.state, ...changes });
    this.#keep();
  }

  async show() {
    const turn = ++this.#turn;
    this.#keep();
    this.#settle(true);
    const again = button("Try again", () => this.show());
    const shown = await this.#draw(this.state).catch((error) => [faultBox(faultOf(error), again)]);
    if (turn !== this.#turn) return;
    fill(this.element, ...shown);
    this.#settle(true);
    this.focus();
    if (this.element.isConnected) scrollTo(0, 0);
    pause(DOUBLE_TAP_MS).then(() => turn === this.#turn && this.#settle(false));
  }

  focus() {
    const first = this.element.querySelector(".first") ?? this.element.querySelector("h1, h2");
    if (!(first instanceof HTMLElement)) return;
    if (first instanceof HTMLHeadingElement) first.tabIndex = -1;
    first.focus({ preventScroll: true });
  }

  #back() {
    if (this.#isSettling || this.#states.length < 2) return;
    this.#states.pop();
    this.show();
  }

  #keep() {
    remember(this.#key, { deckText: this.#deckText, states: this.#states });
  }

  /** @param {boolean} isSettling */
  #settle(isSettling) {
    this.#isSettling = isSettling;
    for (const control of [...this.element.querySelectorAll("button"), this.backButton]) {
      control.ariaDisabled = isSettling ? "true" : null;
    }
    this.backButton.disabled = this.#states.length < 2;
  }

  /** @param {Event} event */
  #holdBack(event) {
    if (!this.#isSettling) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
