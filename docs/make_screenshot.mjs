// Takes the manual's picture of the studio. Usage, after .ci/run: node docs/make_screenshot.mjs

import { fileURLToPath } from "node:url";
import { ONE_FILE, startBrowser } from "../.ci/browser.mjs";

const browser = await startBrowser();
const page = await browser.newPage({
  viewport: { width: 1366, height: 900 },
  deviceScaleFactor: 1.25,
});
await page.goto(`${ONE_FILE}#make/animals`);
await page.locator(".strip img").first().waitFor();
await page.screenshot({
  path: fileURLToPath(new URL("pictures/studio.jpg", import.meta.url)),
  quality: 88,
});
await browser.close();
