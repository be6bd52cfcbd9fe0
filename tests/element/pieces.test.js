// Mazes and other pieces on the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, drag, eventsOf, open, press, stateOf, textOf, untilDone } from "../support/browser.js";

const attribute = (page, name) => page.evaluate((name) => board.getAttribute(name), name);
const choose = (page, menu, label) => page.locator("#problem").getByLabel(menu).selectOption({ label });
const finish = (page) => page.evaluate(() => board.finish());

async function fewestMoves(page) {
  await finish(page);
  return (await stateOf(page)).path.length - 1;
}

test("a lecturer draws a maze, floods it, races A* against BFS and swaps in the knight, without Options", async () => {
  const page = await open("");
  await choose(page, "Piece", "Maze walker");
  await press(page, "Paint blocked squares");
  await drag(page, "d1", "d7");
  await press(page, "Paint blocked squares");
  await click(page, "a1");
  await press(page, "Play");
  await finish(page);
  assert.equal((await stateOf(page)).stats.discovered, 57);

  await click(page, "h1");
  await press(page, "Race");
  await choose(page, "Method", "A*");
  assert.deepEqual([await attribute(page, "algorithm"), await attribute(page, "compare")], ["astar", "bfs"]);
  assert.equal(await fewestMoves(page), 21);

  await choose(page, "Piece", "Knight");
  assert.deepEqual([await attribute(page, "moves"), await fewestMoves(page)], [null, 5]);
  await press(page, "Undo the last edit");
  await page.waitForFunction(() => location.hash.includes("moves=grid"));
  await page.reload();
  assert.equal(await fewestMoves(page), 21);
  assert.deepEqual(await eventsOf(page, "error"), []);
});

test("a wall painted along a diagonal has no gap, even for a king", async () => {
  const page = await open("#moves=king&start=a8&target=h1");
  await press(page, "Paint blocked squares");
  await drag(page, "a1", "h8");
  await finish(page);
  assert.equal((await stateOf(page)).status, "none");
});

test("a bad list, or a piece that the algorithm cannot take, is refused and loses nothing", async () => {
  const page = await open("#moves=king&start=a1&target=h8&blocked=d4&step=20");
  const before = await stateOf(page);
  for (const { name, value, refused } of [
    { name: "moves", value: "1,2 1,2", refused: "moves" },
    { name: "moves", value: "queen", refused: "moves" },
    { name: "mode", value: "tour", refused: "moves" },
    { name: "algorithm", value: "dp", refused: "algorithm" },
  ]) {
    const earlier = await attribute(page, name);
    const errorsBefore = (await eventsOf(page, "error")).length;
    await page.evaluate(
      ([name, value]) => Object.assign(board, { [name]: value }).ready.catch(() => {}),
      [name, value],
    );
    const [error] = (await eventsOf(page, "error")).slice(errorsBefore);
    assert.equal(error.field, refused);
    assert.ok((await textOf(page, "error")).includes(error.message));
    assert.deepEqual(await stateOf(page), before);
    await page.evaluate(([name, value]) => Object.assign(board, { [name]: value }).ready, [name, earlier]);
  }
});

test("a link whose piece is refused shows no answer for the knight, until it is mended", async () => {
  const tour = await open("#moves=king&mode=tour&start=d4");
  assert.equal(await tour.locator("knight-walk .forecast").isVisible(), false);
  const page = await open("#moves=queen&start=a1&target=h8&step=end");
  assert.match(await textOf(page, "error"), /queen/);
  assert.equal((await stateOf(page)).position, 0);
  await page.evaluate(() => board.removeAttribute("moves"));
  await untilDone(page);
  assert.equal((await stateOf(page)).path.length, 7);
});

test("a pasted map opens with the chosen piece, and an export brings its own", async () => {
  const paste = async (page, text) => {
    await press(page, "Paste");
    await page.locator("#text").fill(text);
    await press(page, "Read it");
    await page.waitForFunction(() => board.blocked);
    return [await attribute(page, "moves"), await fewestMoves(page)];
  };
  const page = await open("#moves=grid");
  assert.deepEqual(await paste(page, "S.#.\n..#.\n...T"), ["grid", 5]);
  await press(page, "Export");
  const exported = await page.locator("#result").inputValue();
  assert.deepEqual(await paste(await open(""), exported), ["grid", 5]);
});

test("a move order goes with its piece, a tour brings the knight back, and Undo restores both", async () => {
  const page = await open("#moves=grid&move-order=1,0+0,1+-1,0+0,-1&start=a1&target=c3");
  await choose(page, "Piece", "King");
  assert.deepEqual([await attribute(page, "move-order"), await fewestMoves(page)], [null, 2]);
  await press(page, "Undo that");
  await page.locator('[data-mode="tour"]').click();
  assert.deepEqual([await attribute(page, "mode"), await attribute(page, "moves")], ["tour", null]);
  await press(page, "Undo that");
  assert.deepEqual([await attribute(page, "move-order"), await fewestMoves(page)], ["1,0 0,1 -1,0 0,-1", 4]);
});

test("play, predict and walk keep to the piece's moves", async () => {
  const page = await open("#size=4&moves=1,0+0,1&start=a1&target=b2&activity=play");
  await click(page, "b3", "b1", "a1", "b2");
  await untilDone(page);
  assert.equal(await attribute(page, "answer"), "a1 b1 b2");

  const quiz = await open("#size=4&moves=grid&start=a1&target=d4&algorithm=dfs&activity=predict");
  await click(quiz, "a2");
  assert.deepEqual(
    (await eventsOf(quiz, "answer")).map(({ correct }) => correct),
    [true],
  );

  const walk = await open("#moves=king&walk=a1+b2+b3");
  assert.equal((await stateOf(walk)).path.length, 3);
  await walk.evaluate(() => Object.assign(board, { walk: "a1 b3" }).ready.catch(() => {}));
  assert.deepEqual(
    (await eventsOf(walk, "error")).map(({ field }) => field),
    ["walk"],
  );
});

test("nothing that is shown or read out calls another piece a knight", async () => {
  for (const rest of ["", "&start=b2&step=end&panels=all+graph&listing=java", "&start=b2&target=d4&activity=play"]) {
    const page = await open(`#moves=king${rest}`);
    await page.evaluate(() => nextFrames(2));
    const spoken = await page.locator("knight-walk").ariaSnapshot();
    assert.match(spoken, /king/);
    assert.doesNotMatch(spoken.replace(/- region "Or open an example".*/s, ""), /knight/i);
  }
});

test("the listing follows the board, and as copied it prints the board's answer", async () => {
  const page = await open("#size=3x2&moves=grid&start=a2&target=c2&blocked=b2&listing=javascript");
  const printed = [];
  const run = async () => new Function("console", await textOf(page, "code"))({ log: (line) => printed.push(line) });
  await run();
  await choose(page, "Piece", "King");
  await run();
  await click(page, "a1");
  await run();
  assert.deepEqual(printed, [4, 2, "1,-2,2\n0,1,2"]);
});
