// My decks: what is kept in the browser, in a file and in a link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startStudio } from "../../.ci/browser.mjs";
import { built, drawing, visit } from "./visit.mjs";

async function deckNames(tab) {
  await tab.go("decks");
  await tab.sees("kept in this browser");
  return (await tab.page.locator(".own h3").allTextContents()).sort();
}

async function retitle(tab, title, heading = title) {
  await tab.field("Title").fill(title);
  await tab.page.locator("h1", { hasText: heading }).waitFor();
}

test("decks from one template are all kept, to copy, rename, delete and undo", async (context) => {
  const tab = await visit(context, { screen: "phone" });
  for (const title of ["One", "Two"]) {
    await tab.go("make");
    await tab.follow(/Six cards find any number/);
    await retitle(tab, title);
  }
  await tab.edit("set");
  assert.deepEqual(
    await deckNames(tab),
    ["One", "Two"],
    "a trick that is only looked at is not kept",
  );
  await tab.page.locator(".own img").nth(1).waitFor();
  await tab.press("Copy One");
  await tab.press("Rename One (copy)");
  await tab.page.keyboard.type("Three\n");
  await tab.page.waitForTimeout(500);
  await tab.press("Delete Two");
  await tab.sees("Deleted “Two”");
  await tab.press("Undo");
  await tab.page.waitForTimeout(500);
  await tab.press("Delete One");
  await tab.sees("Deleted “One”");
  await tab.page.reload();
  assert.deepEqual(await deckNames(tab), ["Three", "Two"]);
  await tab.press("Restore One");
  await tab.button("Delete One").waitFor();
  await tab.follow(/Three/);
  assert.equal(await tab.field("Title").inputValue(), "One");
  assert.equal((await tab.download()).name, "Three.pdf");
});

test("a reload straight after typing loses none of it", async (context) => {
  const tab = await visit(context);
  await tab.edit("set");
  await tab.field("Title").pressSequentially("Hello there my friend");
  await tab.page.reload();
  await tab.page.locator("h1:text-is('Hello there my friend')").waitFor();
});

test("two tabs never overwrite each other", async (context) => {
  const first = await visit(context);
  await first.edit("calculator");
  await retitle(first, "Shared");
  const second = await first.another();
  await second.page.goto(first.page.url());
  await second.verdictSays("Proved");
  await retitle(second, "Second");
  await retitle(first, "First", "(this tab)");
  await first.sees("changed in another tab");
  for (const [tab, title] of [
    [first, "First"],
    [second, "Second"],
  ]) {
    await tab.page.reload();
    assert.equal(await tab.field("Title").inputValue(), title);
  }
  await first.page.goto(second.page.url());
  await first.page.locator("h1:text('Second')").waitFor();
  await retitle(second, "Later");
  await first.page.evaluate(() => dispatchEvent(new Event("focus")));
  await first.page.locator("h1:text('Later')").waitFor();
});

test("a saved deck opens whole elsewhere, and the command line builds it", async (context) => {
  const tab = await visit(context);
  await tab.edit("calculator");
  await tab.pick("Add pictures…", drawing("cat"), drawing("dog"), drawing("pig"));
  await tab.pick(tab.page.locator('[id="card.back"] .picker button'), drawing("owl"));
  await tab.press("Print the backs too");
  await tab.page.getByRole("button", { name: "Remove", exact: true }).nth(2).click();
  await tab.verdictSays("all 2 items");
  const pdf = await tab.download();
  const saved = await tab.download("Save to a file");
  assert.ok(pdf.bytes.equals(built(saved)));
  assert.ok(!saved.bytes.includes("pig.svg"), "a picture that was removed does not travel");
  await tab.press("Share");
  await tab.sees("A link cannot hold");
  const elsewhere = await visit(context);
  await elsewhere.open(saved.name, saved.bytes);
  await elsewhere.verdictSays("all 2 items");
  assert.ok((await elsewhere.download()).bytes.equals(pdf.bytes));
});

test("a link holds its deck", async (context) => {
  const tab = await visit(context);
  await tab.edit("bracelet");
  await retitle(tab, "Zoë’s");
  await tab.press("Share");
  const link = await tab.field("Link").inputValue();
  const clicked = await visit(context);
  await clicked.page.goto(link);
  await clicked.page.locator("h1:text('Zoë’s')").waitFor();
  await clicked.page.reload();
  assert.deepEqual(await deckNames(clicked), ["Zoë’s"]);
  const pasted = await visit(context);
  for (const [text, outcome] of [
    [link.slice(0, -30), "cut short"],
    [link.replace(/^[^#]*/, "elsewhere"), "all 8 choices"],
  ]) {
    await pasted.go("decks");
    await pasted.press("Open a link…");
    await pasted.field("The link").fill(text);
    await pasted.press("Open");
    await pasted.sees(outcome);
  }
});

test("a browser that cannot keep decks says so, and all still works", async (context) => {
  const tab = await visit(context);
  await tab.page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await tab.edit("set");
  await tab.sees("cannot keep your decks");
  await retitle(tab, "Fleeting");
  assert.equal((await tab.download("Save to a file")).name, "Fleeting.trickpress");
  assert.deepEqual(await deckNames(tab), ["Fleeting"]);
  await tab.follow(/Fleeting/);
  await tab.follow("Practise");
  await tab.sees("Question 1 of 10");
});

/** As release 0.1 stored them. */
async function leaveOldDrafts(pictures) {
  const draft = (id, value) => localStorage.setItem(`draft:${id}`, JSON.stringify(value));
  const items = "Tom | cat.svg\nRex | dog.svg\nPolly";
  draft("calculator", {
    name: "calculator",
    text: "title = 'Pets'\n[calculator]",
    edits: [["calculator.items", items]],
  });
  draft("my set.toml", { name: "my set", text: "# Mine\n[set]", edits: [["set.take", "2"]] });
  draft("other", "another page's");
  const opening = indexedDB.open("trickpress");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("files", "readwrite");
  const files = Object.entries(pictures).map(([name, text]) => new File([text], name));
  transaction.objectStore("files").put(files, "calculator");
  transaction.objectStore("files").put(files, "birthday");
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

test("the drafts and uploads of release 0.1 appear, once", async (context) => {
  const studio = await startStudio();
  context.after(studio.stop);
  const tab = await visit(context, { address: studio.address });
  await tab.page.goto(`${studio.address}icon.svg`);
  const pictures = ["cat", "dog"].map((animal) => [
    `${animal}.svg`,
    String(drawing(animal).buffer),
  ]);
  await tab.page.evaluate(leaveOldDrafts, Object.fromEntries(pictures));
  await tab.go("decks");
  await tab.page.locator(".own img").nth(2).waitFor();
  assert.deepEqual(await deckNames(tab), ["Pets", "The Birthday Cards", "my set"]);
  await tab.follow(/Pets/);
  await tab.verdictSays("all 3 items");
  assert.equal(await tab.page.locator(".rows img").count(), 2);
  await tab.go("decks");
  await tab.follow(/my set/);
  await tab.verdictSays("all 10 choices");
  await tab.go("decks");
  await tab.press("Delete Pets");
  await tab.sees("Deleted");
  await tab.page.reload();
  assert.deepEqual(await deckNames(tab), ["The Birthday Cards", "my set"]);
  assert.deepEqual(await tab.page.evaluate(() => Object.keys(localStorage)), ["draft:other"]);
});
