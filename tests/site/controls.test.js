// What the site's controls do: wall strokes, a visit to Tour, pieces by name, a race, and the lessons' index.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, drag, open, press, stateOf, textOf } from "../support/browser.js";

const wallsOf = (page) => page.evaluate(() => board.blocked?.split(" ").sort().join(" ") ?? "");

test("a stroke from a wall draws if it goes on to a free square, and erases if it goes along the wall", async () => {
  const page = await open("#blocked=b2+b3+b4");
  await press(page, "Paint blocked squares");
  await drag(page, "b4", "d4");
  assert.equal(await wallsOf(page), "b2 b3 b4 c4 d4");
  await drag(page, "b2", "b6");
  assert.equal(await wallsOf(page), "c4 d4");
  await click(page, "d4");
  assert.equal(await wallsOf(page), "c4");
});

test("wall painting ends when an example opens", async () => {
  const page = await open("");
  await press(page, "Paint blocked squares");
  await page.getByRole("link", { name: /Breadth first/ }).click();
  await page.getByRole("button", { name: "Paint blocked squares", pressed: false }).waitFor();
});

test("a maze and its target outlast a visit to Tour, unless the target has been walled up", async () => {
  const page = await open("#moves=grid&start=a1&target=h8&blocked=c3&algorithm=astar");
  const problem = () => page.evaluate(() => [board.moves, board.target, board.algorithm]);
  for (const mode of ["Knight's tour", "Shortest path"]) await press(page, mode);
  assert.deepEqual(await problem(), ["grid", "h8", "astar"]);
  for (const button of ["Knight's tour", "Paint blocked squares"]) await press(page, button);
  await click(page, "h8");
  await press(page, "Shortest path");
  assert.deepEqual(await problem(), ["grid", null, "astar"]);
});

test("the Moves box takes each name in the Piece menu", async () => {
  const page = await open("#moves=1,0+0,2");
  const menu = await page.locator(".piece option").evaluateAll((all) => all.map(({ text, value }) => [text, value]));
  await press(page, "Options");
  const box = page.getByLabel("Moves: knight");
  for (const [name, moves] of menu) {
    await box.fill(name);
    await box.press("Enter");
    assert.equal(await page.evaluate(() => board.moves ?? ""), moves, name);
  }
});

test("nothing plays while moves is refused", async () => {
  const page = await open("#start=a1&target=h8&moves=bishop&speed=max");
  await page.locator("[part=board]").first().press("Space");
  await page.evaluate(() => board.play() ?? nextFrames(4));
  assert.equal((await stateOf(page)).position, 0);
  await page.evaluate(() => Object.assign(board, { moves: "king" }).play());
  await page.waitForFunction(() => board.search.path()?.length === 8);
});

test("a race ends by saying who did less, and its picture has the counters", async () => {
  const page = await open("#mode=tour&size=5&start=a5&compare=warnsdorff&step=100");
  assert.doesNotMatch(await textOf(page, "sentence"), /less/);
  await page.evaluate(() => board.finish());
  assert.match(await textOf(page, "sentence"), /Warnsdorff[^\n]* less [^\n]*25 [^\n]*8,840/);
  await press(page, "Export");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "SVG, for print")]);
  assert.match(Buffer.concat(await (await file.createReadStream()).toArray()).toString(), />8,840 placed.*>25 placed/);
});

test("the lessons' index has a different picture for each lesson", async () => {
  const page = await open("lessons/index.html");
  await page.waitForFunction(() => document.querySelector(".contents li:last-child img").naturalWidth);
  const pictures = await page.locator(".contents img").evaluateAll((all) => all.map(({ src }) => src));
  assert.equal(new Set(pictures).size, await page.locator(".contents li").count());
});
