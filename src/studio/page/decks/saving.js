// A deck as one file on the device, and as a link.

import { ask } from "../api.js";
import { isOneFile } from "../transport/worker.js";
import { box, button, make, paragraph } from "../ui/dom.js";
import { saveFile, withoutExtension } from "../ui/files.js";
import { dialog } from "../ui/popups.js";
import { linkTo } from "./link.js";
import * as store from "./store.js";

/**
 * @import { Catalog } from "../types.d.ts"
 * @import { Deck } from "./deck.js"
 */

/** @type {(deck: Deck, catalog: Catalog) => Promise<void>} */
export async function saveToFile(deck, catalog) {
  const { stem } = await deck.settled();
  const bytes = await ask("save", { deck: deck.state(), name: deck.record.name });
  const file = new Blob([bytes], { type: "application/octet-stream" });
  saveFile(file, `${stem}.${catalog.savedExtension}`);
}

/**
 * Adds it to My decks, and gives its id there.
 * @type {(upload: File) => Promise<string>}
 */
export async function openFile(upload) {
  const { text, name, files: names } = await ask("open", { upload });
  const files = new Map();
  for (const name of names) files.set(name, await ask("extract", { upload, name }));
  const record = { ...store.newRecord(text), name, title: withoutExtension(upload.name) };
  await store.save({ record, files });
  return record.id;
}

/** @type {(deck: Deck, saveInstead: () => unknown) => Promise<void>} */
export async function share(deck, saveInstead) {
  const { usedFiles, missingFiles, text } = await deck.settled();
  if (usedFiles.length + missingFiles.length > 0) {
    const words = "A link cannot hold your own pictures or fonts. Send the deck as a file instead.";
    const element = dialog("Share this deck", paragraph(words));
    const save = () => {
      element.close();
      saveInstead();
    };
    return element.lastElementChild?.append(box("actions", button("Save to a file", save)));
  }
  const input = make("input", { type: "text", readOnly: true, value: await linkTo(text) });
  const said = make("span", { role: "status" });
  const copy = async () => {
    input.select();
    const isCopied = await navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    );
    said.textContent = isCopied ? "Copied." : "It is selected, for you to copy.";
  };
  const isOnTheWeb = isOneFile && location.protocol.startsWith("http");
  dialog(
    "Share this deck",
    paragraph("The link holds the whole deck, with any names in it. Nothing is uploaded."),
    !isOnTheWeb &&
      paragraph(
        "It shows where the studio is on this device, and opens by itself only here. Anyone else can paste it into their own studio, under My decks.",
      ),
    make("label", {}, "Link", input),
    box("actions", button("Copy the link", copy), said),
  );
}
