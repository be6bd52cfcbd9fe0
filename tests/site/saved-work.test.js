// A learner's work and a reader's place outlast a slip of the hand, a reload and Back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, press, site, stateOf, untilDone } from "../support/browser.js";

const HOMEWORK = "mode=tour&size=4x3&start=a3&activity=play&hide=hints+finish&readonly";
const MOVES = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
const answerOf = (page) => page.evaluate(() => board.answer);
const positionOf = (page) => page.evaluate(() => board.ready.then(() => board.search.position));
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a replay is the ordinary player, and no key or button in it changes the work", async () => {
  const page = await open(`#${HOMEWORK}&speed=1&answer=${MOVES}`);
  for (const begin of [() => press(page, "Replay"), () => button(page, "Replay").press("Enter")]) {
    await begin();
    await button(page, "Pause").waitFor();
    await page.keyboard.press("Space");
    await button(page, "Undo").click({ force: true });
    await page.keyboard.press("Control+z");
    await click(page, "b1");
    assert.equal(await answerOf(page), MOVES);
  }
  await page.getByRole("slider", { name: "Timeline" }).fill("5");
  await press(page, "Step forward");
  assert.deepEqual([(await stateOf(page)).path.length, await answerOf(page)], [6, MOVES]);
});

test("Start again can be undone, in both activities", async () => {
  for (const [link, answer] of [
    [HOMEWORK, MOVES],
    ["size=4&start=a1&target=d4&activity=predict", "5:c2 9:b3"],
  ]) {
    const page = await open(`#${link}&answer=${answer}`);
    for (const undo of [() => press(page, "Undo"), () => page.keyboard.press("Control+z")]) {
      await press(page, "Start again");
      assert.doesNotMatch((await answerOf(page)) ?? "", /c2/);
      await undo();
      assert.equal(await answerOf(page), answer);
    }
  }
});

test("embed.html keeps the work over a reload, alone and in a frame, and gives a link to hand in", async () => {
  const page = await open(`embed.html#${HOMEWORK}`);
  await click(page, "c2", "a1");
  await page.reload();
  assert.equal(await answerOf(page), "a3 c2 a1");
  assert.equal(await answerOf(await open(await page.getByLabel("Link to hand in").inputValue())), "a3 c2 a1");

  const body = `<iframe src="embed.html#${HOMEWORK}" width="900" height="600"></iframe>`;
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.address}course.html`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("grid").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.reload();
  await frame.getByText("2 of 12 squares").first().waitFor({ state: "attached" });
  assert.match(await frame.getByLabel("Link to hand in").inputValue(), /answer=a3\+c2&/);
});

test("the step of a run in motion outlasts two reloads, and Back, Forward, Back", async () => {
  const playing = async (page) => {
    await page.evaluate(() => {
      board.search.advance(38);
      board.play();
      return nextFrames(3);
    });
    return positionOf(page);
  };
  const page = await open("#start=c4&target=h8&speed=0.01");
  const step = await playing(page);
  for (const _ of [1, 2]) {
    await page.reload();
    assert.equal(await positionOf(page), step);
  }
  const later = await playing(page);
  await page.goto(`${site.address}lessons/index.html`);
  for (const move of ["goBack", "goForward", "goBack"]) await page[move]();
  assert.equal(await positionOf(page), later);
});

test("an edit made just before a slow reload is kept", async () => {
  const page = await open("#start=a1&target=c2&start-paused");
  await page.route(site.address, async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await route.continue();
  });
  const reloaded = page.waitForEvent("load");
  await page.evaluate(async () => {
    // The second edit has to wait its turn for the address.
    await Object.assign(board, { target: "d4" }).ready;
    await Object.assign(board, { target: "h8" }).ready;
    location.reload();
  });
  await reloaded;
  assert.equal(await page.evaluate(() => board.target), "h8");
});

test("Ctrl+Z in a size box undoes the resize, so the box and the board agree", async () => {
  const page = await open("#start=a1&target=c2");
  await press(page, "Options");
  for (const box of [page.getByLabel("Size", { exact: true }), page.getByLabel("Board size")]) {
    await box.fill("5");
    await box.press("Enter");
    await box.press("Control+z");
    await page.evaluate(() => nextFrames(2));
    assert.deepEqual([await box.inputValue(), await page.evaluate(() => board.search.grid().length)], ["8", 64]);
  }
});

test("an example's autoplay does not stay on the user's own board", async () => {
  const page = await open("#start=c3&target=h8&speed=max&autoplay");
  await untilDone(page);
  await press(page, "Options");
  await page.getByLabel("Theme").selectOption("dark");
  assert.equal(await page.evaluate(() => board.autoplay), true);
  await click(page, "a1");
  await page.waitForFunction(() => location.hash.includes("start=a1") && !location.hash.includes("autoplay"));
});

test("Share keeps the step of a walk", async () => {
  const page = await open("#walk=d4+f5+g3+e4");
  for (const step of [2, 0]) {
    await page.evaluate((step) => board.seek(step), step);
    await press(page, "Share");
    assert.equal(await positionOf(await open(await page.locator("#share-link").inputValue())), step);
    await press(page, "Close");
  }
});
