// What is written on the board, as the canvas is told to write it, and what the panels say of the program.
import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, open, press, textOf } from "../support/browser.js";

const PHONE = { width: 360, height: 720 };
const MAZE = "size=12&moves=grid&start=a1&target=l12&blocked=c1+c2+c3+c4+c5+c6+c7+c8+f12+f11+f10+f9+f8+f7+f6+f5+f4";

/** Keeps each canvas's texts from its latest picture, with the box of their ink. */
function recordTexts() {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    clearRect(...area) {
      this.canvas.texts = [];
      clearRect.apply(this, area);
    },
    fillText(text, x, y) {
      const ink = this.measureText(text);
      const [left, right] = [x - ink.actualBoundingBoxLeft, x + ink.actualBoundingBoxRight];
      const [top, bottom] = [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
      this.canvas.texts?.push({ text, size: Number(this.font.match(/([\d.]+)px/)[1]), left, right, top, bottom });
      fillText.call(this, text, x, y);
    },
  });
}

const openBoard = (link, viewport) =>
  open(`embed.html#${link}`, { beforeLoad: recordTexts, ...(viewport && { viewport }) });

/** The texts on the squares of the first board. It fails if any is too small, or touches another. */
async function figuresOn(page) {
  const texts = await page.evaluate(async () => {
    await nextFrames(3);
    const canvas = board.shadowRoot.querySelector("canvas");
    const [corner, { x, y }] = [board.squareRect("a1"), canvas.getBoundingClientRect()];
    return canvas.texts.filter(({ left, top }) => left + x >= corner.left && top + y < corner.bottom);
  });
  for (const [index, one] of texts.entries()) {
    assert.ok(one.size >= 10, `${one.text} is ${one.size} px`);
    const overlaps = (other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    assert.deepEqual(texts.slice(index + 1).filter(overlaps), [], `over ${one.text}`);
  }
  return texts.map(({ text }) => text);
}

const untilCosted = (page) => page.locator("[part=costs]", { hasText: "★" }).waitFor();
const signsOf = (page) =>
  page.evaluate(() =>
    nextFrames(3).then(() =>
      [...board.shadowRoot.querySelectorAll("[part=legend] :not(.gone) > i")].map((sign) => sign.className),
    ),
  );

test("no figure is too small or on top of another, whatever is asked for at once", async () => {
  const page = await openBoard("size=5");
  for (const viewport of [PHONE, { width: 1280, height: 720 }]) {
    await page.setViewportSize(viewport);
    for (const link of [
      `${MAZE}&algorithm=astar&step=110`,
      `${MAZE}&algorithm=astar&step=end`,
      "size=12&start=a1&target=l12&algorithm=bidirectional&step=60&panels=graph",
      "size=10&start=c3&target=j10&activity=predict",
      "mode=tour&size=12&start=a1&algorithm=warnsdorff&step=120&panels=graph",
      "mode=tour&size=5&start=b5&step=12&panels=costs+graph",
    ]) {
      await page.evaluate((link) => {
        const next = document.createElement("knight-walk");
        for (const [name, value] of new URLSearchParams(link)) next.setAttribute(name, value);
        board.replaceWith(next);
        return next.ready;
      }, link);
      assert.ok((await figuresOn(page)).length > 0, link);
    }
  }
});

test("every cost is shown, and nothing else, over the search and after its ending", async () => {
  const page = await openBoard("mode=tour&start=d4&step=20", PHONE);
  await press(page, "Show how it ends");
  await press(page, "Compare the starts");
  await untilCosted(page);
  assert.equal((await figuresOn(page)).length, 2 * 64);
});

test("on a phone, A* shows g and h on every square that waits", async () => {
  const page = await openBoard("size=10&start=a1&target=j10&algorithm=astar&activity=predict", PHONE);
  const waiting = await page.locator("[role=gridcell]", { hasText: "waiting" }).count();
  assert.ok(waiting > 1);
  assert.equal((await figuresOn(page)).filter((text) => text.includes("+")).length, waiting);
});

test("the legend lists what is drawn, and says what is left out", async () => {
  const page = await openBoard("start=a1&target=h8&step=0");
  assert.deepEqual(await signsOf(page), ["piece", "target"]);
  await page.evaluate(() => board.finish());
  assert.deepEqual(await signsOf(page), ["piece", "target", "near", "parent", "path"]);
  const long = await openBoard("size=4000x2&moves=grid&start=1,1&target=4000,1&algorithm=dfs&step=end");
  await long.evaluate(() => board.setAttribute("move-order", "0,1 0,-1 1,0 -1,0"));
  await long.evaluate(() => board.finish());
  assert.ok((await long.evaluate(() => board.search.path().length)) > 6000);
  assert.deepEqual(await signsOf(long), ["piece", "target", "near", "too-long", "unreadable"]);
});

test("the graph lists the neighbours of the square that is pointed at", async () => {
  const page = await openBoard("size=5&panels=graph&blocked=d2");
  await page.mouse.move(...(await centreOf(page, "b1")));
  assert.deepEqual((await textOf(page, "graph")).match(/[a-e]\d/g), ["b1", "a3", "c3"]);
});

test("the panels show the marked line, its variables and the calls, and a call marks its square", async () => {
  // From a3 the moves are b1 and c2, and from b1 they are d2 and c3.
  const page = await openBoard("mode=tour&size=4x3&start=a3&step=3&listing=python&panels=structure+code");
  assert.deepEqual((await textOf(page, "variables")).split("\n"), [
    "row, col",
    "1, 3 d2",
    "move",
    "3",
    "caller's dr, dc",
    "-1, 2",
  ]);
  const calls = page.locator("[part=structure] button");
  const frames = await calls.evaluateAll((all) =>
    all.map((call) =>
      [...call.querySelectorAll("code, .moves > *")].map((part) => `${part.textContent} ${part.className}`.trim()),
    ),
  );
  assert.deepEqual(frames.slice(1), [
    ["visit(2, 1, 2)", "d2 trying", "c3 left"],
    ["visit(0, 0, 1)", "b1 trying", "c2 left"],
  ]);
  const pointed = page.evaluate(
    () => new Promise((resolve) => addEventListener("knight-point", ({ detail }) => resolve(detail.square))),
  );
  await calls.nth(1).hover();
  assert.deepEqual(await pointed, [2, 1]);
  await page.setViewportSize({ width: 1000, height: 480 });
  for (const position of [11, 3, Infinity]) {
    await page.evaluate(
      (position) => (position < 1e9 ? board.seek(position) : board.finish()).then(() => nextFrames(3)),
      position,
    );
    const [line, list] = await Promise.all(
      ["[part=code] [aria-current]", "[part=code]"].map((part) => page.locator(part).first().boundingBox()),
    );
    assert.ok(line.y >= list.y && line.y + line.height <= list.y + list.height + 1);
  }
});
