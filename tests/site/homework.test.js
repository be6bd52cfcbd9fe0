// Activities that can be marked, and the links that hand them in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, eventsOf, open, press, site, stateOf, textOf, untilDone } from "../support/browser.js";

function beforeLoad() {
  addEventListener("knight-result", ({ detail }) => events.push({ name: "result", ...detail }));
}

async function resultOf(page) {
  await page.waitForFunction(() => events.some(({ name }) => name === "result"));
  const { score, total, help, squares } = (await eventsOf(page, "result")).at(-1);
  return { score, total, ...help, squares: squares.join(" ") };
}

const asked = (page) => page.locator("knight-walk [part=sentence]", { hasText: /next\?$/ }).waitFor();
const kept = (page) => page.evaluate(() => board.answer);

async function answer(page, ...squares) {
  for (const square of squares) {
    await page.evaluate(() => nextFrames(2));
    await asked(page);
    await click(page, square);
  }
}

// By hand, from the move order: c2 and b3 join the queue, and then d4 from c2.
const QUEUE = "size=4&start=a1&target=d4&activity=predict&speed=60";
const TOUR = "mode=tour&size=4x3&start=a3&activity=play&speed=60";
const MOVES = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
const NUMBERED = "1,3 3,2 1,1 2,3 4,2 2,1 3,3 1,2 3,1 4,3 2,2 4,1";

// Students have handed these in. Add to the list; never change what is here.
const LINKS = {
  [`${TOUR}&answer=a3+c2+a1+b3+d2+b1+c3+a2+c1+d3+b2+d1`]: [1, 1, 0, 0, NUMBERED],
  [`${TOUR}&answer=a3+c2+a1+b3+d2+b1+c3+a2+c1+d3+b2+d1+hints%3A2+finishes%3A1`]: [0, 1, 2, 1, NUMBERED],
  "start=a1&target=b3&activity=play&answer=a1+c2+d4+b3": [0, 1, 0, 0, "1,1 3,2 4,4 2,3"],
  [`${QUEUE}&answer=5%3Ab3+9%3Ab3+12%3Ad4+hints%3A1`]: [2, 3, 1, 0, "2,3 2,3 4,4"],
};

