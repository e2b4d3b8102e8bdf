// Calls the WebAssembly module. src/browser.rs is its other half.

/**
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, isRefusal: boolean}} Answer
 * @typedef {(done: number, total: number) => void} Follow
 * @typedef {(name: string, body: Uint8Array, follow: Follow) => Answer} Library
 * @typedef {{
 *   memory: WebAssembly.Memory,
 *   trickpress_reserve: (length: number) => number,
 *   trickpress_call: (nameLength: number) => void,
 * }} Exports
 */

/**
 * The module's bytes, from the text that the page carries them as.
 * @type {(packed: string) => Promise<ArrayBuffer>}
 */
export async function unpack(packed) {
  const letters = atob(packed);
  const zipped = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) zipped[index] = letters.charCodeAt(index);
  // Not a Blob: WebKit cannot read one in a worker of a page that is opened from a disk.
  const stream = new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/**
 * A call throws if the module panics or runs out of memory, and it must not be used after that.
 * @type {(module: BufferSource) => Promise<Library>}
 */
export async function load(module) {
  /** @type {Follow} */
  let follow;
  /** @type {Answer} */
  let answer;
  // An address over 2 GiB arrives as a negative number.
  /** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} */
  const span = (start, length) => new Uint8Array(exports.memory.buffer, start >>> 0, length);
  const host = {
    /** @type {Follow} */
    progress: (done, total) => follow(done, total),
    /** @type {(start: number, length: number, isRefusal: number) => void} */
    answer(start, length, isRefusal) {
      answer = { bytes: span(start, length).slice(), isRefusal: isRefusal !== 0 };
    },
  };
  const { instance } = await WebAssembly.instantiate(module, { host });
  const exports = /** @type {Exports} */ (instance.exports);
  return (name, body, follower) => {
    const head = new TextEncoder().encode(name);
    const length = head.length + body.length;
    const request = span(exports.trickpress_reserve(length), length);
    request.set(head);
    request.set(body, head.length);
    follow = follower;
    exports.trickpress_call(head.length);
    return answer;
  };
}
