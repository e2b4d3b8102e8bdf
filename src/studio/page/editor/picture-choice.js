// The choice of a picture for one row of a list.

import { box, button, make, picture } from "../ui/dom.js";
import { guarded } from "../ui/faults.js";
import { filePicker, withoutExtension } from "../ui/files.js";
import { dialog } from "../ui/popups.js";

/** @import { Editing } from "./field.js" */

/**
 * `take` is given the picture's path, and a name for a row that has none yet.
 * @type {(accept: string, editing: Editing, take: (path: string | null, name: string) => void) => void}
 */
export function choosePicture(accept, { deck, catalog }, take) {
  const slot = box("slot");
  /** @type {typeof take} */
  const choose = (path, name) => {
    element.close();
    take(path, name);
  };
  const fromDevice = guarded(slot, async (/** @type {File[]} */ files) => {
    const [path = ""] = await deck.addFiles(files);
    choose(path, withoutExtension(path));
  });
  const builtIn = catalog.pictures.map(({ name, path, image }) =>
    button(picture(image, name), () => choose(path, name), "quiet"),
  );
  const element = dialog(
    "Choose a picture",
    box(
      "actions",
      filePicker("From this device…", { accept }, fromDevice),
      button("No picture", () => choose(null, ""), "quiet"),
    ),
    slot,
    make("h3", {}, "Or one of ours"),
    box("built-in", ...builtIn),
  );
}
