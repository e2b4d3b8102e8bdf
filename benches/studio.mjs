// The one-file studio: beside Typst's WebAssembly build, and in Chromium. docs/speed.md says how to run it.
// With names, it runs only those groups: peer, opening, edits or photographs.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { ONE_FILE, SCREENS, startBrowser } from "../.ci/browser.mjs";

const ROUNDS = 9;
const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function medianOf(measure) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure(round));
  return median(times).toFixed(0);
}

function peer() {
  const times = { typst: [], module: [], file: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [whose, own] of Object.entries(times))
      own.push(Number(execFileSync(process.execPath, [at("first_pdf.mjs"), whose])));
  }
  const megabytes = (path) => (gzipSync(readFileSync(at(path))).length / 1e6).toFixed(1);
  const typst =
    "../target/peers/node_modules/@myriaddreamin/typst-ts-web-compiler/pkg/typst_ts_web_compiler_bg.wasm";
  console.log(
    `Gzipped: ${megabytes("../output/trickpress.html")} MB; Typst ${megabytes(typst)} MB`,
  );
  for (const [whose, own] of Object.entries(times))
    console.log(`To the first PDF, ${whose}: ${median(own).toFixed(0)} ms`);
}

async function opening(browser) {
  const untilThere = (selector) =>
    medianOf(async () => {
      const page = await browser.newPage(SCREENS.desk);
      await page.addInitScript((selector) => {
        const look = () =>
          document.querySelector(selector) && (window.seenAt ??= performance.now());
        new MutationObserver(look).observe(document, { childList: true, subtree: true });
      }, selector);
      await page.goto(ONE_FILE);
      await page.waitForTimeout(2000);
      const time = await page.evaluate(() => window.seenAt);
      await page.close();
      return time;
    });
  console.log(`From opening to the gallery: ${await untilThere(".tile")} ms`);
  console.log(`To its first cards: ${await untilThere(".fan img")} ms`);
}

/** Types in a field, and waits until the frame with the new cards has been drawn. */
const edit = (page, id, value) =>
  page.evaluate(
    ([id, value]) =>
      new Promise((resolve) => {
        const start = performance.now();
        const drawn = (_, observer) => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        };
        new MutationObserver(drawn).observe(document.querySelector(".viewport"), {
          childList: true,
        });
        Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("input"));
      }),
    [id, value],
  );

const retitling = (page, label) =>
  medianOf(async (round) => {
    await page.waitForTimeout(500);
    return edit(page, "title", `${label} ${round}`);
  });

async function open(browser, template) {
  const page = await browser.newPage(SCREENS.desk);
  await page.goto(`${ONE_FILE}#make/${template}`);
  await page.locator(".strip img").first().waitFor();
  return page;
}

async function edits(browser) {
  console.log("| An edit, ms | 1 copy | 2,000 copies |\n|---|---|---|");
  const templates = readdirSync(at("../templates")).filter((name) => name.endsWith(".toml"));
  for (const template of templates.map((name) => name.replace(".toml", ""))) {
    const page = await open(browser, template);
    const times = [];
    for (const copies of ["1", "2000"]) {
      await edit(page, "copies", copies);
      times.push(await retitling(page, copies));
    }
    console.log(`| ${template} | ${times.join(" | ")} |`);
    await page.close();
  }
}

async function photographs(browser) {
  const folder = at("../target/tmp/photographs");
  const files = readdirSync(folder).filter((name) => name.startsWith("pupil"));
  const page = await open(browser, "calculator");
  let start = performance.now();
  await page
    .locator('[id="calculator.items"] [type=file][multiple]')
    .setInputFiles(files.map((name) => `${folder}/${name}`));
  await page.getByText(`all ${files.length} items`).waitFor({ timeout: 120_000 });
  console.log(`Adding ${files.length} photographs: ${(performance.now() - start).toFixed(0)} ms`);
  console.log(`An edit then: ${await retitling(page, "Class")} ms`);
  start = performance.now();
  await Promise.all([page.waitForEvent("download"), page.locator(".bar .offer").click()]);
  console.log(`Their PDF: ${(performance.now() - start).toFixed(0)} ms`);
}

const groups = { peer, opening, edits, photographs };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);
for (const name of names) {
  const browser = name === "peer" ? undefined : await startBrowser();
  await groups[name](browser);
  await browser?.close();
}
