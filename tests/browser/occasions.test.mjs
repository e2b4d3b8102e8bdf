// Named copies from a class list, shows, and the files for shops and cutters.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { built, cli, drawing, folder, visit } from "./visit.mjs";

const sets = (...settings) => settings.flatMap((one) => ["--set", one]);

function listing(zip) {
  writeFileSync(join(folder, "files.zip"), zip.bytes);
  return execFileSync("unzip", ["-Z1", "files.zip"], { cwd: folder, encoding: "utf8" });
}

test("on a phone: a register gives a named copy for each, and only the names are kept", async (context) => {
  const tab = await visit(context, { screen: "phone" });
  await tab.edit("calculator");
  await tab.touch(tab.page.getByText("A copy for each guest"));
  const register =
    "Class 4B;;\nSurname;First name;Born\nKing;Ada;2015\nBaker;Sam;2015\nTuring;Sam;2016";
  const names = tab.page.locator('.field:has([id="names"])');
  const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(register) };
  await names.locator("input[type=file]").setInputFiles(file);
  await tab.page.getByText("Sam is there twice").waitFor();
  await tab.press(/^First name and Surname/);
  await tab.field("Title").fill("For {name}");
  await tab.verdictSays("Proved");
  await tab.page.reload();
  await tab.verdictSays("Proved");
  const settings = sets("names=Ada King,Sam Baker,Sam Turing", "title=For {name}");
  assert.ok((await tab.download()).bytes.equals(built("calculator", ...settings)));
  assert.ok(!(await tab.download("Save to a file")).bytes.includes("class.csv"));
});

test("a show takes one of My decks with its pictures, is saved whole, and is performed an act at a time", async (context) => {
  const tab = await visit(context);
  await tab.edit("calculator");
  await tab.pick("Add pictures…", drawing("cat"), drawing("dog"), drawing("fox"));
  await tab.field("Title").fill("My pets, and me");
  await tab.page.locator("h1", { hasText: "My pets" }).waitFor();
  await tab.edit("show");
  await tab.press("Add a trick…");
  await tab.press("My pets, and me");
  await tab.verdictSays("all 3 items");
  await tab.page.getByRole("button", { name: "Move up" }).nth(3).click();
  await tab.verdictSays("all 3 items; all 120");
  assert.match(listing(await tab.download()), /Wonders\.pdf\n.*Wonders-booklet\.pdf/);
  writeFileSync(join(folder, "set.trickpress"), (await tab.download("Save to a file")).bytes);
  assert.match(cli("reveal", "set.trickpress", "--act", "3", "2"), /^dog/);
  await tab.page.locator(".deck-head").getByRole("link", { name: "Perform" }).click();
  await tab.follow("3. My pets, and me");
  await tab.page.locator(".billing", { hasText: "My pets" }).waitFor();
  await tab.page.locator(".stage img").first().waitFor();
});

test("a cutter or a copy shop is chosen in the form, which says what to do", async (context) => {
  const tab = await visit(context);
  await tab.edit("windows");
  await tab.page.getByText("Shops and cutting machines").click();
  const choose = (key, value) => tab.page.locator(`[id="print.${key}"]`).selectOption(value);
  await choose("cutter", "cricut");
  await tab.page.getByText("set its width to").waitFor();
  assert.match(listing(await tab.download()), /-01\.png/);
  await choose("cutter", "silhouette");
  await tab.page.getByText("As-Is").waitFor();
  assert.match(listing(await tab.download()), /-cut-01\.dxf/);
  await choose("cutter", "");
  await choose("order", "cut-and-stack");
  await tab.page.getByText("Tell the shop").waitFor();
});
