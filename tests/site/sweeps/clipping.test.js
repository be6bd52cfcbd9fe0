// Nothing is cut off: every size, by panels, both modes and every lesson.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../../scripts/shell.js";
import { open, press } from "../../support/browser.js";

const SCREENS = [
  [1280, 720],
  [1366, 657],
  [1920, 950],
  [390, 720],
  [844, 390],
];

const PATH = "start=c4&target=h8&step=23";
const TOUR = "mode=tour&start=d4&step=40";
const BOARDS = [
  `${PATH}&panels=structure+code`,
  `${PATH}&panels=all&listing=java`,
  "start=c4&target=h8&step=end&panels=all&algorithm=bidirectional&notation=rowcol",
  "start=a1&target=h8&step=9&panels=all&algorithm=dp",
  `${PATH}&panels=all&compare=astar`,
  `${PATH}&compare-move-order=-1,-2+-2,-1+-2,1+-1,2+1,2+2,1+2,-1+1,-2`,
  "start=c4&target=h8&activity=predict&panels=structure",
  `${PATH}&moves=grid&size=15&blocked=d4+d5&algorithm=astar&compare=bfs&listing=python`,
  TOUR,
  `${TOUR}&panels=costs`,
  `${TOUR}&panels=all`,
  "mode=tour&size=5&start=b5&step=9&panels=tree+code",
  "mode=tour&start=a8&step=9000000&compare=warnsdorff&panels=structure",
  "mode=tour&start=d4&step=3000&compare=pruned&panels=tree",
  "mode=tour&size=5&start=c3&activity=play&answer=c3+d1",
];

/** Defines `clippedIn(board)`, which lists each line, button and figure that is partly out of its box. */
function beforeLoad() {
  /** A large panel, a forecast's reasons and a dialog may scroll, and then it is the box that must be whole. */
  const LISTS = ".panel, .forecast details, .options, .key-list";
  const BOXES = ".app, .side, .drawer, .stage, .sentence, .player";
  const isOutside = (inner, outer) =>
    ["left", "top"].some((side) => inner[side] < outer[side] - 2) ||
    ["right", "bottom"].some((side) => inner[side] > outer[side] + 2);

  function clipped(board) {
    const found = [];
    const walker = document.createTreeWalker(board.shadowRoot, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const isText = node instanceof Text;
      const parent = node.parentElement;
      if (isText ? !node.data.trim() : !node.matches(`button, select, input, canvas, svg, table, ${LISTS}`)) continue;
      if (parent.closest(`${LISTS}, canvas, svg, select, .unseen`) || !(isText ? parent : node).checkVisibility())
        continue;
      // In a small frame the side may scroll as a whole, but its notices come first and stay in sight.
      if (innerHeight < 640 && parent.closest(".side") && !parent.closest(".notice")) continue;
      const range = new Range();
      range.selectNode(node);
      const rect = (isText ? range : node).getBoundingClientRect();
      const name = isText ? node.data : (node.ariaLabel ?? node.textContent.slice(0, 20)) || node.localName;
      if (!isText && node.matches("canvas") && rect.height < 90) found.push(`a board of ${rect.height} px`);
      if (!isText && node.matches(".panel") && rect.height < 36) found.push(`a panel of ${rect.height} px`);
      for (let box = parent; box; box = box.parentElement) {
        const holds = box.matches(BOXES) || getComputedStyle(box).overflow !== "visible";
        if (holds && isOutside(rect, box.getBoundingClientRect())) found.push(`"${name}" leaves .${box.classList[0]}`);
      }
    }
    if (document.documentElement.scrollWidth > innerWidth) found.push("the page is too wide");
    return found.slice(0, 2);
  }

  window.clippedIn = (board) => nextFrames(3).then(() => clipped(board));
}

/** Opens each board in turn on the same page, and lists its faults at each size. */
async function sweep(page, screens) {
  const faults = [];
  for (const [width, height] of screens) {
    if (width) await page.setViewportSize({ width, height });
    for (const hash of BOARDS) {
      const found = await page.evaluate(async (hash) => {
        await new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          location.hash = hash;
        });
        if (board.step) await board.seek(Number(board.step) || Infinity);
        return clippedIn(board);
      }, hash);
      faults.push(...found.map((fault) => `${width}×${height} ${hash}: ${fault}`));
    }
  }
  return faults;
}

test("on the site, at each size", async () => {
  assert.deepEqual(await sweep(await open("", { beforeLoad }), SCREENS), []);
});

test("in full screen", async () => {
  const page = await open("", { beforeLoad });
  await press(page, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  assert.deepEqual(await sweep(page, [[]]), []);
});

test("on a slide, and in Share's iframe", async () => {
  const frames = [
    [640, 480],
    [800, 620],
  ];
  assert.deepEqual(await sweep(await open("embed.html", { beforeLoad }), frames), []);
});

test("with the options or the keys open, and on a first visit", async () => {
  const [page, faults] = [await open("", { beforeLoad }), []];
  const check = async (name) => {
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      faults.push(...(await page.evaluate(() => clippedIn(board))).map((fault) => `${width} ${name}: ${fault}`));
    }
  };
  await check("empty");
  await page.evaluate((hash) => Object.assign(location, { hash }) && undefined, `${TOUR}&compare=pruned`);
  for (const drawer of ["Options", "Keys"]) {
    await press(page, drawer);
    await check(drawer);
    await page.keyboard.press("Escape");
    await page.setViewportSize({ width: 1280, height: 720 });
  }
  assert.deepEqual(faults, []);
});

test("in every lesson, at each size", async () => {
  const [page, faults] = [await open("lessons/index.html", { beforeLoad }), []];
  for (const lesson of readdirSync(join(root, "dist/site/lessons")).filter((name) => name !== "index.html")) {
    await page.goto(new URL(lesson, page.url()).href);
    await page.evaluate(() => Promise.all([...document.querySelectorAll("knight-walk")].map(({ ready }) => ready)));
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const found = await page.evaluate(() =>
        Promise.all([...document.querySelectorAll("knight-walk")].map(clippedIn)),
      );
      faults.push(...found.flat().map((fault) => `${width}×${height} ${lesson}: ${fault}`));
    }
  }
  assert.deepEqual(faults, []);
});
