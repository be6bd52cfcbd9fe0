// Remakes the README's picture with the built site's own GIF export.
import { join } from "node:path";
import { chromium } from "playwright-core";
import { serve } from "./serve.js";
import { root } from "./shell.js";
import { ensureChromium } from "./toolchain.js";

// The export records up to the step on show. Each step is a whole frame, so a short run keeps the file small.
const BOARD = "size=7x4&start=a1&target=f3&step=end";

const { server, address } = await serve(join(root, "dist/site"));
const browser = await chromium.launch({ executablePath: await ensureChromium() });
try {
  const page = await browser.newPage();
  await page.goto(`${address}#${BOARD}`);
  await page.locator("knight-walk").evaluate((board) => board.ready);
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.locator("dialog[open]:not([aria-busy])").waitFor();
  const download = page.waitForEvent("download", { timeout: 120_000 });
  await page.getByRole("button", { name: "Make GIF" }).click();
  await (await download).saveAs(join(root, "docs/demo.gif"));
} finally {
  await browser.close();
  server.close();
}
