// Starts the studio and a browser, for the browser test, the benchmark and the screenshot.

import axe from "axe-core";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";

export const binary = process.env.TRICKPRESS ?? "trickpress";

export async function startStudio(port = 0) {
  const server = spawn(binary, ["studio", "--no-open", "--port", String(port)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [said] = await once(server.stdout, "data");
  const stop = async () => server.kill() && once(server, "exit");
  return { address: String(said).match(/http:\S+/)[0], stop };
}

export function startBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
}

/** What axe finds wrong with a page's labels, contrast and structure. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa'] })");
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}
