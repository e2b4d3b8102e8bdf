// From an edit to the new preview on the screen, in Chromium. docs/speed.md says how to run it.

import { startBrowser, startStudio } from "../.ci/browser.mjs";

const EDITS = 9;
const [browser, studio] = [await startBrowser(), await startStudio()];
const page = await browser.newPage({ viewport: { width: 1366, height: 860 } });

/** Types in a field, and waits until the frame with the new pages has been drawn. */
const edit = (id, value) =>
  page.evaluate(
    ([id, value]) =>
      new Promise((resolve) => {
        const [field, start] = [document.getElementById(id), performance.now()];
        const drawn = () =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        new MutationObserver((_, observer) => (observer.disconnect(), drawn())).observe(
          document.querySelector(".sheets"),
          { childList: true },
        );
        field.value = value;
        field.dispatchEvent(new Event("input"));
      }),
    [id, value],
  );

async function medianEdit(label) {
  const times = [];
  for (let count = 0; count < EDITS; count++) {
    await page.waitForTimeout(150);
    times.push(await edit("title", `${label} ${count}`));
  }
  return times.sort((a, b) => a - b)[EDITS >> 1].toFixed(0);
}

async function open(name) {
  await page.goto(`${studio.address}#make/${name}`);
  await page.locator(`a[href="#practise/${name}"]`).waitFor();
}

console.log("| Template | 1 copy, ms | 2,000 copies, ms |\n|---|---|---|");
const { templates } = await (await fetch(`${studio.address}api/catalog`)).json();
for (const { name } of templates) {
  await open(name);
  const times = [];
  for (const copies of ["1", "2000"]) {
    await edit("copies", copies);
    times.push(await medianEdit(copies));
  }
  console.log(`| ${name} | ${times.join(" | ")} |`);
}

await open("calculator");
await edit("copies", "300");
await page.getByRole("button", { name: "PNG" }).click();
console.log(`\nWhile 301 PNG pages are being made: ${await medianEdit("busy")} ms`);
await browser.close();
await studio.stop();
