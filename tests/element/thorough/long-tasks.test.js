// Long work that is done a little at a time: its progress, and the ways to stop it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, press, textOf, untilDone } from "../../support/browser.js";
import { exposeWasmMemory } from "../../support/wasm-memory.js";

const FASTER = "Use a faster algorithm";
/** A hole of each colour. */
const holed = (side) => `embed.html#mode=tour&size=${side}&start=a1&blocked=20,20+60,31&speed=max&autoplay`;
const progress = (page) => page.getByRole("progressbar");

/** The page's timers wait for `runTimers`, and its clock races, so that any machine takes many slices. */
const holdTimers = (page) =>
  page.evaluate(() => {
    const waiting = [];
    const { setTimeout } = window;
    window.setTimeout = (action, delay) => (delay ? setTimeout(action, delay) : waiting.push(action));
    let now = performance.now();
    performance.now = () => ++now;
    window.runTimers = (most = Infinity) => {
      let count = 0;
      for (; count < most && waiting.length; count++) waiting.shift()();
      return count;
    };
  });

async function begin(side) {
  const page = await open(holed(side), { beforeLoad: exposeWasmMemory });
  await page.getByRole("button", { name: FASTER }).waitFor();
  await page.evaluate(() => board.pause());
  await holdTimers(page);
  await page.getByRole("button", { name: FASTER }).press("Enter");
  await progress(page).waitFor();
  return page;
}

test("the solver shows its progress, and then plays the tour that findTour gives", async () => {
  const page = await begin(300);
  const first = await progress(page).evaluate(({ value }) => value);
  assert.ok((await page.evaluate(() => runTimers())) > 3, "it takes several slices");
  assert.equal(first, 0);
  await untilDone(page);
  assert.equal(await progress(page).count(), 0);
  assert.match(await textOf(page, "sentence"), /A tour, found by a search/);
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

test("the bar moves, and Cancel takes the focus, leaves the search where it was and gives the keys back", async () => {
  const page = await begin(1000);
  const position = await page.evaluate(() => board.search.position);
  await page.evaluate(() => runTimers(40));
  await page.waitForFunction(() => board.shadowRoot.querySelector("progress").value > 0);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: FASTER }).waitFor();
  assert.equal(await progress(page).count(), 0);
  assert.deepEqual(await page.evaluate(() => [runTimers(), board.search.position]), [1, position]);
  await page.keyboard.press(".");
  await page.waitForFunction((before) => board.search.position === before + 1, position);
});

for (const [name, stop] of Object.entries({
  Cancel: (page) => press(page, "Cancel"),
  "an edit": (page) => page.evaluate(() => board.setAttribute("start", board.start === "a1" ? "c1" : "a1")),
  removal: (page) =>
    page.evaluate(async () => {
      const element = board;
      element.remove();
      await nextFrames(1);
      document.querySelector("main").append(element);
    }),
})) {
  test(`${name} stops the solver and frees its memory`, async () => {
    const page = await begin(1000);
    const sizes = [];
    for (let round = 0; round < 5; round++) {
      await page.evaluate(() => runTimers(30));
      await stop(page);
      assert.equal(await page.evaluate(() => runTimers()), 1, "no slice follows the one that was due");
      await progress(page).waitFor({ state: "hidden" });
      sizes.push(await page.evaluate(() => wasmMemory.buffer.byteLength));
      await page.evaluate(() => board.seek(3e6));
      await press(page, FASTER);
    }
    // One solver holds 18 MB.
    assert.ok(sizes.at(-1) - sizes[1] < 18e6, `${sizes}`);
  });
}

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
