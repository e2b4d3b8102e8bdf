// The pages in view. Only those are ever drawn, however many there are.

import { box, button, make, picture } from "./dom.js";

export const IN_VIEW = 2;

/** A little more than a page's length on the screen, so that small print stays sharp. */
export const pageLength = () => Math.min(innerHeight, 1200);

/** @param {(first: number) => void} turnTo */
export function preview(turnTo) {
  let [first, total] = [0, 0];
  const go = (/** @type {number} */ page) =>
    turnTo(Math.floor(Math.min(Math.max(page, 0), total - 1) / IN_VIEW) * IN_VIEW);
  const [back, on] = [
    button("‹ Back", () => go(first - IN_VIEW), "quiet"),
    button("Next ›", () => go(first + IN_VIEW), "quiet"),
  ];
  const number = make("input", { type: "number", min: "1", ariaLabel: "Page" });
  number.onchange = () => go((number.valueAsNumber || 1) - 1);
  const [sheets, count, notes] = [box("sheets"), make("span"), make("ul", { className: "notes" })];
  return {
    element: box("preview", sheets, box("pager", back, "Page", number, count, on), notes),

    /** @param {import("./api.js").Printout} printout */
    async show(printout) {
      const images = printout.pages.map((page) =>
        picture(page.image, `Page ${page.page + 1} of ${printout.total}`),
      );
      // The old pages stay until the new ones can be shown, so that nothing flickers.
      await Promise.allSettled(images.map((image) => image.decode()));
      sheets.replaceChildren(...images);
      [first, total] = [printout.pages[0]?.page ?? 0, printout.total];
      [back.disabled, on.disabled] = [first === 0, first + IN_VIEW >= total];
      [number.value, count.textContent] = [String(first + 1), `of ${total.toLocaleString("en")}`];
      const warnings = printout.warnings.map((words) =>
        make("li", { className: "warning" }, `Warning: ${words}.`),
      );
      notes.replaceChildren(...warnings, ...printout.notes.map((words) => make("li", {}, words)));
    },
  };
}
