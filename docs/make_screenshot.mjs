// Takes the manual's picture of the studio. Usage, after .ci/run: node docs/make_screenshot.mjs

import { fileURLToPath } from "node:url";
import { startBrowser, startStudio } from "../.ci/browser.mjs";

const [browser, studio] = [await startBrowser(), await startStudio()];
const page = await browser.newPage({
  viewport: { width: 1366, height: 900 },
  deviceScaleFactor: 1.25,
});
await page.goto(`${studio.address}#make/calculator`);
await page.locator(".sheets img").first().waitFor();
await page.screenshot({
  path: fileURLToPath(new URL("pictures/studio.jpg", import.meta.url)),
  quality: 88,
});
await browser.close();
await studio.stop();
