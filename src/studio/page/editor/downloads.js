// The download buttons, and a download's progress.

import { download } from "../api.js";
import { Refused } from "../transport/channel.js";
import { box, button, fill, make, paragraph, signButton } from "../ui/dom.js";
import { faultBox, faultOf } from "../ui/faults.js";
import { saveFile } from "../ui/files.js";
import { dialog } from "../ui/popups.js";

/**
 * @import { Offer, PrintoutView } from "../types.d.ts"
 * @import { Deck } from "../decks/deck.js"
 */

/**
 * @param {Deck} deck
 * @param {AbortSignal} leaving
 */
export function downloads(deck, leaving) {
  const status = box("slot download-status");
  /** @type {Offer[]} */
  let offers = [];
  /** @type {AbortController | undefined} */
  let running;

  /** @param {Offer} [chosen] The usual one, if none is chosen. */
  async function start(chosen) {
    running?.abort();
    const own = (running = new AbortController());
    const bar = make("progress", { ariaLabel: "Progress" });
    const cancel = button("Cancel", () => own.abort(), "quiet");
    fill(status, box("progress", paragraph("Making your files…"), bar, cancel));
    own.signal.onabort = () => running === own && fill(status);
    try {
      const { printout, fault } = await deck.settled();
      if (fault) throw new Refused(fault);
      const now = printout?.offers ?? [];
      const offer = /** @type {Offer} */ (
        now.find((it) => it.format === chosen?.format && it.isForAPhone === chosen.isForAPhone) ??
          now[0]
      );
      deck.keep();
      const { format, isForAPhone } = offer;
      const query = { deck: deck.state(), format, isForAPhone, name: deck.record.name };
      const follow = (/** @type {number} */ value, /** @type {number} */ max) =>
        Object.assign(bar, { max, value });
      const bytes = await download(query, follow, own.signal);
      saveFile(new Blob([bytes], { type: offer.mediaType }), offer.fileName);
      fill(status);
    } catch (error) {
      const dismiss = button("Close", () => fill(status), "quiet");
      if (!own.signal.aborted) fill(status, faultBox(faultOf(error), dismiss));
    }
    if (running === own) running = undefined;
  }

  /** @type {(offer: Offer) => (Node | string)[]} */
  const wording = (offer) => [`Download ${offer.label} `, make("small", {}, offer.contents)];

  function offerOthers() {
    const choose = (/** @type {Offer} */ offer) => {
      const take = () => {
        element.close();
        start(offer);
      };
      return make(
        "button",
        { type: "button", className: "quiet offer", onclick: take },
        ...wording(offer),
      );
    };
    const about = "PDF is best for printing. SVG is for drawing programs, and PNG is a picture.";
    const element = dialog("Other kinds of file", paragraph(about), ...offers.map(choose));
  }

  const usual = make("button", { type: "button", className: "offer", disabled: true }, "Download");
  usual.onclick = ({ detail }) => detail > 1 || start();
  const others = signButton("…", "Other kinds of file", offerOthers);
  others.disabled = true;
  leaving.addEventListener("abort", () => running?.abort());
  return {
    element: box("actions", usual, others),
    status,

    /** @param {PrintoutView | null} printout */
    show(printout) {
      offers = printout?.offers ?? offers;
      usual.disabled = others.disabled = !printout;
      others.hidden = offers.length === 1;
      if (offers[0]) fill(usual, ...wording(offers[0]));
      if (!running) fill(status);
    },
  };
}
