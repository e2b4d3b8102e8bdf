// Performing and practising.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, drawing, visit } from "./visit.mjs";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const ORDERS = ["SML", "SLM", "MSL", "MLS", "LSM", "LMS"];

/** Two taps on one spot, whatever has come there by the second. */
async function tapTwice(tab, name) {
  await tab.button(name).tap({ trial: true });
  const { x, y, width, height } = await tab.button(name).boundingBox();
  for (const wait of [0, 50]) {
    await tab.page.waitForTimeout(wait);
    await tab.page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}

const typed = (spoken) => spoken.replace(/ of (.).*/, (_, suit) => suit.toUpperCase());

test("Hale's rule holds with the deck's own conventions, through reloads and double taps", async (context) => {
  const tab = await visit(context, { screen: "phone" });
  const suits = ["spades", "hearts", "clubs", "diamonds"];
  await tab.open("ours.toml", "[cheney]\nsuit_order = 'SHCD'\nsort = 'suit'");
  await tab.verdictSays("Proved");
  await tab.follow("Perform");
  await tab.press("Begin the show");
  const cards = tab.page.locator(".row button");
  const turn = async (place) => {
    await cards.nth(place).tap();
    const [rank, suit] = (await cards.nth(place).locator("img").getAttribute("alt")).split(" of ");
    return { rank: RANKS.indexOf(rank), suit: suits.indexOf(suit) };
  };
  for (let round = 1, hiddenAt = 3; round <= 4; round++) {
    await tab.sees(`Round ${round}`);
    for (let card = 0; card < 5; card++)
      await tab.page
        .locator(".pack button")
        .nth(((round * 17 + card * (5 + 2 * round)) % 52) + Number(round === 4 && card === 4))
        .tap();
    await tapTwice(tab, "Shuffle and deal");
    await cards.first().waitFor();
    await tab.page.reload();
    await cards.first().waitFor();
    const looks = await cards.evaluateAll((all) =>
      all.map((card) => card.outerHTML.replace(/Card \d/, "")),
    );
    assert.equal(new Set(looks).size, 1, "nothing tells the hidden card from the rest");
    const shown = [];
    for (const place of [0, 1, 2, 3, 4].filter((place) => place !== hiddenAt))
      shown.push(await turn(place));
    const sizes = shown.slice(1).map(({ rank, suit }) => suit * 13 + rank);
    const order = sizes.map((size) => "SML"[sizes.filter((other) => other < size).length]).join("");
    const named = { rank: (shown[0].rank + ORDERS.indexOf(order) + 1) % 13, suit: shown[0].suit };
    assert.deepEqual(await turn(hiddenAt), named);
    hiddenAt = named.rank % 5;
    await tapTwice(tab, "Next round");
  }
});

test("the pack is one stop for Tab, and the arrow keys move within it", async (context) => {
  const tab = await visit(context);
  await tab.go("perform/five-card");
  await tab.press("Begin the show");
  await tab.button("A of clubs").click({ trial: true });
  const keys = [
    "Tab",
    "Space",
    "ArrowDown",
    "Space",
    "ArrowRight",
    "Enter",
    "End",
    "Space",
    "ArrowUp",
    "Space",
  ];
  for (const key of [...keys, "Tab", "Enter"]) await tab.page.keyboard.press(key);
  await tab.sees("Your cards");
  await tab.press("‹ Back");
  await tab.sees("5 of 5 chosen");
  const chosen = await tab.page
    .locator("[aria-pressed=true]")
    .evaluateAll((all) => all.map((card) => card.ariaLabel));
  assert.deepEqual(chosen.map(typed), ["AC", "AD", "2D", "KH", "KS"]);
});

test("the computer reads a mind with the user's own pictures, and can go back", async (context) => {
  const tab = await visit(context, { screen: "phone" });
  await tab.edit("calculator");
  await tab.pick(
    "Add pictures…",
    ...["cat", "dog", "pig", "owl", "fox"].map((animal) => drawing(animal)),
  );
  await tab.field("Name 5").fill("Mr Fox");
  await tab.follow("Perform");
  await tab.press("I have one");
  await tapTwice(tab, "No");
  await tab.sees("Card 2 of 3");
  await tab.press("‹ Back");
  for (let card = 1; card <= 3; card++) {
    await tab.sees(`Card ${card} of 3`);
    await tab.page.reload();
    const shows = await tab.page.locator(".single img").getAttribute("alt");
    await tapTwice(tab, shows.includes("Mr Fox") ? "Yes" : "No");
  }
  await tab.page.locator(".revealed:has(img)", { hasText: "Mr Fox" }).waitFor();
  await tab.press("Again");
  for (const reply of ["I have one", "No", "No", "No"]) await tab.press(reply);
  await tab.sees("Your thoughts are clouded");
  await tab.follow("Leave");
  await tab.follow(/Changed/);
  await tab.button("I have one").waitFor();
});

test("a stack is cut, and the card after the bottom one is on top", async (context) => {
  const tab = await visit(context);
  await tab.go("perform/eight-kings");
  for (const step of ["Begin the show", "Cut here", "Card 2, face down"]) await tab.press(step);
  const [bottom, top] = await tab.page
    .locator(".row img")
    .evaluateAll((all) => all.map((card) => card.alt));
  assert.equal(cli("reveal", "eight-kings", typed(bottom)).trim(), typed(top));
});

test("practice takes taps or typing, asks again for what it cannot read, and keeps its score", async (context) => {
  const tab = await visit(context, { screen: "phone" });
  await tab.go("practise/si-stebbins");
  const spoken = (card) =>
    card.replace(
      /.$/,
      (suit) => ` of ${{ C: "clubs", D: "diamonds", H: "hearts", S: "spades" }[suit]}`,
    );
  for (let round = 1; round <= 10; round++) {
    await tab.sees(`Question ${round} of 10`);
    const glimpsed = await tab.page.locator(".hand .little").getAttribute("aria-label");
    const answer = spoken(cli("reveal", "si-stebbins", typed(glimpsed)).trim());
    if (round === 1) {
      await tab.press("Check");
      await tab.sees("There is no answer yet");
    }
    if (round === 2) await tab.field("Your answer").fill(answer);
    else await tab.press(round === 3 ? glimpsed : answer);
    await tapTwice(tab, "Check");
    if (round === 4)
      await tab.page
        .locator(".outcome")
        .waitFor()
        .then(() => tab.page.reload());
    await tab.sees(round === 3 ? "It is" : "✓ Right");
    await tab.press("Next");
  }
  await tab.sees("9 of 10 right");
});

test("an assistant's row is tapped, with cards face down and sideways", async (context) => {
  const tab = await visit(context);
  await tab.go("practise/three-card");
  await tab.page.getByLabel("Your part").selectOption("assistant");
  for (let round = 1; round <= 4; round++) {
    await tab.page
      .locator(".steps", { hasText: new RegExp(`Question ${round} .*dealt`) })
      .waitFor();
    const hand = await tab.page
      .locator(".hand .little")
      .evaluateAll((all) => all.map((card) => card.ariaLabel));
    for (const word of cli("encode", "three-card", ...hand.map(typed))
      .split("\n")[0]
      .split(" ")) {
      await tab.press(
        hand.find((card) => typed(card) === word.replace("-", "")) ?? "A card face down",
      );
      if (word.endsWith("-")) await tab.press("Turn the last sideways");
    }
    await tab.press("Check");
    await tab.sees("✓ Right");
    await tab.press("Next");
  }
});

test("practice straight after an edit has the edited deck, or leads back to its fault", async (context) => {
  const tab = await visit(context);
  await tab.edit("bracelet");
  await tab.field("Cards taken").fill("2");
  await tab.follow("Practise");
  await tab.follow("Mend it");
  await tab.page.getByRole("textbox", { name: "Cards", exact: true }).fill("100, 200, 400");
  await tab.follow("Practise");
  assert.match(await tab.page.locator(".given").textContent(), /^[356]00$/);
});
