// One channel to the library, with the files that it has been sent.

import { Refused, failure } from "./channel.js";
import { openHttp } from "./http.js";
import { isOneFile, openWorker } from "./worker.js";

/**
 * @import { Refusal } from "../types.d.ts"
 * @import { Answer, Follow } from "./channel.js"
 *
 * @typedef {{text: string, files: Map<string, Blob>, act?: number}} DeckState
 * @typedef {{deck?: DeckState, upload?: Blob}} WithFiles
 */

const LARGEST_UPLOAD = 512 * 2 ** 20;

/** @type {(bytes: Uint8Array) => any} */
export const parsed = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

const tooLarge = () =>
  failure("The files are over the studio's limit of 512 MiB.", "Use smaller pictures.");

export class Line {
  #channel = isOneFile ? openWorker() : openHttp();
  /** @type {WeakMap<Blob, string>} */
  #uploaded = new WeakMap();
  isClosed = false;

  close() {
    this.isClosed = true;
    this.#channel.close();
  }

  /** @type {(name: string, query: WithFiles, follow?: Follow) => Promise<Uint8Array<ArrayBuffer>>} */
  async ask(name, query, follow) {
    // The library forgets old uploads, and all of them when it is started again.
    for (let attempt = 0; attempt < 2; attempt++) {
      const body = JSON.stringify(await this.#withIds(query));
      const { bytes, isRefusal } = await this.#send(name, body, follow);
      if (!isRefusal) return bytes;
      /** @type {Refusal} */
      const refusal = parsed(bytes);
      if (refusal.kind === "fault") throw new Refused(refusal.fault);
      this.#uploaded = new WeakMap();
    }
    throw tooLarge();
  }

  /** @type {(name: string, body: ArrayBuffer | string, follow?: Follow) => Promise<Answer>} */
  async #send(name, body, follow) {
    if (this.isClosed) throw new DOMException("The work was cancelled.", "AbortError");
    try {
      return await this.#channel.send(name, body, follow);
    } catch (error) {
      // A module that has panicked is in no state to go on.
      this.close();
      throw error;
    }
  }

  /** @type {(query: WithFiles) => Promise<object>} */
  async #withIds(query) {
    if (query.upload) return { ...query, upload: await this.#upload(query.upload) };
    if (!query.deck) return query;
    const ids = [];
    for (const [name, file] of query.deck.files) ids.push([name, await this.#upload(file)]);
    return { ...query, deck: { ...query.deck, files: Object.fromEntries(ids) } };
  }

  /** @type {(file: Blob) => Promise<string>} */
  async #upload(file) {
    if (file.size > LARGEST_UPLOAD) throw tooLarge();
    const known = this.#uploaded.get(file);
    if (known) return known;
    const id = parsed((await this.#send("upload", await file.arrayBuffer())).bytes);
    this.#uploaded.set(file, id);
    return id;
  }
}
