// Click squares, and watch the searches run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { click, eventsOf, open, press, stateOf, textOf, untilDone } from "../support/browser.js";

test("on 4×4, (3,4) then (2,1) animates to 2 moves, and a third click begins anew", async () => {
  const page = await open("#size=4");
  await click(page, [3, 4], [2, 1]);
  await untilDone(page);
  assert.match(await textOf(page, "sentence"), /takes 2 moves/);
  assert.ok((await eventsOf(page, "step")).length > 5, "it should have been seen to run");
  assert.deepEqual(
    (await eventsOf(page, "done")).map(({ status }) => status),
    ["found"],
  );
  await click(page, "a1");
  assert.deepEqual(await page.evaluate(() => [board.start, board.target, board.step, board.search.position]), [
    "a1",
    null,
    null,
    0,
  ]);
});

test("1000×1000, corner to corner, animates to 666", async () => {
  const page = await open("#size=1000");
  await click(page, [1, 1], [1000, 1000]);
  await untilDone(page);
  assert.match(await textOf(page, "sentence"), /takes 666 moves/);
  assert.match(await textOf(page, "notice"), /about \d\.\d\d × 10¹⁹⁸ shortest paths/);
  assert.ok((await eventsOf(page, "step")).length > 5);
});

test("on 3×3, b2 is unreachable", async () => {
  const page = await open("#size=3&speed=max");
  await click(page, "a1", "b2");
  await untilDone(page);
  assert.match(await textOf(page, "sentence"), /b2 is unreachable from a1/);
});

test("the 8×8 tour from a8 finishes, and scrubs back to its middle", async () => {
  const page = await open("#mode=tour&speed=max");
  await click(page, "a8");
  await untilDone(page);
  assert.match(await textOf(page, "counters"), /8,250,733/);
  const expected = readFileSync(new URL("../samples/tour-8x8.txt", import.meta.url), "utf8")
    .trim()
    .split(/\s+/)
    .map(Number);
  assert.deepEqual(await page.evaluate(() => [...board.search.grid()]), expected);

  await page.getByRole("slider", { name: "Timeline" }).click();
  await page.waitForFunction(() => board.step > 8e6 && board.step < 8.5e6);
  const fresh = await page.evaluate(() => {
    const search = Knightwalk.tourSearch({ width: 8, height: 8, start: "a8" });
    search.advance(board.search.position);
    return { position: search.position, status: search.status, stats: search.stats, path: search.path() };
  });
  assert.deepEqual(await stateOf(page), fresh);
});

test("5×5 from b5 says why there is no tour before it starts, and can be watched failing", async () => {
  const page = await open("#mode=tour&size=5&speed=5000000");
  await click(page, "b5");
  assert.match(await textOf(page, "notice"), /13.*colour.*12/);
  assert.equal((await stateOf(page)).position, 0);
  await press(page, "Watch it fail");
  await untilDone(page);
  assert.match(await textOf(page, "sentence"), /No solution found.*1,829,421/);
});

test("a click on 999×999 gives its tour, or its reason", async () => {
  const page = await open("#mode=tour&size=999");
  await click(page, [2, 1]);
  assert.match(await textOf(page, "notice"), /No tour.*colour/);
  await click(page, [501, 501]);
  await page.waitForFunction(() => board.search.status === "found");
  assert.match(await textOf(page, "sentence"), /tour of 998,001 squares/);
});

test("a search that would take years can be stopped, or swapped for a faster one", async () => {
  const page = await open("#mode=tour&speed=max");
  await click(page, "b1");
  await page.waitForFunction(() => board.search.position > 1e6);
  assert.match(await textOf(page, "sentence"), /first \d+ moves have not been reconsidered/);
  await press(page, "Pause");
  const { position } = await stateOf(page);
  await page.evaluate(() => nextFrames(5));
  assert.equal((await stateOf(page)).position, position);
  await press(page, "Use a faster algorithm");
  await untilDone(page);
  assert.equal((await stateOf(page)).path.length, 64);
});

test("every algorithm explains every step that it takes, with a line of its code marked", async () => {
  const page = await open("#panels=all&notation=xy");
  const problems = [
    ...["bfs", "bidirectional", "astar", "dfs"].flatMap((algorithm) => [
      { algorithm, size: 5, start: "a1", target: "e4" },
      { algorithm, size: 3, start: "a1", target: "b2" },
    ]),
    { algorithm: "dp", size: 8, start: "a1", target: "g6" },
    { algorithm: "dp", size: 8, start: "a1", target: "b2" },
    ...["backtrack", "warnsdorff", "pruned"].map((algorithm) => ({
      mode: "tour",
      algorithm,
      size: "4x3",
      start: "a3",
      all: true,
    })),
    { mode: "tour", algorithm: "blocks", size: 12, start: "a1", closed: true },
  ];
  for (const problem of problems) {
    const told = await page.evaluate(async (problem) => {
      Object.assign(board, { mode: null, target: null, all: null, closed: null }, problem);
      const seen = [];
      while (board.search.status === "running") {
        board.stepBy(1);
        board.squareRect("a1");
        const part = (selector) => board.shadowRoot.querySelector(selector)?.textContent;
        seen.push([part(".sentence"), part("[aria-current]")]);
      }
      return seen;
    }, problem);
    for (const [sentence, line] of told) {
      assert.match(sentence, /^\S.{15,}\.$/, problem.algorithm);
      assert.doesNotMatch(sentence, /undefined|NaN|\b[a-e][1-8]\b/, problem.algorithm);
      assert.ok(line, `${problem.algorithm}: ${sentence}`);
    }
  }
});
