// Names from a class list or a spreadsheet, with the choice of its column.

import { ask } from "../api.js";
import { box, button, counted, make, paragraph } from "../ui/dom.js";
import { dialog } from "../ui/popups.js";

/** @import { NameColumn } from "../types.d.ts" */

const EXAMPLES = 3;

/** @type {(column: NameColumn) => string} */
function describe({ names, twice }) {
  const examples = names.slice(0, EXAMPLES).join("; ") + (names.length > EXAMPLES ? "…" : "");
  return `${counted(names.length, "name")}: ${examples}${twice ? ` (${twice} is there twice)` : ""}`;
}

/** @type {(file: File, take: (names: string[]) => void) => Promise<void>} */
export async function namesFromFile(file, take) {
  const columns = await ask("table", { upload: file, name: file.name });
  if (columns.length === 1) return take(columns[0]?.names ?? []);
  const choices = columns.map((column) => {
    const label = make("span", {}, column.label, make("small", {}, describe(column)));
    const choose = () => {
      element.close();
      take(column.names);
    };
    return button(label, choose, "quiet");
  });
  const element = dialog(
    "Where are the names?",
    paragraph("Only the names that you choose are kept with the deck."),
    box("options", ...choices),
  );
}
