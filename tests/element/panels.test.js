// Panels, comparison, and the two activities.
import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, click, eventsOf, open, press, stateOf, textOf, untilDone } from "../support/browser.js";

test("the queue is listed in order, and tied to the board both ways", async () => {
  const page = await open("#start=a1&target=h8&step=4&panels=structure");
  const chips = page.locator("knight-walk [part=structure] button");
  assert.deepEqual(await chips.allInnerTexts(), ["c2 1", "b3 1"]);
  await page.mouse.move(...(await centreOf(page, "b3")));
  await page.locator("knight-walk .chip.pointed", { hasText: "b3" }).waitFor();
  const picture = () =>
    page.evaluate(() => nextFrames(2).then(() => board.shadowRoot.querySelector("canvas").toDataURL()));
  const pointing = await picture();
  await page.mouse.move(0, 0);
  assert.notEqual(await picture(), pointing);
  await chips.nth(1).focus();
  assert.equal(await picture(), pointing);
});

test("a stack of a million shows only its top", async () => {
  const page = await open(
    "#mode=tour&size=1000&start=a1&algorithm=warnsdorff&rule=onward+-centre&panels=structure+tree",
    { viewport: { width: 1280, height: 1100 } },
  );
  await page.evaluate(() => board.seek(900_000));
  assert.match(await textOf(page, "structure"), /32 of [\d,]{7}/);
  assert.match(await textOf(page, "tree"), /[\d,]{7} placed/);
  const nodes = page.locator("knight-walk [part=tree]").getByRole("button");
  assert.ok((await nodes.count()) <= 40);
  assert.equal(await nodes.and(page.getByLabel("current")).count(), 1);
});

test("a long queue shows both its ends, and counts the gap", async () => {
  const page = await open("#start=c4&target=h8&step=23&panels=structure");
  const queue = await page.evaluate(() => {
    const steps = [...Knightwalk.pathSearch({ width: 8, height: 8, start: "c4", target: "h8" })].slice(0, 23);
    const of = (kind) => steps.filter((step) => step.kind === kind);
    return of("discover")
      .slice(of("expand").length)
      .map(({ square: [x, y], value }) => `${" abcdefgh"[x]}${y} ${value}`);
  });
  assert.ok(queue.length > 16);
  const panel = page.locator("knight-walk [part=structure]");
  assert.deepEqual(await panel.locator("button").allInnerTexts(), [...queue.slice(0, 11), ...queue.slice(-4)]);
  assert.equal(await panel.locator("[data-gap]").getAttribute("data-gap"), `${queue.length - 15} more`);
});

test("a comparison runs two algorithms on one player", async () => {
  const page = await open("#mode=tour&size=5&start=a5&compare=warnsdorff");
  const placed = () => page.locator("knight-walk [part=counters] div:first-child dd").allInnerTexts();
  await page.evaluate(() => board.seek(20));
  assert.deepEqual(await placed(), [`${(await stateOf(page)).stats.placed}`, "20"]);
  await page.evaluate(() => board.finish());
  assert.deepEqual(await placed(), ["8,840", "25"]);
  assert.equal((await eventsOf(page, "done")).length, 1);
});

test("a round of predict scores each answer and explains the wrong ones", async () => {
  const page = await open("#size=4&start=a1&target=d4&activity=predict");
  assert.match(await textOf(page, "sentence"), /Which square leaves the queue next/);
  // The queue's order is c2 b3 d4…, worked by hand from the move order.
  for (const square of ["b3", "b3", "d1"]) {
    while (!(await textOf(page, "sentence")).endsWith("next?"));
    await click(page, square);
  }
  await untilDone(page);
  const answers = await eventsOf(page, "answer");
  assert.deepEqual(
    answers.map(({ correct, expected, score, asked }) => [correct, expected, score, asked]),
    [
      [false, [3, 2], 0, 1],
      [true, [2, 3], 1, 2],
      [false, [4, 4], 1, 3],
    ],
  );
  assert.match(answers[0].message, /b3 is in the queue, but c2 joined before it/);
  assert.match(answers[2].message, /d1 has not been discovered/);
  assert.match(await textOf(page, "notice"), /Score: 1 of 3/);
});

test("predict explains a wrong move of a tour by the rule in force", async () => {
  const page = await open("#mode=tour&start=a1&algorithm=warnsdorff&activity=predict");
  await click(page, "h8", "d4", "c2");
  const messages = (await eventsOf(page, "answer")).map(({ message }) => message);
  assert.match(messages[0], /h8 is not a knight's move from a1/);
  assert.match(messages[1], /d4 is free, but .. has the fewest onward moves \(3 against 7\)/);
  assert.match(messages[2], /c2 has been visited/);
});

test("a tour is played with a slip, a dead end, undo and hints", async () => {
  const page = await open("#mode=tour&size=4x3&start=a3&activity=play");
  await click(page, "b2");
  assert.match(await textOf(page, "sentence"), /b2 is not a knight's move from a3/);
  await click(page, "b1", "d2", "b3", "c1", "d3");
  assert.match(await textOf(page, "sentence"), /Dead end/);
  while (/Dead end/.test(await textOf(page, "sentence"))) await press(page, "Undo");
  while ((await stateOf(page)).status === "running") {
    await press(page, "Hint");
    await click(page, (await textOf(page, "sentence")).match(/Try (\w+)/)[1]);
  }
  assert.match(await textOf(page, "sentence"), /A tour: every square once/);
  assert.equal(new Set((await stateOf(page)).path.map(String)).size, 12);
  assert.equal((await eventsOf(page, "done")).length, 1);
});

test("finish it from here keeps the learner's moves", async () => {
  const page = await open("#mode=tour&size=6&start=a1&closed&activity=play&speed=60");
  await click(page, "b3", "a5");
  await press(page, "Finish it from here");
  await untilDone(page);
  const { path } = await stateOf(page);
  assert.deepEqual(
    [path.length, path.slice(0, 3), path.at(-1)],
    [
      36,
      [
        [1, 1],
        [2, 3],
        [1, 5],
      ],
      [3, 2],
    ],
  );
});

test("a played path is told how it compares with the shortest", async () => {
  const page = await open("#start=a1&target=b3&activity=play");
  await click(page, "c2", "d4", "b3");
  assert.match(await textOf(page, "sentence"), /Reached in 3 moves. The shortest path takes 1/);
});

test("playing an impossible problem says so, and does not ask for another try", async () => {
  const page = await open("#mode=tour&size=5&start=b5&activity=play");
  await click(page, "c3");
  assert.match(await textOf(page, "sentence"), /^No tour: .*has more\.$/);
});
