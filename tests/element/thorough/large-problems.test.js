// Large problems: the faster solver, and long lists of walls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, press, textOf, untilDone } from "../../support/browser.js";

/** A tour with a hole of each colour, on which the search gets stuck. */
async function hurried(side) {
  const page = await open(`embed.html#mode=tour&size=${side}&start=a1&blocked=20,20+60,31&speed=max&autoplay`);
  await press(page, "Use a faster algorithm");
  return page;
}

test("the faster solver plays the tour that findTour gives", async () => {
  const page = await hurried(300);
  await untilDone(page);
  const isExpected = () => {
    const { grid } = Knightwalk.findTour({ width: 300, height: 300, start: "a1", blocked: board.blocked });
    return board.search.grid().every((number, index) => number === grid[index]);
  };
  assert.ok(await page.evaluate(isExpected));

  await press(page, "Undo the last edit");
  await press(page, "Redo the edit");
  await untilDone(page);
  assert.ok(await page.evaluate(isExpected), "it can be played again");
});

test("the faster solver names its limit, and leaves a larger board's search as it was", async () => {
  const page = await hurried(1002);
  assert.match(await textOf(page, "sentence"), /1,000,000/);
  assert.notEqual(await page.evaluate(() => board.search.status), "done");
});

test("a long list of walls is still checked, painted and written in full", async () => {
  const page = await open("embed.html#size=100&start=a1&target=b3");
  const seen = await page.evaluate(async () => {
    const walls = Array.from({ length: 2000 }, (_, index) => `${(index % 100) + 1},${50 + Math.floor(index / 100)}`);
    const refusals = [];
    for (const change of [{ blocked: walls.join(" ") }, { speed: 9 }, { start: "a50" }, { start: "a1", size: 60 }]) {
      events.length = 0;
      Object.assign(board, change);
      await nextFrames(1);
      refusals.push(events.find(({ name }) => name === "error")?.field ?? null);
    }
    board.size = 100;
    await nextFrames(1);
    return refusals;
  });
  assert.deepEqual(seen, [null, null, "start", "blocked"]);
  await press(page, "Paint blocked squares");
  await click(page, "cv69", "c5");
  const names = await page.evaluate(() => board.blocked.split(" "));
  assert.deepEqual([names.length, names[0], names.includes("cv69"), names.at(-1)], [2000, "a69", false, "c5"]);
});
