// Making a deck, in the one file and in the served page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { ONE_FILE, startStudio } from "../../.ci/browser.mjs";
import { built, drawing, folder, visit } from "./visit.mjs";

let studio = await startStudio();
after(() => studio.stop());

const faultAt = (tab, key) => tab.page.locator(`.field:has([id="${key}"]) .fault`);

for (const [transport, address] of Object.entries({
  "one file": ONE_FILE,
  served: studio.address,
})) {
  describe(transport, () => {
    test("every template's PDF is the command line's", async (context) => {
      const tab = await visit(context, { address });
      await tab.go("");
      await tab.page.locator(".tile").first().waitFor();
      const places = await tab.page
        .locator(".tile")
        .evaluateAll((all) => all.map((tile) => tile.hash));
      assert.ok(places.length >= 22);
      // A show is a zip, and has a test of its own.
      const templates = places.map((place) => place.split("/")[1]);
      for (const template of templates.filter((name) => name !== "show")) {
        await tab.page.goto("about:blank");
        await tab.edit(template);
        assert.ok((await tab.download()).bytes.equals(built(template)), template);
      }
    });

    test("on a phone: choose, edit, mend a fault by its button, reload and download", async (context) => {
      const tab = await visit(context, { address, screen: "phone" });
      await tab.go("");
      await tab.follow(/Six cards find any number/);
      await tab.field("Numbers").fill("range = [1, 31]");
      await tab.verdictSays("all 31 numbers");
      await tab.touch(tab.page.getByText("Cutting and margins"));
      await tab.field("Margin").fill("90 mm");
      await faultAt(tab, "print.margin").waitFor();
      assert.equal(await tab.page.locator(".stale img").count(), 2, "the old preview is dimmed");
      assert.ok(await tab.button(/^Download/).isDisabled());
      await tab.press("Change “Margin” to 7mm");
      await tab.verdictSays("Proved");
      assert.equal(await tab.page.locator(".fault, .stale").count(), 0);
      await tab.field("Name on the back").fill("Jo");
      await tab.press("Change “Sides” to Two sides");
      await tab.touch(tab.page.getByRole("radio", { name: "Cracker" }));
      await tab.field("Title").fill("Jo’s: trick?");
      await tab.page.locator("h1", { hasText: "Jo’s" }).waitFor();
      await tab.page.reload();
      await tab.verdictSays("all 31 numbers");
      const pdf = await tab.download();
      const settings = [
        "calculator.range=1-31",
        "card.back_text=Jo",
        "card.theme=cracker",
        "print.sides=long-edge",
        "title=Jo’s: trick?",
      ];
      assert.equal(pdf.name, "Jo’s trick.pdf");
      assert.ok(
        pdf.bytes.equals(built("calculator", ...settings.flatMap((one) => ["--set", one]))),
      );
    });

    test("a download shows its progress, and stops when it is cancelled or another starts", async (context) => {
      const tab = await visit(context, { address });
      const arrived = [];
      tab.page.on("download", (file) => arrived.push(file.suggestedFilename()));
      await tab.edit("calculator");
      await tab.field("Copies").fill("400");
      await tab.sees("357 pages");
      for (const stop of [() => tab.press("Cancel"), () => tab.download()]) {
        await tab.press("Other kinds of file");
        await tab.press(/PNG files/);
        await tab.page.locator("progress[value]").waitFor();
        await tab.field("Numbers").fill(`1 to ${40 + arrived.length}`);
        await tab.verdictSays("all 40 numbers");
        await stop();
        await tab.page.locator("progress").waitFor({ state: "detached" });
      }
      assert.deepEqual(arrived, ["The Mystery Calculator.pdf"]);
    });
  });
}

