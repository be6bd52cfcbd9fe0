// The projector and the phone: what must be in sight together, and what must not move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press } from "../../support/browser.js";

const screen = (width, height) => ({ viewport: { width, height }, hasTouch: width < 900 });

/** Of the selectors, those that match nothing shown, or something that the screen or a scrolling box cuts. */
const outOfSight = (page, selectors) =>
  page.evaluate(async (selectors) => {
    await nextFrames(3);
    const shareInSight = (node) =>
      new Promise((resolve) => new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(node));
    const missing = [];
    for (const selector of selectors) {
      const nodes = [...board.shadowRoot.querySelectorAll(selector)].filter((node) => node.checkVisibility());
      const shares = await Promise.all(nodes.map(shareInSight));
      if (!nodes.length || shares.some((share) => share < 0.97)) missing.push(selector);
    }
    return missing;
  }, selectors);

const boardSide = (page) => page.evaluate(() => board.squareRect("a1").width * Number.parseInt(board.size ?? "8", 10));

async function lone(attributes, style, options) {
  const page = await open("lessons/corner.html", options);
  await page.evaluate(
    async ([attributes, style]) => {
      document.body.className = "";
      document.body.innerHTML = `<knight-walk ${attributes} style="${style}"></knight-walk>`;
      await board.ready;
      await nextFrames(3);
    },
    [attributes, style],
  );
  return page;
}

test("in full screen the board stays large, with the queue, the whole pseudocode and the tree beside it", async () => {
  const page = await open("#start=c4&target=h8&panels=structure+code+tree");
  await press(page, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  for (const step of [9, 23, 60]) {
    await page.evaluate((step) => board.seek(step), step);
    const wanted = ["canvas[part=board]", ".sentence", ".player", ".structure li", ".code li", ".nodes"];
    assert.deepEqual(await outOfSight(page, wanted), [], `step ${step}`);
  }
  assert.ok((await boardSide(page)) >= 460);
});

test("panels that do not fit take turns, and a notice folds to its headline", async () => {
  const page = await open("#mode=tour&start=d4&step=40&panels=code+tree", screen(844, 390));
  assert.deepEqual(await outOfSight(page, [".code li", ".nodes", ".forecast"]), [".nodes", ".forecast"]);
  await page.getByRole("tab", { name: "Tree" }).click();
  assert.deepEqual(await outOfSight(page, [".code li", ".nodes"]), [".code li"]);
  await page.getByRole("button", { name: /will not finish/ }).click();
  assert.deepEqual(await outOfSight(page, [".forecast button", ".nodes"]), [".nodes"]);
});

test("on a phone, upright or on its side, the board, the player and a notice are on the first screen", async () => {
  for (const [width, height] of [
    [375, 600],
    [390, 720],
    [844, 390],
    [667, 375],
  ]) {
    const page = await open("#start=c4&target=h8&step=end", screen(width, height));
    const missing = await outOfSight(page, ["canvas[part=board]", ".sentence", ".player", ".notice"]);
    const isTooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
    assert.deepEqual([missing, isTooWide], [[], false], `${width}×${height}`);
  }
});

test("a lesson's comparison has both boards, the step button and both queues on one screen", async () => {
  for (const size of [screen(390, 720), screen(375, 600), screen(844, 390), screen(1280, 720)]) {
    const page = await open("lessons/shortest.html", size);
    await page.evaluate(() => board.seek(24).then(() => board.scrollIntoView()));
    const together = ["canvas[part=board]", '[aria-label="Step forward"]', ".structure li"];
    assert.deepEqual(await outOfSight(page, together), [], JSON.stringify(size.viewport));
  }
});

test("a lesson with tall panels keeps its board and its player on one screen", async () => {
  for (const lesson of ["backtrack", "move-order"]) {
    const page = await open(`lessons/${lesson}.html`);
    await page.evaluate(() => board.seek(24).then(() => board.scrollIntoView()));
    assert.deepEqual(await outOfSight(page, ["canvas[part=board]", ".sentence", ".player"]), [], lesson);
  }
});

test("a board's height does not depend on its step", async () => {
  for (const width of [360, 620, 1100]) {
    const page = await lone("", "", screen(width, 720));
    for (const attributes of [
      'start="c4" target="h8"',
      'start="c4" target="h8" panels="none sentence"',
      'start="c4" target="h8" panels="all" compare="dfs"',
      'start="a1" target="h8" panels="all" algorithm="dp"',
      'mode="tour" size="5" start="a5" panels="all"',
      'mode="tour" size="5" start="b5" compare="warnsdorff"',
    ]) {
      const heights = await page.evaluate(async (attributes) => {
        document.body.innerHTML = `<knight-walk ${attributes}></knight-walk>`;
        await board.ready;
        const heights = new Set();
        for (const step of [0, 1, 9, 23, 60, Infinity, 0]) {
          await board.seek(step);
          // A resize, or scrolling back into view, must not settle it differently either.
          dispatchEvent(new Event("resize"));
          await nextFrames(2);
          heights.add(board.offsetHeight);
        }
        return [...heights];
      }, attributes);
      assert.equal(heights.length, 1, `${width} px, ${attributes}: ${heights}`);
    }
  }
});

test("a bad value's message is in sight in a small element", async () => {
  for (const style of ["width: 240px; height: 160px", "width: 320px; height: 320px", "width: 800px; height: 150px"]) {
    const page = await lone('start="a1" target="z99"', style);
    assert.deepEqual(await outOfSight(page, ["[part=error]"]), [], style);
  }
});

test("a small waiting square does not look blocked", async () => {
  for (const size of [45, 200]) {
    const page = await open(`#size=${size}&start=20,20&blocked=2,2&step=900&panels=none+structure`);
    const front = (await page.locator(".structure .chip").first().innerText()).match(/\d+/g).slice(0, 2).map(Number);
    const [waiting, blocked] = await page.evaluate(
      (squares) =>
        squares.map((square) => {
          const canvas = board.shadowRoot.querySelector("canvas");
          const [box, { x, y, width }] = [canvas.getBoundingClientRect(), board.squareRect(square)];
          return [...canvas.getContext("2d").getImageData(x + width / 2 - box.x, y + width / 2 - box.y, 1, 1).data];
        }),
      [front, [2, 2]],
    );
    assert.ok(Math.max(...waiting.slice(0, 3)) > Math.max(...blocked.slice(0, 3)) + 60, `${waiting} and ${blocked}`);
  }
});
