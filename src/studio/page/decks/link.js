// A deck file within an address. What follows the # is never sent to any server.

import { failure } from "../transport/channel.js";

const MARK = "#shared/";
const LONGEST_DECK = 2 ** 20;

/** @type {(text: string) => Promise<string>} */
export async function linkTo(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(MARK + safe, location.href).href;
}

/**
 * The part of a pasted link that this copy of the studio can open.
 * @type {(pasted: string) => string}
 */
export function placeInLink(pasted) {
  const [, packed] = pasted.replace(/\s/g, "").split(MARK);
  if (!packed) throw failure("That is not a link to a deck.", "Paste the whole of it.");
  return MARK + packed.match(/^[\w-]*/);
}

/** @type {(packed: string) => Promise<string>} */
export async function textOfLink(packed) {
  let length = 0;
  const capped = new TransformStream({
    transform(chunk, out) {
      length += chunk.length;
      if (length > LONGEST_DECK) throw new RangeError("over the limit for a deck file");
      out.enqueue(chunk);
    },
  });
  try {
    const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const zipped = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
    const stream = zipped.stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(capped)).text();
  } catch {
    throw failure("This link is cut short, or damaged.", "Ask for it to be sent again.");
  }
}