test("a list is pasted, reordered and undone, and two pictures of one name stay two", async (context) => {
  const tab = await visit(context);
  await tab.edit("calculator");
  await tab.press("Paste a list…");
  await tab.page.keyboard.insertText("• Ada\n• Bo\n• Cleo");
  await tab.press("Add them");
  await tab.verdictSays("all 3 items");
  await tab.press("Move down");
  await tab.pick("Add pictures…", drawing("cat", "image.svg"));
  await tab.verdictSays("all 4 items");
  await tab.pick("Add pictures…", drawing("dog", "image.svg"));
  await tab.verdictSays("all 5 items");
  assert.deepEqual(await tab.names(), ["Bo", "Ada", "Cleo", "image", "image (2)"]);
  await tab.pick("Add pictures…", { name: "broken.jpg", buffer: Buffer.from("not a picture") });
  await tab.page.locator(".rows li:last-child .fault", { hasText: "broken.jpg" }).waitFor();
  await tab.press("Undo my last change");
  await tab.verdictSays("all 5 items");
  await tab.press("Remove all");
  await tab.verdictSays("all 63 numbers");
  await tab.press("Undo");
  await tab.verdictSays("all 5 items");
  await tab.press("Remove all");
  await tab.press("Add a name");
  await tab.page.keyboard.type("Di, Ed\n");
  await tab.field("Name 3").waitFor();
  await tab.page.keyboard.type("Flo");
  await tab.verdictSays("all 3 items");
});