test("a link that was handed in is judged afresh", async () => {
  const page = await open("embed.html", { beforeLoad });
  for (const [link, expected] of Object.entries(LINKS)) {
    await page.evaluate((hash) => {
      events.length = 0;
      location.hash = hash;
    }, link);
    assert.deepEqual(Object.values(await resultOf(page)), expected, link);
  }
  for (const [link, part, message] of [
    [`${TOUR}&answer=a3+c2+d1`, "sentence", /d1 is not a knight's move from c2/],
    [`${QUEUE}&answer=5:c2+6:b3`, "notice", /1 of 3.*1 stored answer could not be judged/],
    [`${QUEUE}&answer=12:d4`, "notice", /1 of 3, with 2 not answered/],
    [`${QUEUE}&answer=score:3`, "error", /answer cannot be "score:3"/],
    ["start=a1&target=b3&answer=a1+b2+b3", "sentence", /b2/],
  ]) {
    await page.evaluate((hash) => Object.assign(location, { hash }) && undefined, link);
    await page.locator(`knight-walk [part~=${part}]`, { hasText: message }).first().waitFor();
  }
});

test("a played tour survives a reload, and its result tells of the help used", async () => {
  const page = await open(`#${TOUR.replace("60", "4")}`, { beforeLoad });
  await click(page, "c2", "a1");
  await press(page, "Hint");
  await press(page, "Hint");
  assert.equal(await kept(page), "a3 c2 a1 hints:1");
  await page.waitForFunction(() => location.hash.includes("hints"));
  await page.reload();
  await page.evaluate(() => board.ready);
  assert.equal((await stateOf(page)).path.length, 3);
  await press(page, "Finish it from here");
  assert.match(await textOf(page, "sentence"), /^Playing it out/);
  const { score, hints, finishes } = await resultOf(page);
  assert.deepEqual([score, hints, finishes], [0, 1, 1]);
  await press(page, "Start again");
  assert.equal(await kept(page), "hints:1 finishes:1");
  await page.evaluate(() => Object.assign(board, { answer: "a3 c2" }).ready);
  await click(page, "a1");
  assert.equal(await page.evaluate(() => Object.assign(board, { start: "a1" }).search && board.answer), null);
  assert.deepEqual(await eventsOf(page, "error"), []);
});

test("hints and the finish can be turned off, and embed.html posts the result", async () => {
  const page = await open("lessons/index.html");
  await page.evaluate(
    (src) => {
      addEventListener("message", ({ data }) => data.subject === "knight-result" && Object.assign(window, { data }));
      const frame = Object.assign(document.createElement("iframe"), { src, width: 900, height: 600 });
      frame.sandbox = "allow-scripts";
      document.body.replaceChildren(frame);
    },
    `${site.address}embed.html#${TOUR}&hide=hints+finish&readonly&answer=${MOVES.slice(0, -3).replaceAll(" ", "+")}`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Start again" }).waitFor();
  assert.deepEqual(await frame.locator("[part=notice] button:visible").allInnerTexts(), ["Undo", "Start again"]);
  await frame.getByRole("grid").focus();
  for (const key of ["Right", "Right", "Right", "Down", "Down"]) await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.press("Enter");
  const { score, attributes, link } = await (await page.waitForFunction(() => window.data)).jsonValue();
  assert.deepEqual([score, attributes.answer], [1, MOVES]);
  const marker = await open(link, { beforeLoad });
  assert.equal((await resultOf(marker)).squares, NUMBERED);

  // No tour goes on from here, and being told so is a hint.
  await marker.evaluate(() => Object.assign(board, { answer: "a3 b1 d2 b3 c1" }).ready);
  assert.doesNotMatch(await textOf(marker, "sentence"), /Dead end/);
  await marker.evaluate(() => Object.assign(board, { hide: null }).ready);
  assert.match(await textOf(marker, "sentence"), /Dead end/);
});

test("predict scores only the question on show, once, and keeps its score over a reload", async () => {
  const page = await open(`#${QUEUE}`, { beforeLoad });
  const cells = await page.locator("knight-walk [role=gridcell]").allTextContents();
  assert.ok(cells.includes("b3, distance 1, waiting, number 3 to join"));

  await page.evaluate(() => board.seek(1));
  assert.doesNotMatch(await textOf(page, "sentence"), /leaves the queue next/);
  await click(page, "a1");
  assert.deepEqual(await eventsOf(page, "answer"), []);
  await page.evaluate(() => Object.assign(board, { speed: "0.1" }).ready);
  await answer(page, "c2");
  await page.evaluate(() => board.pause());
  await click(page, "d1");
  await asked(page);
  assert.equal(await kept(page), "5:c2", "a click while paused between questions only goes on to the next");
  assert.match(await page.locator("knight-walk [role=status]").first().textContent(), /Right: c2. Question 2 of 3/);

  await page.evaluate(() => board.seek(4));
  assert.match(await textOf(page, "sentence"), /Answered: c2. Right/);
  await click(page, "c2");
  assert.equal((await eventsOf(page, "answer")).length, 1);

  await page.evaluate(() => Object.assign(board, { speed: "60" }).ready);
  await page.waitForFunction(() => location.hash.includes("answer") && location.hash.includes("speed=60"));
  await page.reload();
  await asked(page);
  assert.match(await textOf(page, "notice"), /Score: 1 of 3/);
  await answer(page, "d1", "d4");
  assert.deepEqual(await resultOf(page), { score: 2, total: 3, hints: 0, finishes: 0, squares: "3,2 4,1 4,4" });
  await press(page, "Start again");
  await answer(page, "c2");
  assert.equal(await kept(page), "5:c2 hints:1 seen:13", "it had been shown");
});

test("without finish, predict's player stops at the question", async () => {
  const page = await open("embed.html#mode=tour&size=5&start=c3&activity=predict&hide=finish");
  const cells = await page.locator("knight-walk [role=gridcell]").allTextContents();
  assert.ok(cells.includes("d1, number 1 in the move order") && cells.includes("b1, number 8 in the move order"));
  await page.evaluate(() => board.finish());
  assert.equal((await stateOf(page)).position, 1);
  await page.evaluate(() => board.play());
  await asked(page);
  await answer(page, "d1");
  await page.evaluate(() => board.finish());
  assert.equal((await stateOf(page)).position, 2);
});

test("a pasted answer is kept in the link as it was typed, until the next edit", async () => {
  const page = await open("#start=a1&target=d4");
  const text = "\na1\r\nb3\nd4\n";
  await page.evaluate((text) => board.replay(text), text);
  await page.evaluate(() => board.finish());
  const verdict = await textOf(page, "sentence");
  await page.waitForFunction(() => location.hash.includes("answer"));
  await page.reload();
  await untilDone(page);
  assert.deepEqual([await kept(page), await textOf(page, "sentence")], [text, verdict]);
  await click(page, "h1");
  assert.equal(await kept(page), null);
});

test("what is pasted on the site gets the same verdict from its link", async () => {
  const page = await open();
  for (const text of ["1 4 7 10\n12 9 2 5\n3 6 11 8", "1 4 7 10\n12 9 5 2\n3 6 11 8", "a1 b3 d4"]) {
    await page.goto(site.address);
    await page.evaluate(async (text) => {
      await board.ready;
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    await page.waitForFunction(() => location.hash.includes("answer"));
    await untilDone(page);
    // What the paste had to assume, the link states.
    const seen = async () => [await stateOf(page), (await textOf(page, "sentence")).replace(/ Assumed:.*/, "")];
    const before = await seen();
    await page.reload();
    await untilDone(page);
    assert.deepEqual(await seen(), before, text);
  }
});

test("a pasted log is judged again in another notation, as its link would be", async () => {
  const page = await open("#mode=tour&size=5&start=a5&notation=rowcol&answer=place+(0,0)%0Aplace+(2,1)");
  assert.match(await textOf(page, "sentence"), /No rule is broken/);
  await press(page, "Options");
  await page.getByLabel("Coordinates").selectOption({ label: "(x, y) from 1" });
  const verdict = await textOf(page, "sentence");
  assert.doesNotMatch(verdict, /No rule is broken/);
  await page.waitForFunction(() => location.hash.includes("notation=xy"));
  await page.reload();
  await untilDone(page);
  assert.equal(await textOf(page, "sentence"), verdict);
});

test("a stored link to the homework lesson opens with its work", async () => {
  const page = await open(`lessons/homework.html#route=a1+c2+e3+d5+f6&round=${MOVES.replaceAll(" ", "+")}`);
  const walked = () => [...document.querySelectorAll("#route, #round")].map(({ search }) => search.path().length);
  assert.deepEqual(await page.evaluate(walked), [5, 12]);
});
