// Drives the real page in Chromium. Run by .ci/run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, beforeEach, test } from "node:test";
import { accessibilityFaults, binary, startBrowser, startStudio } from "../../.ci/browser.mjs";

const folder = mkdtempSync(join(tmpdir(), "studio-"));
const browser = await startBrowser();
let studio = await startStudio();
let page, complaints;

const cli = (...words) => execFileSync(binary, words, { cwd: folder, encoding: "utf8" });
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const verdictSays = (words) => page.locator(".bar .verdict", { hasText: words }).waitFor();
const go = (place) => page.goto(`${studio.address}#${place}`);

async function download(name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(name)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function pick(button, name, bytes) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: bytes });
}

beforeEach(async () => {
  [page, complaints] = [await browser.newPage({ viewport: { width: 1280, height: 860 } }), []];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on(
    "request",
    (request) =>
      /^data:|^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) ||
      complaints.push(request.url()),
  );
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(complaints, []);
});

after(async () => {
  await browser.close();
  await studio.stop();
  rmSync(folder, { recursive: true });
});

test("choose, edit, hit an error, and download what the command line builds", async () => {
  await go("");
  await page.getByRole("link", { name: /Six cards find any number/ }).click();
  await verdictSays("Proved for all 63 numbers");
  await page.getByLabel("Numbers", { exact: true }).fill("1-5000");
  await page
    .locator('[id="calculator.range-error"]', { hasText: /limit of 4,096.*End the range at 4096/ })
    .waitFor();
  assert.equal(await page.locator(".sheets img").count(), 2, "the last good preview stays");
  assert.ok(await page.getByRole("button", { name: "Download PDF" }).isDisabled());
  await page.getByLabel("Numbers", { exact: true }).fill("1-31");
  await page.getByLabel("Paper", { exact: true }).selectOption("letter");
  await page.getByLabel("Copies").fill("3");
  await page.reload();
  await verdictSays("Proved for all 31 numbers");
  cli(
    "build",
    "calculator",
    "--set",
    "calculator.range=1-31",
    "--paper",
    "letter",
    "--copies",
    "3",
  );
  const pdf = await download("Download PDF");
  assert.equal(pdf.name, "calculator.pdf");
  assert.ok(pdf.bytes.equals(readFileSync(join(folder, "output/calculator.pdf"))));
  const zip = await download("SVG");
  writeFileSync(join(folder, zip.name), zip.bytes);
  assert.match(
    execFileSync("unzip", ["-t", join(folder, "calculator.zip")], { encoding: "utf8" }),
    /calculator-04\.svg +OK/,
  );
});

test("an opened deck keeps its comments, and its uploads outlast a reload and a restart", async () => {
  const text =
    '# Mine\r\ntitle = "<img src=x onerror=alert(1)>"\r\n[set]\r\n[print]\r\nSides = "fold" # no duplex\r\nmargin = "9mm"\r\n';
  await go("");
  await pick(
    page.getByRole("button", { name: "Open a deck file" }),
    "mine.toml",
    Buffer.from(`\ufeff${text}`, "utf16le"),
  );
  await verdictSays("all 31 choices");
  assert.equal(await page.locator("h1").textContent(), "<img src=x onerror=alert(1)>");
  await page.getByLabel("Sides", { exact: true }).selectOption("long-edge");
  await page.getByText("More settings").click();
  const owl = readFileSync(new URL("../../templates/pictures/owl.svg", import.meta.url));
  await pick(page.locator('.field:has([id="card.back"]) button'), "owl.svg", owl);
  await page.getByText("not the same upside down").waitFor();
  await studio.stop();
  studio = await startStudio(new URL(studio.address).port);
  const saved = await download("Deck file");
  assert.match(
    String(saved.bytes),
    /^# Mine\s+title.*Sides = "long-edge" # no duplex\s+margin = "9mm".*back = "owl.svg"/s,
  );
  writeFileSync(join(folder, "mine.toml"), saved.bytes);
  writeFileSync(join(folder, "owl.svg"), owl);
  cli("build", "mine");
  for (const step of ["restart", "reload"]) {
    assert.ok(
      (await download("Download PDF")).bytes.equals(readFileSync(join(folder, "output/mine.pdf"))),
      step,
    );
    await page.reload();
  }
});

