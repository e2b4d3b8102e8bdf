// The library in `trickpress studio`, over HTTP.

import { crash, failure } from "./channel.js";

/** @import { Channel, Follow } from "./channel.js" */

const TOO_LARGE = 413;
const REFUSED = 422;
const POLL_EVERY_MS = 150;

/** @type {(ticket: string, follow: Follow, isOver: () => boolean) => Promise<void>} */
async function poll(ticket, follow, isOver) {
  /** @type {[number, number] | null} */
  const progress = await (await fetch(`progress/${ticket}`)).json();
  if (progress && !isOver()) follow(...progress);
}

/** @type {() => Channel} */
export function openHttp() {
  const closing = new AbortController();
  const { signal } = closing;
  const unreachable = () => {
    signal.throwIfAborted();
    throw failure("The studio is not running.", "Start it again. Your work is kept.");
  };
  return {
    async send(name, body, follow) {
      const ticket = crypto.randomUUID();
      let isOver = false;
      const polling =
        follow &&
        setInterval(() => poll(ticket, follow, () => isOver).catch(() => {}), POLL_EVERY_MS);
      try {
        const request = { method: "POST", body, signal };
        const response = await fetch(`api/${name}/${ticket}`, request).catch(unreachable);
        if (response.status === TOO_LARGE)
          throw failure("That is too large for the studio.", "Use a smaller file.");
        if (!response.ok && response.status !== REFUSED) throw crash();
        const bytes = new Uint8Array(await response.arrayBuffer().catch(unreachable));
        return { bytes, isRefusal: !response.ok };
      } finally {
        isOver = true;
        clearInterval(polling);
      }
    },
    close: () => closing.abort(),
  };
}
