// The one file in Firefox and in WebKit, through WebDriver. WebKit needs a display, such as xvfb-run's.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Builder, By, ONE_FILE, binary, firefox, onPath, until } from "../../.ci/browser.mjs";

const folder = mkdtempSync(join(tmpdir(), "studio-"));
after(() => rmSync(folder, { recursive: true }));

async function unusedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** With nothing behind it, a proxy turns the network off. */
async function deadProxy() {
  const address = `127.0.0.1:${await unusedPort()}`;
  return { proxyType: "manual", httpProxy: address, sslProxy: address };
}

const STARTERS = {
  async Firefox() {
    const options = new firefox.Options()
      .setBinary(onPath("firefox-esr"))
      .addArguments("-headless");
    options.setPreference("intl.accept_languages", "en-GB").setProxy(await deadProxy());
    const service = new firefox.ServiceBuilder(onPath("geckodriver"));
    const driver = await new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(options)
      .setFirefoxService(service)
      .build();
    return { driver, stop: () => driver.quit() };
  },
  async WebKit() {
    const port = await unusedPort();
    const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    const isUp = () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false);
    while (!(await isUp())) await new Promise((resolve) => setTimeout(resolve, 100));
    const wanted = { browserName: "MiniBrowser", proxy: await deadProxy() };
    const builder = new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(wanted);
    const driver = await builder.build().catch((error) => {
      server.kill();
      throw error;
    });
    return { driver, stop: () => driver.quit().finally(() => server.kill()) };
  },
};

/** Runs in the page: keeps the next download there, and gives it as base64. */
function catchDownload(selector, done) {
  const create = URL.createObjectURL;
  let file;
  URL.createObjectURL = (blob) => create((file = blob));
  HTMLAnchorElement.prototype.click = () => {
    const reader = new FileReader();
    reader.onload = () => done(reader.result.split(",")[1]);
    reader.readAsDataURL(file);
  };
  document.querySelector(selector).click();
}

for (const [name, start] of Object.entries(STARTERS)) {
  describe(name, () => {
    let driver, stop;
    before(async () => ({ driver, stop } = await start()));
    after(() => stop());

    const find = (path) => driver.wait(until.elementLocated(By.xpath(path)), 30_000, path);
    const sees = (words) => find(`//main//*[contains(text(), "${words}")]`);
    async function press(words) {
      const target = await find(
        `//main//*[self::button or self::a][not(@aria-disabled)][not(@disabled)][.="${words}" or @aria-label="${words}"]`,
      );
      await driver.executeScript((element) => element.scrollIntoView({ block: "center" }), target);
      await target.click();
    }
    async function go(place) {
      await driver.get("about:blank");
      await driver.get(`${ONE_FILE}#${place}`);
    }

    test("every template's PDF is the command line's", async () => {
      await go("make");
      await sees("Six cards find any number");
      const places = await driver.executeScript(() =>
        [...document.querySelectorAll(".tile")].map((tile) => tile.hash),
      );
      assert.ok(places.length >= 22);
      // A show is a zip, and has a test of its own.
      const templates = places.map((place) => place.split("/")[1]);
      for (const template of templates.filter((name) => name !== "show")) {
        await go(`make/${template}`);
        await sees("Proved for");
        const paper = await driver.executeScript(
          () => document.getElementById("print.paper").value,
        );
        const pdf = await driver.executeAsyncScript(catchDownload, ".bar .offer");
        execFileSync(binary, ["build", template, "--paper", paper, "-o", "built.pdf"], {
          cwd: folder,
        });
        assert.ok(
          Buffer.from(pdf, "base64").equals(readFileSync(join(folder, "built.pdf"))),
          template,
        );
      }
    });

    test("a deck with pictures is kept through a reload, performed and practised", async () => {
      await go("make/calculator");
      const picker = await find('//*[@id="calculator.items"]//input[@type="file"][@multiple]');
      for (const [place, animal] of ["cat", "dog", "owl"].entries()) {
        await picker.sendKeys(
          fileURLToPath(new URL(`../../templates/pictures/${animal}.svg`, import.meta.url)),
        );
        await find(`//ol/li[${place + 1}]`);
      }
      await sees("all 3 items");
      await driver.navigate().refresh();
      await sees("all 3 items");
      assert.equal(await driver.findElement(By.id("unkept")).isDisplayed(), false);
      for (const step of ["Perform", "I have one", "No"]) await press(step);
      await sees("Card 2 of 2");
      await press("Yes");
      await find('//*[@class="revealed"][img][p="dog"]');
      await go("practise/animals");
      for (const step of ["owl", "Check", "Next"]) await press(step);
      await sees("Question 2 of 10");
    });
  });
}
