// An edit loses nothing without a word and a way back, and what is on screen is what is in force.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, press, stateOf, textOf, untilDone } from "../support/browser.js";

const optionsOf = (page) => page.locator('knight-walk [part~="options"]');
const problemOf = (page) => page.evaluate(() => [board.size, board.start, board.target, board.blocked]);
const notices = async (page) => {
  await page.evaluate(() => nextFrames(2));
  return (await page.locator('knight-walk [part~="notice"]:visible').allInnerTexts()).join(" ");
};

async function withOptions(link) {
  const page = await open(link);
  await press(page, "Options");
  return page;
}

async function type(page, label, text) {
  const box = optionsOf(page).getByLabel(label, { exact: true });
  await box.fill(text);
  await box.press("Enter");
  await page.evaluate(() => nextFrames(2));
  return box;
}

test("a smaller board says what it has no room for, and a larger one brings it back", async () => {
  const page = await withOptions("#size=12&start=a1&target=l12&blocked=c3+k10+j11");
  await type(page, "Board size", "8");
  assert.deepEqual(await problemOf(page), ["8", "a1", null, "c3"]);
  assert.match(await notices(page), /no room for the target or 2 blocked squares/);
  await type(page, "Board size", "12");
  assert.deepEqual(await problemOf(page), ["12", "a1", "l12", "j11 k10 c3"]);
});

test("a stray click is undone to the very step, and can be redone", async () => {
  const page = await open("#start=a1&target=h8&step=40");
  await click(page, "e5");
  assert.match(await notices(page), /target, h8, was cleared/);
  await press(page, "Undo the last edit");
  assert.deepEqual(await problemOf(page), [null, "a1", "h8", null]);
  assert.equal((await stateOf(page)).position, 40);
  await press(page, "Redo the edit");
  assert.deepEqual(await problemOf(page), [null, "e5", null, null]);
});

test("a refused box stays marked, moves nothing, and takes effect once there is room", async () => {
  const page = await withOptions("#start=a1&target=h8");
  const below = optionsOf(page).getByLabel("Blocked squares");
  const before = await below.boundingBox();
  const box = await type(page, "Target", "1000,1000");
  assert.equal(await box.getAttribute("aria-invalid"), "true");
  assert.deepEqual(await below.boundingBox(), before);
  assert.ok(await page.getByRole("dialog", { name: "Options" }).getByRole("alert").isVisible());
  await type(page, "Board size", "1000");
  assert.equal(await box.getAttribute("aria-invalid"), null);
  assert.deepEqual(await page.evaluate(() => board.finish().then(() => board.search.path().at(-1))), [1000, 1000]);
});

test("an emptied size, or a refusal that the user has left behind, gives way to what is in force", async () => {
  const page = await withOptions("#size=12&start=a1&target=h8");
  assert.equal(await (await type(page, "Board size", "")).inputValue(), "12");
  const box = await type(page, "Target", "z99");
  await press(page, "Step forward");
  await page.evaluate(() => nextFrames(2));
  assert.equal(await box.inputValue(), "h8");
  assert.equal(await page.locator('knight-walk [part~="error"]').isVisible(), false);
  assert.equal(await page.evaluate(() => board.size), "12");
});

test("the answer appears with the wall button on, and after a remark", async () => {
  const page = await open("#start=a1&target=h8&blocked=c3");
  await press(page, "Paint blocked squares");
  await page.evaluate(() => board.finish());
  assert.match(await textOf(page, "sentence"), /takes 6 moves/);
  await press(page, "Paint blocked squares");
  await click(page, "c3");
  assert.match(await textOf(page, "sentence"), /c3 is blocked.*takes 6 moves/s);
  await page.evaluate(() => board.seek(3).then(() => board.finish()));
  assert.match(await textOf(page, "sentence"), /^The shortest path/);
});

test("an algorithm that was chosen for the user is named, and lapses with the size", async () => {
  const page = await open("#mode=tour&size=100");
  await click(page, [5, 5]);
  assert.match(await notices(page), /Joining blocks/);
  await press(page, "Options");
  await type(page, "Board size", "8");
  assert.equal(await page.evaluate(() => board.algorithm), null);
  await press(page, "Options");
  await press(page, "Use a faster algorithm");
  await untilDone(page);
  assert.match(await notices(page), /Warnsdorff with pruning/);
});

test("words say which path, which tie and which test they mean", async () => {
  const compared = await open("#start=a1&target=b3&algorithm=dfs&compare=bfs&step=end");
  assert.match(await notices(compared), /There is only one shortest path/);
  const tied = await open("#mode=tour&start=a8&algorithm=warnsdorff&step=2");
  assert.match(await textOf(tied, "sentence"), /b6 ties with c7/);
  const closed = await open("#mode=tour&size=6&start=a1&closed&panels=code");
  assert.match(await textOf(closed, "code"), /a move from start/);
});

test("a board plays a log as far as its first broken rule", async () => {
  const page = await open("#mode=tour&size=5&start=a5&notation=rowcol");
  await page.evaluate(() => board.replay("place 0 0\nplace 2 1\nplace 4 3\nplace 2 4"));
  await page.evaluate(() => board.seek(2));
  assert.match(await textOf(page, "sentence"), /Line 2 of the log: from \[0\]\[0\] to \[2\]\[1\]/);
  await page.evaluate(() => board.finish());
  assert.match(await textOf(page, "sentence"), /^Wrong at line 3/);
  assert.equal((await stateOf(page)).stats.placed, 3);
});
