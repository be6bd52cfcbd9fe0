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
  const side = await boardSide(page);
  assert.ok(side >= 440, `${side} px`);
});

test("on a slide with large type, every panel that was asked for shows, with the notice's buttons", async () => {
  const style = "height: 600px; --knight-font-size: 20px";
  for (const width of [960, 1280]) {
    const page = await lone('mode="tour" start="d4" step="40" panels="structure code"', style, screen(width, 720));
    const wanted = [".sentence", ".notice button", ".player button", ".panel", ".code [aria-current]"];
    assert.deepEqual(await outOfSight(page, wanted), [], `${width} px`);
    for (const part of ["structure", "code"]) {
      const { height } = await page.locator(`[part~=${part}]:visible`).boundingBox();
      assert.ok(height >= 40, `${part} has ${height} px`);
    }
  }
});

test("a race's boards take the whole width", async () => {
  const page = await open("#size=24x14&moves=grid&start=a1&target=x14&compare=astar", screen(1366, 768));
  const width = await page.evaluate(() => 2 * 24 * board.squareRect("a1").width);
  assert.ok(width > 0.8 * 1366, `${width} px`);
});

test("Options keeps the focus while it is used, and its message is in sight", async () => {
  for (const size of [screen(1366, 657), screen(844, 390)]) {
    const page = await open("#start=c4&target=h8&step=end&panels=structure+code", size);
    await press(page, "Options");
    const box = page.getByLabel("Move order");
    await box.fill("1,1");
    await box.press("Enter");
    assert.deepEqual(await outOfSight(page, ["[part=error]", "[aria-invalid]:focus"]), []);
  }
});

test("Print gives the board and its legend, with no controls", async () => {
  const page = await open("#start=c4&target=h8&step=end&listing=python");
  await press(page, "Options");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("button:visible, select:visible, input:visible, a:visible").count(), 0);
  assert.equal(await page.locator("[part=board]:visible, [part=legend]:visible").count(), 2);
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
    const together = ["canvas[part=board]", '[aria-label="Step forward"]', ".structure li:first-child"];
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

test("neither the board nor the player moves as the steps go by", async () => {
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
      const places = await page.evaluate(async (attributes) => {
        document.body.innerHTML = `<knight-walk ${attributes}></knight-walk>`;
        await board.ready;
        const places = new Set();
        for (const step of [0, 1, 9, 23, 60, Infinity, 0]) {
          await board.seek(step);
          // A resize, or scrolling back into view, must not settle it differently either.
          dispatchEvent(new Event("resize"));
          await nextFrames(2);
          const parts = board.shadowRoot.querySelectorAll(".surface, .player");
          places.add(Array.from(parts, ({ offsetTop, offsetHeight }) => [offsetTop, offsetHeight]).join(" "));
        }
        return [...places];
      }, attributes);
      assert.equal(places.length, 1, `${width} px, ${attributes}: ${places}`);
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
