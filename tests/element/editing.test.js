// The player, edits by hand and by attribute, and what happens to bad ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, click, drag, eventsOf, open, press, stateOf, textOf, untilDone } from "../support/browser.js";

const position = async (page) => (await stateOf(page)).position;

test("the player's buttons move through a run that started paused", async () => {
  const page = await open("#start-paused");
  await click(page, "d4", "h8");
  await page.evaluate(() => nextFrames(10));
  const seen = [await position(page)];
  for (const name of ["Step forward", "Next layer", "Step back", "Next layer", "Restart"]) {
    await press(page, name);
    seen.push(await position(page));
  }
  // The start is step 1; expanding it and discovering its eight moves ends at step 10.
  assert.deepEqual(seen, [0, 1, 10, 9, 10, 0]);
  await press(page, "Finish");
  assert.equal((await stateOf(page)).path.length, 5);
});

test("speed changes while playing, without restarting", async () => {
  const page = await open("#size=60&start=a1&target=60,60&speed=1&autoplay");
  await page.waitForFunction(() => board.search.position > 0);
  const search = await page.evaluateHandle(() => board.search);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await untilDone(page);
  assert.deepEqual(await page.evaluate((search) => [board.speed, board.search === search], search), ["max", true]);
});

test("dragging a piece moves it and cancels the old run", async () => {
  const page = await open("#start=a1&target=h8&speed=max&step=end");
  await drag(page, "h8", "b3");
  await untilDone(page);
  assert.deepEqual((await stateOf(page)).path, [
    [1, 1],
    [2, 3],
  ]);
  await drag(page, "a1", "c1");
  assert.deepEqual(await page.evaluate(() => [board.start, board.target]), ["c1", "b3"]);
});

test("painting blocks a stroke of squares, spares the pieces, and erases", async () => {
  const page = await open("#start=c3&target=h8&autoplay");
  await press(page, "Paint blocked squares");
  await drag(page, "a3", "e3");
  assert.deepEqual((await page.evaluate(() => board.blocked)).split(" ").sort(), ["a3", "b3", "d3", "e3"]);
  await drag(page, "d3", "e3");
  await press(page, "Paint blocked squares");
  await click(page, "a3");
  assert.match(await textOf(page, "sentence"), /a3 is blocked/);
  assert.deepEqual(await page.evaluate(() => [board.blocked, board.start, board.search.position]), ["a3 b3", "c3", 0]);
});

test("a large board zooms and pans, and clicks still land", async () => {
  const page = await open("#size=1000&start-paused");
  await page.mouse.move(...(await centreOf(page, [700, 300])));
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 13; notch++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.waitForFunction(() => board.squareRect([1, 1]).width > 20);
  const [before] = await centreOf(page, [700, 300]);
  await drag(page, [700, 300], [703, 300]);
  assert.ok((await centreOf(page, [700, 300]))[0] > before + 50);
  await click(page, [701, 302]);
  assert.deepEqual(await page.evaluate(() => board.start), "zy302");
});

test("a bad attribute is named, the last good board stays, and mending it clears the message", async () => {
  const page = await open("#size=6&start=a1&target=f6&step=9");
  const before = await stateOf(page);
  const bad = {
    size: "5000",
    start: "z9",
    blocked: "c3 <b>",
    algorithm: "magic",
    mode: "maze",
    "move-order": "1,2",
    rule: "luck",
    step: "-1",
    speed: "fast",
    loop: "9-3",
    panels: "x",
    notation: "x",
    theme: "x",
    compare: "x",
    activity: "x",
    closed: "maybe",
  };
  for (const [name, value] of Object.entries(bad)) {
    const good = await page.evaluate(
      ([name, value]) => {
        const good = board.getAttribute(name);
        board.setAttribute(name, value);
        return good;
      },
      [name, value],
    );
    assert.match(await textOf(page, "error"), new RegExp(`^${name} .+`));
    assert.equal((await eventsOf(page, "error")).at(-1).field, name);
    assert.deepEqual(await stateOf(page), before, name);
    await page.evaluate(
      ([name, good]) => (good === null ? board.removeAttribute(name) : board.setAttribute(name, good)),
      [name, good],
    );
    await page.locator("knight-walk [part=error]").waitFor({ state: "hidden" });
  }
});

test("a bad link still shows what was good in it", async () => {
  const page = await open("#size=5&start=c3&target=k9&colour=red");
  assert.match(await textOf(page, "error"), /target cannot be k9.*5×5/);
  assert.match(await page.locator("#link-problem").innerText(), /"colour" was ignored/);
  await click(page, "e4");
  await untilDone(page);
  assert.deepEqual((await stateOf(page)).path, [
    [3, 3],
    [5, 4],
  ]);
});

test("attributes read the same however they are typed", async () => {
  const [clean, typed] = [
    await open("#size=6x5&start=a1&target=f5&blocked=b3+d4&algorithm=astar&step=1000"),
    await open("#Size=+6+×+5&start=(1,+1)&TARGET=F05&blocked=2,3;+D4,&algorithm=AStar&step=1,000"),
  ];
  assert.deepEqual(await stateOf(typed), await stateOf(clean));
  assert.deepEqual(await eventsOf(typed, "error"), []);
});