test("a paste replaces what is selected, columns are asked about, and a double tap removes one name", async (context) => {
  const tab = await visit(context);
  const pasteOver = async (row, text) => {
    await tab.field(`Name ${row}`).selectText();
    await tab.field(`Name ${row}`).evaluate((input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, text);
  };
  await tab.edit("animals");
  await pasteOver(1, "Ann\nBob\nCy");
  await tab.verdictSays("all 17 items");
  await pasteOver(2, "Jo\tSmith\nAl\tLee");
  await tab.press("One name in each row");
  await tab.verdictSays("all 18 items");
  await tab.button("Remove").dblclick();
  await tab.verdictSays("all 17 items");
  assert.deepEqual((await tab.names()).slice(0, 4), ["Jo Smith", "Al Lee", "Cy", "dog"]);
});

test("the keyboard keeps its place when a mend's button goes", async (context) => {
  const tab = await visit(context);
  await tab.edit("calculator");
  await tab.field("Copies").fill("0");
  await tab.button("Change “Copies” to 1").press("Enter");
  await tab.page.locator(".field:focus #copies").waitFor();
});

test("a damaged file shows its line and a way on, and its text stays text", async (context) => {
  const tab = await visit(context);
  const text = 'title = "<img src=x onerror=alert(1)>"\r\n[calculator]\r\nrnage = [1, 9]\r\n';
  await tab.open("mine.toml", Buffer.from(`\ufeff${text}`, "utf16le"));
  await tab.sees("Line 3: rnage");
  await tab.press("Spell it “range”");
  await tab.verdictSays("all 9 numbers");
  assert.equal(await tab.page.locator("h1").textContent(), "<img src=x onerror=alert(1)>");
  await tab.open("mine.toml", "[calculator\n");
  await tab.sees("Line 1:");
  await tab.page.locator(".source").fill("[calculator]\n");
  await tab.verdictSays("all 63 numbers");
});

test("a deck file's pictures are asked for, and do not double its list", async (context) => {
  const tab = await visit(context);
  await tab.open(
    "pets.toml",
    "calculator.items = [{name='Tom', image='pics/Cat.svg'}, {name='Rex', image='dog.svg'}]",
  );
  await tab.sees("Cat.svg, dog.svg");
  await tab.pick("Add the missing files…", drawing("dog"), drawing("cat"));
  await tab.verdictSays("all 2 items");
  assert.deepEqual(await tab.names(), ["Tom", "Rex"]);
  assert.equal(await tab.page.locator(".rows img").count(), 2);
  await tab.page.reload();
  await tab.verdictSays("all 2 items");
});

test("with a shop, the button says what comes", async (context) => {
  const tab = await visit(context);
  await tab.edit("set");
  await tab.page.getByText("Shops and cutting machines").click();
  await tab.field("Card shop").selectOption({ label: "MakePlayingCards" });
  await tab.sees("12 PNG files and 1 PDF file, for MakePlayingCards");
  assert.ok(await tab.page.getByText("Fronts only").isHidden());
  const zip = await tab.download(/^Download ZIP/);
  writeFileSync(join(folder, zip.name), zip.bytes);
  const tested = execFileSync("unzip", ["-t", join(folder, zip.name)], { encoding: "utf8" });
  assert.match(tested, /The Telltale Total-back-06\.png +OK/);
});

test("paper starts as Letter where that is used", async (context) => {
  const tab = await visit(context, { locale: "en-US" });
  await tab.edit("set");
  assert.ok((await tab.download()).bytes.equals(built("set", "--paper", "letter")));
});

test("the preview is drawn finer when it is zoomed", async (context) => {
  const tab = await visit(context);
  await tab.edit("calculator");
  const width = () =>
    tab.page
      .locator(".figures img")
      .first()
      .evaluate((image) => image.naturalWidth);
  const before = await width();
  await tab.press("Zoom in");
  await tab.page.waitForFunction(
    (least) => document.querySelector(".figures img").naturalWidth > least,
    1.4 * before,
  );
});

test("a bracelet is rearranged by keyboard and by dragging, and mended by a button", async (context) => {
  const tab = await visit(context);
  await tab.edit("bracelet");
  await tab.button("8 of diamonds").focus();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"])
    await tab.page.keyboard.press(key);
  await tab.verdictSays("cannot work");
  await tab.button("8 of diamonds").dragTo(tab.button("4 of diamonds"));
  await tab.verdictSays("all 8 choices");
  assert.equal(await tab.button("Find a working order").count(), 0);
  await tab.page
    .getByRole("textbox", { name: "Cards", exact: true })
    .fill("1, 2, 3, 4, 5, 6, 7, 8, 9");
  await tab.press("Find a working order");
  await tab.verdictSays("all 9 choices");
  assert.equal(await tab.page.locator(".clash, .fault").count(), 0);
  await tab.press("Undo");
  await tab.verdictSays("cannot work");
});

test("a module that crashes gives a message and a fresh worker, and loses nothing", async (context) => {
  const tab = await visit(context);
  await tab.edit("calculator");
  await tab.pick("Add pictures…", drawing("cat"), drawing("dog"));
  await tab.verdictSays("all 2 items");
  await tab.page.locator(".strip button:nth-child(4):last-child").waitFor();
  // As when memory runs out: the call throws, from inside the worker.
  const [worker] = tab.page.workers();
  await worker.evaluate(() => {
    TextEncoder.prototype.encode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await tab.field("Title").fill("After");
  await tab.sees("Your deck is safe");
  await tab.press("Try again");
  await tab.page.locator("h1:text('After')").waitFor();
  await tab.verdictSays("all 2 items");
  assert.ok(!tab.page.workers().includes(worker));
});

test("while the server is stopped nothing old is saved, and nothing is lost", async (context) => {
  const tab = await visit(context, { address: studio.address });
  await tab.edit("calculator");
  await tab.pick("Add pictures…", drawing("cat"), drawing("dog"));
  await tab.verdictSays("all 2 items");
  await studio.stop();
  await tab.field("Title").fill("Newer");
  await tab.verdictSays("not running");
  await tab.press("Save to a file");
  await tab.page.locator(".deck-head .fault", { hasText: "not running" }).waitFor();
  studio = await startStudio(new URL(studio.address).port);
  const saved = await tab.download("Save to a file");
  assert.equal(saved.name, "Newer.trickpress");
  assert.ok((await tab.download()).bytes.equals(built(saved)));
});
