// Prints the milliseconds from a WebAssembly module's bytes to its first PDF. benches/studio.mjs runs
// it in a fresh process each time: for `typst`, for our `module`, or for our whole `file`.

import { readFileSync } from "node:fs";
import { load, unpack } from "../web/library.js";

const at = (path) => new URL(path, import.meta.url);
const TYPST = "../target/peers/node_modules/@myriaddreamin/typst-ts-web-compiler/pkg";
const DECK = "parts = 'cards'\ncard.theme = 'plain'\ncalculator.order = 'shuffled'";

async function typst() {
  const { default: start, TypstCompilerBuilder } = await import(
    `${TYPST}/typst_ts_web_compiler.mjs`
  );
  const module = readFileSync(at(`${TYPST}/typst_ts_web_compiler_bg.wasm`));
  const font = readFileSync(
    `${process.env.DEJAVU ?? "/usr/share/fonts/truetype/dejavu"}/DejaVuSans.ttf`,
  );
  const source = readFileSync(at("peers/deck.typ"), "utf8");
  return async () => {
    await start({ module_or_path: module });
    const builder = new TypstCompilerBuilder();
    builder.set_dummy_access_model();
    await builder.add_raw_font(font);
    const compiler = await builder.build();
    compiler.add_source("/deck.typ", source);
    const pdf = compiler.compile("/deck.typ", undefined, "pdf", 0);
    return pdf.result ?? pdf;
  };
}

async function ours(isUnpacked) {
  const [, packed] = readFileSync(at("../output/trickpress.html"), "latin1").match(
    /id="library">([^<]*)/,
  );
  const module = isUnpacked && (await unpack(packed));
  const request = new TextEncoder().encode(JSON.stringify({ deck: { text: DECK }, format: "pdf" }));
  return async () =>
    (await load(module || (await unpack(packed))))("download", request, () => {}).bytes;
}

const [, , whose] = process.argv;
const firstPdf = await (whose === "typst" ? typst() : ours(whose === "module"));
const started = performance.now();
const pdf = await firstPdf();
const time = performance.now() - started;
if (String.fromCharCode(...pdf.slice(0, 4)) !== "%PDF") throw new Error("no PDF came");
console.log(time);
