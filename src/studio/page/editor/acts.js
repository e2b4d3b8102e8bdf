// The tricks of a show, in their order: ours, those in My decks, or from files.

import { ask } from "../api.js";
import { Deck } from "../decks/deck.js";
import * as store from "../decks/store.js";
import { box, button, fill, make, onceATap, signButton } from "../ui/dom.js";
import { guarded } from "../ui/faults.js";
import { filePicker, ownName, withoutExtension } from "../ui/files.js";
import { dialog } from "../ui/popups.js";

/**
 * @import { Catalog, FormField } from "../types.d.ts"
 * @import { Control, Editing } from "./field.js"
 */

/** @type {(catalog: Catalog) => Catalog["shelves"][number]["templates"]} */
const tricks = ({ shelves }) =>
  shelves.flatMap((shelf) => shelf.templates).filter((template) => !template.isAShow);

/**
 * One of My decks as it is now, with its pictures. Later changes to it leave the show alone.
 * @type {(id: string, catalog: Catalog) => Promise<File[]>}
 */
async function asFiles(id, catalog) {
  const stored = await store.load(id);
  if (!stored) return [];
  const deck = new Deck(stored, id);
  const { stem } = await deck.settled();
  const saved = await ask("save", { deck: deck.state(), name: deck.record.name });
  return [new File([saved], `${stem}.${catalog.savedExtension}`)];
}

/** @type {(editing: Editing, take: (acts: string[]) => void) => Promise<void>} */
async function chooseAct({ deck, catalog }, take) {
  const slot = box("slot");
  const choose = (/** @type {string[]} */ acts) => {
    element.close();
    take(acts);
  };
  const addFiles = async (/** @type {File[]} */ files) => {
    // A comma would part a lone act in two.
    const renamed = files.map((file) => new File([file], file.name.replace(/[,;]/g, "")));
    choose(await deck.addFiles(renamed));
  };
  const others = (await store.list()).filter(({ id }) => id !== deck.record.id);
  const own = others.map((record) => {
    const add = guarded(slot, async () => addFiles(await asFiles(record.id, catalog)));
    return button(store.nameOf(record), add, "quiet");
  });
  const ours = tricks(catalog).map(({ name, title }) =>
    button(title, () => choose([name]), "quiet"),
  );
  const accept = `.${catalog.savedExtension},.toml`;
  const element = dialog(
    "Add a trick",
    slot,
    own.length > 0 && make("h3", {}, "A copy of one of My decks"),
    own.length > 0 && box("actions", ...own),
    make("h3", {}, "One of ours"),
    box("actions", ...ours),
    make("h3", {}, "A saved deck"),
    box(
      "actions",
      filePicker("From this device…", { accept, multiple: true }, guarded(slot, addFiles)),
    ),
  );
}

/** @type {(field: FormField, editing: Editing, slot: HTMLElement) => Control} */
export function acts({ key }, editing, slot) {
  const list = make("ol", { className: "rows unpictured" });
  /** @type {string[]} */
  let shown = [];

  /** @param {string[]} next */
  function change(next) {
    draw(next);
    editing.deck.edit({ kind: "rows", key, rows: next.map((name) => ({ name, picture: null })) });
  }

  /** @type {(place: number, step: number) => void} */
  function move(place, step) {
    const [act, other] = [shown[place], shown[place + step]];
    if (act === undefined || other === undefined) return;
    change(shown.with(place, other).with(place + step, act));
    list.children[place + step]?.querySelectorAll("button")[step < 0 ? 0 : 1]?.focus();
  }

  /** @type {(name: string, place: number) => HTMLElement} */
  function row(name, place) {
    const template = tricks(editing.catalog).find((trick) => trick.name === name);
    const title = template?.title ?? withoutExtension(ownName(name));
    const remove = () => {
      change(shown.toSpliced(place, 1));
      add.focus();
    };
    return make(
      "li",
      {},
      make("span", { className: "act" }, `${place + 1}. ${title}`),
      signButton("↑", "Move up", () => move(place, -1)),
      signButton("↓", "Move down", () => move(place, 1)),
      signButton("×", "Remove", onceATap(remove)),
    );
  }

  /** @param {string[]} next */
  function draw(next) {
    if (JSON.stringify(next) !== JSON.stringify(shown)) fill(list, ...next.map(row));
    shown = next;
  }

  const choose = () => chooseAct(editing, (added) => change([...shown, ...added]));
  const add = button("Add a trick…", guarded(slot, choose), "quiet");
  const element = make("div", { className: "stack", role: "group" }, list, box("actions", add));
  return {
    element,
    input: element,
    isGroup: true,
    show({ control }) {
      list.querySelector(".fault")?.remove();
      draw(control.kind === "acts" ? control.acts : []);
    },
    blameWithin(place, fault) {
      list.children[place]?.append(fault);
      return fault.parentElement !== null;
    },
  };
}
