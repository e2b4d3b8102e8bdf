// Starts the studio and browsers, for the browser tests, the benchmark and the screenshots.

import axe from "axe-core";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";

export { Builder, By, until } from "selenium-webdriver";
export { default as firefox } from "selenium-webdriver/firefox.js";

export const binary = process.env.TRICKPRESS ?? "trickpress";
/** What `web/build` writes. */
export const ONE_FILE = new URL("../output/trickpress.html", import.meta.url).href;

export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export async function startStudio(port = 0) {
  const server = spawn(binary, ["studio", "--no-open", "--port", String(port)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [said] = await once(server.stdout, "data");
  const stop = async () => server.kill() && once(server, "exit");
  return { address: String(said).match(/http:\S+/)[0], stop };
}

export function startBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
}

export const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true },
  desk: { viewport: { width: 1366, height: 860 } },
};

/** What axe finds wrong with a page's labels, contrast and structure. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate(`axe.run({ runOnly: ${JSON.stringify(tags)} })`);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}
