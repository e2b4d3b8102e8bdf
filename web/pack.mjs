// Puts the page, its worker and the WebAssembly module into one HTML file. Run by web/build.

import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const PAGE = "src/studio/page";
const [modulePath = "", outPath = ""] = process.argv.slice(2);

/** @type {(entry: string) => string} */
function bundled(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {(source: string) => string} */
const hashOf = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** @type {(page: string, old: string, replacement: string) => string} */
function replaced(page, old, replacement) {
  if (!page.includes(old)) throw new Error(`index.html has no ${old}`);
  return page.replaceAll(old, () => replacement);
}

const script = bundled(`${PAGE}/main.js`);
const style = bundled(`${PAGE}/styles/studio.css`);
const module = gzipSync(readFileSync(modulePath), { level: 9 }).toString("base64");
const icon = `data:image/svg+xml;base64,${readFileSync(`${PAGE}/icon.svg`, "base64")}`;
// The browser itself then refuses to let the page reach any network.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "worker-src blob:",
  "img-src data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const fontLicences = readdirSync("fonts").filter((name) => name.startsWith("LICENSE"));
const licences = ["LICENSE-MIT", ...fontLicences.map((name) => `fonts/${name}`)]
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

let page = readFileSync(`${PAGE}/index.html`, "utf8");
page = replaced(page, '"icon.svg"', `"${icon}"`);
page = replaced(
  page,
  '<link rel="stylesheet" href="styles/studio.css" />',
  `<meta http-equiv="Content-Security-Policy" content="${policy}" /><style>${style}</style>`,
);
page = replaced(
  page,
  '<script type="module" src="main.js"></script>',
  [
    `<script type="text/plain" id="licences">${licences}</script>`,
    `<script type="text/plain" id="worker">${bundled("web/worker.js")}</script>`,
    `<script type="text/plain" id="library">${module}</script>`,
    `<script type="module">${script}</script>`,
  ].join("\n"),
);
writeFileSync(outPath, page);
console.log(`Wrote ${outPath} (${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB).`);