test("dp refuses a blocked square, loses nothing, and offers BFS", async () => {
  const page = await open("#algorithm=dp&start=a1&target=h8&speed=max");
  await page.mouse.click(...(await centreOf(page, "b3")), { button: "right" });
  assert.match(await textOf(page, "error"), /blocked squares/);
  assert.deepEqual(await page.evaluate(() => [board.algorithm, board.blocked]), ["dp", null]);
  await press(page, "Use BFS");
  await untilDone(page);
  assert.deepEqual(await page.evaluate(() => [board.algorithm, board.blocked, board.search.path()[1]]), [
    "bfs",
    "b3",
    [3, 2],
  ]);
});

test("the options form edits the problem, and keeps text that it refuses", async () => {
  const page = await open("#start=b2&target=h8&blocked=c3+g7");
  await press(page, "Options");
  const size = page.getByLabel("Board size");
  await size.fill("huge");
  await size.press("Enter");
  assert.match(await textOf(page, "error"), /size cannot be "huge"/);
  assert.equal(await size.inputValue(), "huge");
  await size.fill("5x6");
  await size.press("Enter");
  await page.getByLabel("Algorithm").selectOption("dfs");
  assert.deepEqual((await eventsOf(page, "change")).at(-1).attributes, {
    size: "5x6",
    start: "b2",
    blocked: "c3",
    algorithm: "dfs",
  });
});

test("a step that the element recorded lapses with its problem; one that the page set stays", async () => {
  const page = await open("#start=a1&target=h8");
  const positions = await page.evaluate(async () => {
    await board.seek(30);
    const recorded = board.step;
    board.target = "g7";
    const lapsed = board.search.position;
    board.step = 12;
    await nextFrames(2);
    board.target = "f6";
    return [recorded, lapsed, board.search.position];
  });
  assert.deepEqual(positions, ["30", 0, 12]);
});

test("readonly ignores edits, and a loop keeps to its range", async () => {
  const page = await open("#start=a1&target=h8&readonly&panels=none&loop=10-14&speed=30&autoplay");
  await click(page, "d4");
  await page.waitForFunction(() => events.filter(({ position }) => position === 14).length >= 2);
  const positions = (await eventsOf(page, "step")).map(({ position }) => position);
  assert.deepEqual(
    [Math.min(...positions) >= 10, Math.max(...positions), await page.evaluate(() => board.start)],
    [true, 14, "a1"],
  );
  assert.equal(await page.locator("knight-walk button:visible").count(), 0);
});

test("the canvas follows the theme and the page's CSS variables", async () => {
  const page = await open("");
  const colourIs = (expected) =>
    page.waitForFunction((expected) => {
      const canvas = board.shadowRoot.querySelector("canvas");
      const [box, square] = [canvas.getBoundingClientRect(), board.squareRect("a2")];
      return (
        `${canvas.getContext("2d").getImageData(square.x + 9 - box.x, square.y + 9 - box.y, 1, 1).data}` === expected
      );
    }, expected);
  await colourIs("246,243,236,255");
  await page.emulateMedia({ colorScheme: "dark" });
  await colourIs("53,60,72,255");
  await page.evaluate(() => document.body.style.setProperty("--knight-light-square", "teal"));
  await colourIs("0,128,128,255");
});

test("in a comparison, the algorithm that refuses the board is the one that is named", async () => {
  for (const [algorithms, field] of [
    ["algorithm=dp&compare=bfs", "algorithm"],
    ["algorithm=bfs&compare=dp", "compare"],
  ]) {
    const page = await open(`#size=4&start=a1&target=a4&${algorithms}`);
    assert.match(await textOf(page, "error"), /^This board does not suit dp: .+ use bfs/);
    assert.equal((await eventsOf(page, "error")).at(-1).field, field);
  }
});

test("a presenter's clicker steps before anything has focus, and after a slider has", async () => {
  const page = await open("#start=a1&target=h8&step=5");
  await page.keyboard.press("PageDown");
  await page.getByRole("slider", { name: "Speed" }).focus();
  await page.keyboard.press("PageDown");
  assert.deepEqual([await position(page), await page.evaluate(() => board.speed)], [7, null]);
});

test("a square typed as [row][column] is the one that the board calls so", async () => {
  const page = await open("#target=h8&notation=rowcol");
  await press(page, "Options");
  await page.getByRole("textbox", { name: "Start" }).fill("[2][3]");
  await page.keyboard.press("Enter");
  assert.match(await textOf(page, "sentence"), /from \[2\]\[3\] to \[0\]\[7\]/);
});

test("a new problem drops the old loop range, and each replay ends with its own event", async () => {
  const page = await open("#start=a1&target=h8&loop=10-20&speed=max");
  await click(page, "c3", "f6");
  for (const ends of [1, 2, 3]) {
    await page.waitForFunction((ends) => events.filter(({ name }) => name === "done").length === ends, ends);
    await page.evaluate(() => board.play());
  }
  assert.equal(await page.evaluate(() => board.loop), null);
});
