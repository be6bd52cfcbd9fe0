// What the page says of backtracking's future. The counts are those of the real search, run to its end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, eventsOf, open, press, stateOf, textOf, untilDone } from "../support/browser.js";

const READING_ORDER = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

const noticeOf = async (page) => {
  await page.locator("knight-walk .forecast").waitFor();
  await page.evaluate(() => nextFrames(2));
  return page.locator("knight-walk .forecast").innerText();
};
/** The count replaces the estimate after a few frames. */
const counted = (page) => page.locator("knight-walk .forecast", { hasNotText: /About/ }).waitFor();
const cellsOf = (page) => page.locator("knight-walk [role=gridcell]").allTextContents();
const timelineOf = (page) => page.getByRole("slider", { name: "Timeline" });

test("a click on d4 tells at once that it will not finish, and why", async () => {
  const page = await open("#mode=tour");
  await click(page, "d4");
  const notice = await noticeOf(page);
  assert.match(
    notice,
    /will not finish\. About 3\.\d×10¹⁷ placements in all: .* at this speed, \d+ years at full speed/,
  );
  assert.match(notice, /Move 9, to h4, leaves h8 one way in/);
});

test("a short seek is not taken for the machine's full speed", async () => {
  const page = await open("#mode=tour&start=d4&step=3000");
  assert.match(await noticeOf(page), / \d{2,3} years at full speed/);
});

test("the ending is shown as a forecast, and leaves the run where it was", async () => {
  const page = await open("#mode=tour&start=d4&step=20");
  await press(page, "Show how it ends");
  assert.match(await textOf(page, "sentence"), /forecast/);
  assert.ok((await cellsOf(page)).includes("a8, move 64"));
  assert.equal((await stateOf(page)).position, 20);
  assert.match(await timelineOf(page).getAttribute("aria-valuetext"), /^Step 20 of about /);
  assert.deepEqual(await eventsOf(page, "done"), []);
  await press(page, "Step forward");
  assert.match(await textOf(page, "sentence"), /^Move 21/);
  assert.ok((await cellsOf(page)).includes("a8"));
});

test("Finish says how long it would take", async () => {
  const page = await open("#mode=tour&start=d4");
  await press(page, "Finish");
  await page.locator("[part=sentence]", { hasText: /Going to the end.* years away\. Pause to stop/ }).waitFor();
});

test("an end that is seconds away is offered, and the timeline is as long as the run", async () => {
  const page = await open("#mode=tour&start=a8&step=123");
  const { stats } = await stateOf(page);
  await counted(page);
  assert.ok(
    (await noticeOf(page)).includes(`${(8_250_733 - stats.placed).toLocaleString("en-US")} placements to go: 24 days`),
  );
  const length = Number(await timelineOf(page).getAttribute("max"));
  await press(page, "Go to the end");
  await untilDone(page);
  assert.equal((await stateOf(page)).position, length);
});

test("with no tour it says that every walk is tried, and how many placements that is", async () => {
  const page = await open("#mode=tour&size=5&start=b5");
  await counted(page);
  assert.match(await noticeOf(page), /1,829,421 placements to go.*tries every walk/s);
  assert.equal(await timelineOf(page).getAttribute("max"), `${2 * 1_829_421 + 1}`);
});

test("the wrong move and its cause are drawn, from the step that makes it", async () => {
  const page = await open("#mode=tour&start=d4&step=8&theme=light");
  const isRed = (square) =>
    page.evaluate(async (square) => {
      await nextFrames(2);
      const [canvas, { x, y, width }] = [board.shadowRoot.querySelector("canvas"), board.squareRect(square)];
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(x - left + 1, y - top + 1, width - 2, 1);
      return data.some((red, index) => index % 4 === 0 && red > 2 * data[index + 1]);
    }, square);
  assert.deepEqual([await isRed("h4"), await isRed("h8")], [false, false]);
  await page.evaluate(() => board.seek(12));
  assert.deepEqual([await isRed("h4"), await isRed("h8"), await isRed("a1")], [true, true, false]);
});

test("the costs on the board follow the move order, agree with the notice, and a click runs from its square", async () => {
  const page = await open("#mode=tour&panels=costs");
  const exponents = async () => {
    await page.getByText("★").waitFor();
    return page.evaluate(() => {
      const context = board.shadowRoot.querySelector("canvas").getContext("2d");
      const drawn = [];
      context.fillText = (text, x, y) => drawn.push({ text, x, y });
      dispatchEvent(new Event("resize"));
      delete context.fillText;
      const powers = drawn.filter((_, index) => index % 2 && drawn[index - 1].text === "10");
      return powers.sort((one, other) => one.y - other.y || one.x - other.x).map(({ text }) => Number(text));
    });
  };
  const usual = await exponents();
  const of = (name) => usual[READING_ORDER.indexOf(name)];
  assert.deepEqual(["a8", "a1", "h8", "d4", "a5"].map(of), [6, 6, 7, 17, 20]);
  // Turning every move round turns the map round.
  await page.evaluate(() => {
    board.moveOrder = "-1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1 2,1 1,2";
    return nextFrames(2);
  });
  assert.deepEqual(await exponents(), usual.toReversed());
  await page.evaluate(() => Object.assign(board, { moveOrder: null }).ready.then(() => nextFrames(2)));
  await page.getByText("★").waitFor();
  const cells = await cellsOf(page);
  assert.equal(usual[cells.findIndex((cell) => cell.includes("cheapest"))], Math.min(...usual));
  const [estimate] = cells.find((cell) => cell.startsWith("d4")).match(/\S+×\S+/);
  await click(page, "d4");
  await page.waitForFunction(() => board.start === "d4" && board.search.position > 0);
  await page.locator("knight-walk .forecast", { hasText: estimate }).waitFor();
});

test("a larger board is forecast when asked, and predict is not told the answer", async () => {
  const page = await open("#mode=tour&size=14&start=a14&step=2000");
  await press(page, "Forecast it");
  assert.match(await noticeOf(page), /will not finish/);
  const predicting = await open("#mode=tour&start=d4&activity=predict");
  assert.equal(await predicting.locator("knight-walk .forecast").isVisible(), false);
});
