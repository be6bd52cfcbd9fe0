// Hands and keys: what they should do, and what they should leave alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, click, drag, eventsOf, open, press, stateOf } from "../support/browser.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const position = async (page) => (await stateOf(page)).position;
const problem = (page) => page.evaluate(() => [board.start, board.target, board.blocked]);
const picture = (page) =>
  page.evaluate(() => nextFrames(2).then(() => board.shadowRoot.querySelector("canvas").toDataURL()));

/** Returns a function that sends one touch event, `after` so many milliseconds by the events' own clock. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return (type, after, ...points) => {
    timestamp += after / 1000;
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints, timestamp });
  };
}

test("the second click of a double click does nothing", async () => {
  const page = await open("#start=a1&start-paused");
  await page.mouse.dblclick(...(await centreOf(page, "g7")));
  await press(page, "Paint blocked squares");
  await page.mouse.dblclick(...(await centreOf(page, "d4")));
  assert.deepEqual(await problem(page), ["a1", "g7", "d4"]);

  const quiz = await open("#size=4&start=a1&target=d4&activity=predict");
  await quiz.mouse.dblclick(...(await centreOf(quiz, "c2")));
  assert.equal((await eventsOf(quiz, "answer")).length, 1);

  const phone = await open("#start=a1&start-paused", PHONE);
  const [touch, point] = [await fingers(phone), await centreOf(phone, "g7")];
  for (const _ of [1, 2]) {
    await touch("Start", 80, point);
    await touch("End", 50);
  }
  assert.deepEqual(await problem(phone), ["a1", "g7", null]);
});

test("a pinch in wall mode zooms and paints nothing, and one finger paints", async () => {
  const page = await open("#size=20&start=a1", PHONE);
  await page.getByRole("button", { name: "Paint blocked squares" }).tap();
  const [touch, [x, y]] = [await fingers(page), await centreOf(page, [10, 10])];
  const side = () => page.evaluate(() => board.squareRect("a1").width);
  const before = await side();
  await touch("Start", 0, [x, y]);
  await touch("Move", 30, [x - 18, y]);
  await touch("Start", 30, [x - 18, y], [x + 30, y]);
  for (const spread of [40, 60, 80]) await touch("Move", 60, [x - spread, y], [x + spread, y]);
  await touch("End", 60);
  assert.deepEqual([await problem(page), (await side()) > 1.5 * before], [["a1", null, null], true]);
  await touch("Start", 500, await centreOf(page, [9, 10]));
  await touch("Move", 200, await centreOf(page, [11, 10]));
  await touch("End", 50);
  assert.equal((await problem(page))[2], "i10 j10 k10");
});

test("a finger points: by a tap on a locked board, and by resting on any other", async () => {
  for (const [locked, restMs] of [
    ["&readonly", 0],
    ["", 700],
  ]) {
    const page = await open(`#size=6&start=c3&target=d4&step=end${locked}`, PHONE);
    const [touch, plain, point] = [await fingers(page), await picture(page), await centreOf(page, "e4")];
    await touch("Start", 0, point);
    await page.waitForTimeout(restMs);
    await touch("End", restMs + 30);
    const touched = await picture(page);
    await page.mouse.move(...point);
    assert.deepEqual([touched !== plain, touched === (await picture(page))], [true, true], locked);
    assert.deepEqual(await problem(page), ["c3", "d4", null]);
  }
});

test("the usual keys undo and redo, wherever the focus is, and a stroke is one edit", async () => {
  const page = await open("#start=c3&target=h8&blocked=g1&start-paused");
  await press(page, "Paint blocked squares");
  await page.mouse.click(...(await centreOf(page, "g2")));
  // It begins on the knight, where nothing is painted.
  await drag(page, "c3", "f3");
  const seen = [];
  for (const key of ["Control+z", "Meta+z", "Control+Shift+Z", "Control+y"]) {
    await page.keyboard.press(key);
    seen.push((await problem(page))[2].split(" ").length);
    await page.getByRole("link", { name: "Lessons" }).focus();
  }
  assert.deepEqual(seen, [2, 1, 2, 5]);
});

test("a clicker steps whichever control was used last, and changes none", async () => {
  const page = await open("#start=a1&target=h8&step=5");
  await press(page, "Options");
  const controls = [
    page.getByRole("button", { name: "Export" }),
    page.getByLabel("Method"),
    page.locator("header input"),
    page.locator("knight-walk").getByLabel("Algorithm"),
    page.getByLabel("Start paused"),
    page.getByLabel("Board size"),
  ];
  for (const control of controls) await control.press("PageDown");
  assert.deepEqual([await position(page), await page.evaluate(() => board.algorithm)], [5 + controls.length, null]);
});

test("Space plays after a button has been clicked, and does not leave full screen", async () => {
  for (const name of ["Full screen", "Step back", "Code"]) {
    const page = await open("#start=a1&target=h8&step=5");
    await press(page, name);
    await page.keyboard.press("Space");
    await page.waitForFunction(() => board.search.position > 6);
    assert.equal(await page.evaluate(() => document.fullscreenElement === board), name === "Full screen");
  }
});

test("Escape closes the key list and the options", async () => {
  const page = await open("");
  await press(page, "Keys");
  await page.locator(".key-list").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".key-list").waitFor({ state: "hidden" });
  await press(page, "Options");
  await page.getByLabel("Board size").press("Escape");
  await page.locator("[part=options]").waitFor({ state: "hidden" });
});

test("Zoom in keeps the knight in sight on 1000×1000", async () => {
  for (const start of [
    [1, 1],
    [1000, 1000],
    [40, 700],
  ]) {
    const page = await open(`#size=1000&start=${start}&target=600,500&step=50000`);
    for (let presses = 0; presses < 7; presses++) await press(page, "Zoom in");
    const square = await page.evaluate((start) => board.squareRect(start).toJSON(), start);
    const { x, y, width, height } = await page.locator("knight-walk [part=board]").first().boundingBox();
    const isInside = square.left >= x && square.right <= x + width && square.top >= y && square.bottom <= y + height;
    assert.deepEqual([square.width > 50, isInside], [true, true], `${start}`);
  }
});

test("a piece dragged past a corner lands in it", async () => {
  const page = await open("#size=1000&start-paused");
  await click(page, [300, 300], [700, 700]);
  const [x, y] = await centreOf(page, [1, 1]);
  await page.mouse.move(...(await centreOf(page, [300, 300])));
  await page.mouse.down();
  await page.mouse.move(x - 25, y + 25, { steps: 4 });
  await page.mouse.up();
  assert.equal((await problem(page))[0], "a1");
});
