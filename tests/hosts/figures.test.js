// An exported figure, drawn by a program that is not a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ensurePackages } from "../../scripts/toolchain.js";
import { boardIn, publishSite, visit } from "./chromium.js";
import { here, keepScreenshot } from "./support.js";

ensurePackages(here);
const { Resvg } = await import("@resvg/resvg-js");

test("resvg draws an exported SVG in its colours, whatever notation the page gave them in", async () => {
  const page = await visit(`${await publishSite()}#start=a1&target=h8&blocked=e5&step=12&marks=g2:here`, {
    colorScheme: "dark",
  });
  const board = await boardIn(page);
  await board.evaluate(({ style }) => style.setProperty("--knight-blocked", "color(srgb 0 0.4 0.2)"));
  await page.getByRole("button", { name: "Export" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#svg").click()]);
  const svg = readFileSync(await download.path(), "utf8");
  // The coordinates are in a mixed colour, and a machine with no fonts would not draw them.
  for (const [, colour] of svg.matchAll(/ (?:fill|stroke)="(.*?)"/g))
    assert.match(colour, /^(none|#\w+|rgba?\([\d,.]+\))$/);

  const image = new Resvg(svg).render();
  await keepScreenshot("resvg", () => image.asPng());
  const areas = new Map();
  for (const pixel of new Uint32Array(Uint8Array.from(image.pixels).buffer))
    areas.set(pixel, (areas.get(pixel) ?? 0) + 1);
  const areaOf = (...channels) => areas.get(new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0]) ?? 0;
  const square = (image.width / 10) ** 2;
  assert.ok(areaOf(0xf6, 0xf3, 0xec) > 20 * square, "light squares, as for paper");
  assert.ok(areaOf(0, 102, 51) > square / 2, "the wall");
  assert.ok(areaOf(0x73, 0x26, 0xb0) > square / 10, "the mark");
  assert.ok(areaOf(0, 0, 0) < square / 2, "little is black");
});
