// A visit to the studio in Chromium, as the tests make it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { ONE_FILE, SCREENS, binary, startBrowser } from "../../.ci/browser.mjs";

export const folder = mkdtempSync(join(tmpdir(), "studio-"));
const browser = await startBrowser();

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const cli = (...words) => execFileSync(binary, words, { cwd: folder, encoding: "utf8" });

/** The command line's PDF of a deck: a template's name, or a download. */
export function built(deck, ...options) {
  if (deck.bytes) writeFileSync(join(folder, deck.name), deck.bytes);
  cli("build", deck.name ?? deck, "-o", "built.pdf", ...options);
  return readFileSync(join(folder, "built.pdf"));
}

export const drawing = (animal, name = `${animal}.svg`) => ({
  name,
  buffer: readFileSync(new URL(`../../templates/pictures/${animal}.svg`, import.meta.url)),
});

/** One tab. */
export class Tab {
  constructor(page, address, isTouched) {
    Object.assign(this, { page, address, isTouched });
  }

  go = (place) => this.page.goto(`${this.address}#${place}`);
  touch = (target) => (this.isTouched ? target.tap() : target.click());
  button = (name) => this.page.getByRole("button", { name, exact: true }).first();
  press = (name) => this.touch(this.button(name));
  follow = (name) => this.touch(this.page.locator("main").getByRole("link", { name }).first());
  field = (label) => this.page.getByLabel(label, { exact: true });
  sees = (words) => this.page.getByText(words).filter({ visible: true }).first().waitFor();
  verdictSays = (words) => this.page.locator(".bar .verdict", { hasText: words }).waitFor();
  names = () => this.page.locator(".rows input").evaluateAll((all) => all.map((one) => one.value));

  async edit(template) {
    await this.go(`make/${template}`);
    await this.verdictSays("Proved");
  }

  async download(button = /^Download/) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  async pick(button, ...files) {
    const target = typeof button === "string" ? this.button(button) : button;
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.touch(target),
    ]);
    await chooser.setFiles(
      files.map((file) => ({ mimeType: "application/octet-stream", ...file })),
    );
  }

  async open(name, contents) {
    await this.go("decks");
    await this.pick("Open a saved deck…", { name, buffer: Buffer.from(contents) });
  }

  async another() {
    return new Tab(await this.page.context().newPage(), this.address, this.isTouched);
  }
}

/**
 * A fresh browser profile, which ends with the test. The test fails if the page throws, or asks for
 * anything but itself.
 */
export async function visit(test, { address = ONE_FILE, screen = "desk", ...options } = {}) {
  const offline = address === ONE_FILE;
  const context = await browser.newContext({
    locale: "en-GB",
    offline,
    ...SCREENS[screen],
    ...options,
  });
  const complaints = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (thrown) => complaints.push(thrown.error().stack));
  context.on(
    "console",
    (line) => /Security Policy/.test(line.text()) && complaints.push(line.text()),
  );
  context.on("request", (request) => {
    const isOwn = ["data:", "blob:", address].some((start) => request.url().startsWith(start));
    if (!isOwn) complaints.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  return new Tab(await context.newPage(), address, screen !== "desk");
}