test("a bracelet is rearranged by keyboard and by dragging, and mended by a button", async () => {
  await go("make/bracelet");
  for (const card of ["8♦", "4♦"]) await page.getByRole("button", { name: card }).press("Enter");
  await verdictSays("cannot work");
  assert.ok((await page.locator(".clash").count()) >= 2);
  await page.getByRole("button", { name: "8♦" }).dragTo(page.getByRole("button", { name: "4♦" }));
  await verdictSays("Proved for all 8 choices");
  await page.getByRole("textbox", { name: "Cards", exact: true }).fill("1, 2, 3, 4, 5, 6, 7, 8, 9");
  await verdictSays("cannot work");
  await press("Find a working order");
  await verdictSays("Proved for all 9 choices");
  assert.equal(await page.locator(".clash").count(), 0);
});

test("a performer who knows Hale's rule is right in every round", async () => {
  const [ranks, suits] = [
    "A 2 3 4 5 6 7 8 9 10 J Q K".split(" "),
    ["clubs", "diamonds", "hearts", "spades"],
  ];
  const read = (name) => ({
    rank: ranks.indexOf(name.split(" of ")[0]),
    suit: suits.indexOf(name.split(" of ")[1]),
  });
  await go("perform/five-card");
  for (let round = 0, hiddenAt = 3; round < 6; round++) {
    for (let card = 0; card < 5; card++)
      await page
        .locator(".pack button")
        .nth((round * 17 + card * (7 + 2 * round + (round === 3))) % 52)
        .click();
    await press("Shuffle and deal");
    const cards = page.locator(".row button");
    await cards.first().waitFor();
    const looks = await cards.evaluateAll((all) =>
      all.map((card) => card.outerHTML.replace(/Card \d/g, "")),
    );
    assert.equal(new Set(looks).size, 1, "nothing tells the hidden card from the rest");
    const turn = async (place) => (
      await cards.nth(place).click(),
      read(await cards.nth(place).locator("img").getAttribute("alt"))
    );
    const shown = [];
    for (const place of [4, 3, 2, 1, 0].filter((place) => place !== hiddenAt))
      shown.unshift(await turn(place));
    const sizes = shown.slice(1).map(({ rank, suit }) => rank * 4 + suit);
    const order = sizes.map((size) => "SML"[sizes.filter((other) => other < size).length]).join("");
    const named = {
      rank: (shown[0].rank + ["SML", "SLM", "MSL", "MLS", "LSM", "LMS"].indexOf(order) + 1) % 13,
      suit: shown[0].suit,
    };
    assert.deepEqual(await turn(hiddenAt), named);
    hiddenAt = named.rank % 5;
    await press("Again");
  }
});

test("the computer reads a mind", async () => {
  await go("perform/calculator");
  await press("I have one");
  for (let bit = 0; bit < 6; bit++) await press((37 >> bit) & 1 ? "Yes" : "No");
  assert.equal(await page.locator(".revealed").textContent(), "37");
});

test("practice marks answers and shows the working", async () => {
  await go("practise/four-card");
  const clue = await page.locator(".hand").getAttribute("aria-label");
  await page.getByLabel("Your answer").fill(cli("reveal", "four-card", ...clue.split(" ")));
  await page.keyboard.press("Enter");
  await page.getByText("✓ Right").waitFor();
  await page.getByLabel("Your part").selectOption("assistant");
  await page.getByText("You are dealt this hand").waitFor();
  await press("Check");
  await page.getByText(/ignal/).waitFor();
});

test("every view has labels and contrast, and fits a tablet", async () => {
  await page.setViewportSize({ width: 768, height: 1024 });
  const views = {
    make: ".fan img",
    "make/butler": ".sheets img",
    perform: ".fan img",
    "perform/five-card": ".pack",
    "perform/liar": ".spread",
    "practise/three-card": ".hand",
  };
  for (const [place, ready] of Object.entries(views)) {
    await go(place);
    await page.locator(ready).first().waitFor();
    await page
      .locator("details")
      .evaluateAll((all) => all.forEach((details) => (details.open = true)));
    assert.deepEqual(await accessibilityFaults(page), [], place);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 768, place);
  }
});
