// Every screen, at three sizes. With SCREENSHOTS set to a folder, it also leaves pictures there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS, accessibilityFaults } from "../../.ci/browser.mjs";
import { visit } from "./visit.mjs";

const TWENTY =
  "[bracelet]\norder = '1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20'\ntake = 'any'";

async function choose(tab, ...cards) {
  for (const card of cards) await tab.press(card);
  await tab.press("Shuffle and deal");
}

/** Each leads to a screen, and gives what must be there before it is looked at. */
const JOURNEY = {
  gallery: async (tab) => (await tab.go("make"), ".fan img"),
  "no-decks": async (tab) => (await tab.go("decks"), ".empty"),
  editor: async (tab) => (await tab.edit("calculator"), ".unprinted img[src^=data]"),
  sheets: async (tab) => (await tab.press("Sheets"), "figcaption:text('Page 1')"),
  fault: async (tab) => (await tab.field("Numbers").fill("1 to 9000"), ".field .fault"),
  names: async (tab) => {
    await tab.edit("animals");
    await tab.field("Name 3").fill("cat");
    return ".rows .fault";
  },
  "picture-choice": async (tab) => (await tab.press("Picture"), ".built-in img"),
  columns: async (tab) => {
    await tab.edit("set");
    await tab.touch(tab.page.getByText("A copy for each guest"));
    const buffer = Buffer.from("Surname,First name\nBaker,Sam\nKing,Ada\nTuring,Sam");
    await tab.pick("Add from a file…", { name: "class.csv", buffer });
    return ".options";
  },
  guests: async (tab) => (await tab.press(/^First name and Surname/), ".unpictured input"),
  show: async (tab) => (await tab.edit("show"), ".act"),
  "new-act": async (tab) => (await tab.press("Add a trick…"), "dialog"),
  "act-choice": async (tab) => (await tab.go("perform/show"), ".options"),
  bracelet: async (tab) => (await tab.edit("bracelet"), ".total"),
  "large-bracelet": async (tab) => (await tab.open("twenty.toml", TWENTY), ".track"),
  "not-ready": async (tab) => (await tab.follow("Practise"), "h1:text('not ready')"),
  "damaged-file": async (tab) => (await tab.open("x.toml", "[calculator]\nrnage = 9"), ".source"),
  "my-decks": async (tab) => {
    await tab.edit("set");
    await tab.field("Title").fill("Grandad’s Cards");
    await tab.go("decks");
    return ".own img";
  },
  lobby: async (tab) => (await tab.go("perform"), ".fan img"),
  "think-of-one": async (tab) => (await tab.go("perform/animals"), ".spread img"),
  question: async (tab) => (await tab.press("I have one"), ".single img"),
  revelation: async (tab) => {
    for (const reply of ["Yes", "Yes", "No", "No"]) await tab.press(reply);
    return ".revealed img";
  },
  total: async (tab) => (await tab.go("perform/bracelet"), ".keypad"),
  "revealed-cards": async (tab) => {
    for (const key of ["1", "7", "Read my mind"]) await tab.press(key);
    return ".revealed-cards img";
  },
  briefing: async (tab) => (await tab.go("perform/five-card"), ".briefing"),
  pack: async (tab) => (await tab.press("Begin the show"), ".pack"),
  row: async (tab) => {
    await choose(tab, "A of clubs", "4 of clubs", "Q of hearts", "9 of spades", "K of spades");
    await tab.press("Card 2, face down");
    return ".turned";
  },
  "turned-row": async (tab) => {
    await tab.go("perform/three-card");
    await tab.press("Begin the show");
    await choose(tab, "2 of clubs", "J of clubs", "7 of spades");
    return ".apart";
  },
  cut: async (tab) => (
    await tab.go("perform/de-bruijn"),
    await tab.press("Begin the show"),
    ".packets"
  ),
  colours: async (tab) => (await tab.press("Cut here"), ".row"),
  "practise-digits": async (tab) => (await tab.go("practise/liar"), ".keypad"),
  "practise-names": async (tab) => (await tab.go("practise/animals"), ".names img"),
  "practise-cards": async (tab) => (await tab.go("practise/five-card"), ".pack"),
  "practise-verdict": async (tab) => {
    await tab.press("A of clubs");
    await tab.press("Check");
    return ".outcome";
  },
};

function layoutFaults() {
  const width = document.documentElement.clientWidth;
  const faults = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
  for (const control of document.querySelectorAll("button, a, input, select")) {
    const { width: across, height, right } = control.getBoundingClientRect();
    const isInText = control.matches(".stage a:not(.button), .verdict button, [type=checkbox]");
    if (across > 0 && (right > width + 1 || (!isInText && Math.min(across, height) < 32)))
      faults.push(`${control.outerHTML.slice(0, 90)} is ${across} × ${height}, ending at ${right}`);
  }
  const row = [...document.querySelectorAll(".row:not(.apart) .card:not(.sideways)")];
  if (new Set(row.map((card) => card.offsetTop)).size > 1) faults.push("the row wraps");
  if (document.querySelector(".bar")?.offsetHeight > innerHeight / 9)
    faults.push("the bar is tall");
  if (/`|TOML/.test(document.body.innerText)) faults.push("it shows markup");
  return faults;
}

for (const screen of Object.keys(SCREENS)) {
  test(`every screen is accessible, and fits a ${screen}`, async (context) => {
    const tab = await visit(context, { screen, reducedMotion: "reduce" });
    const faults = [];
    for (const [name, arrive] of Object.entries(JOURNEY)) {
      await tab.page
        .locator(await arrive(tab))
        .first()
        .waitFor();
      if (process.env.SCREENSHOTS) {
        await tab.page.waitForTimeout(900);
        await tab.page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen}-${name}.png` });
      }
      await tab.page
        .locator("details")
        .evaluateAll((all) => all.forEach((one) => (one.open = true)));
      const found = [
        ...(await accessibilityFaults(tab.page)),
        ...(await tab.page.evaluate(layoutFaults)),
      ];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}
