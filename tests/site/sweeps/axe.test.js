// What axe finds on every page, wide and narrow.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { open, press } from "../../support/browser.js";

const lessons = readdirSync(new URL("../../../dist/site/lessons", import.meta.url)).map((name) => [`lessons/${name}`]);
const pages = [
  [""],
  ["embed.html#start=a1&target=h8&step=end"],
  ["#start=c4&target=h8&step=24&panels=all", "Options"],
  ["#start=a1&target=h7&algorithm=dp&step=20&panels=all", "Keys"],
  ["#mode=tour&start=a8&step=60&panels=all&compare=pruned&size=9x&x=1"],
  ["#mode=tour&start=a8&step=60&panels=all"],
  ["#mode=tour&start=a8&step=60&panels=all&compare=warnsdorff&readonly"],
  ["#moves=grid&start=a1&target=h8&blocked=d4+d5&step=20&algorithm=astar&compare=bfs&listing=java&theme=print"],
  ["#mode=tour&start=d4&panels=costs"],
  ["embed.html#size=5&start=a1&target=d4&activity=play&readonly"],
  ["embed.html#start=a1&target=d4&activity=play&vary"],
  ["mark.html#start=a1&target=d4&activity=play"],
  ...["Paste", "Export", "Share"].map((name) => ["#start=a1&target=h8&step=end", name]),
  ...lessons,
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`axe finds nothing on any page: ${colorScheme}, ${width} px`, async () => {
    const faults = [];
    for (const [path, button] of pages) {
      const page = await open(path, { colorScheme, viewport: { width, height: 800 } });
      if (button) await press(page, button);
      await page.evaluate(axe.source);
      const found = await page.evaluate(async () => {
        await Promise.all([...document.querySelectorAll("knight-lab")].map(({ ready }) => ready));
        await nextFrames(2);
        const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
        const overflow = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
        return [...overflow, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
      });
      faults.push(...found.map((fault) => `${path} ${button ?? ""}: ${fault}`));
      await page.close();
    }
    assert.deepEqual(faults, []);
  });
}
