// What a teacher sets from the screen, what a student must not be shown, and what the page says of bad input.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { centreOf, click, eventsOf, open, press, textOf } from "../../support/browser.js";

const cellsOf = (page) => page.locator("knight-walk [role=gridcell]").allTextContents();

async function svgOf(page) {
  await press(page, "Export");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG, for print")]);
  await press(page, "Close");
  return readFileSync(await download.path(), "utf8");
}

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await page.evaluate(() => nextFrames(2));
}

/** The light theme's colour for a fault. */
const hasRed = async (page) => (await svgOf(page)).includes("rgb(194,24,43)");

test("the wrong move is drawn unasked only on a search that will not finish, and hide=forecast removes it", async () => {
  const page = await open("#mode=tour&size=5&start=a5&step=10&hide=moves");
  assert.equal(await hasRed(page), false);
  assert.doesNotMatch(await page.locator("knight-walk .forecast").innerText(), /Move \d/);
  await press(page, "Show the wrong move");
  assert.equal(await hasRed(page), true);

  await page.goto(page.url().replace(/#.*/, "#mode=tour&start=d4&step=12&hide=moves"));
  assert.match(await svgOf(page), /rgb\(194,24,43\).*forecast/s);
  await press(page, "Options");
  await page.getByLabel("Forecast", { exact: true }).uncheck();
  await press(page, "Options");
  assert.deepEqual([await page.evaluate(() => board.hide), await hasRed(page)], ["moves forecast", false]);
  assert.equal(await page.locator("knight-walk .forecast").isVisible(), false);
});

test("without hints predict numbers no square, and what was seen stays seen over a reload", async () => {
  for (const link of ["mode=tour&size=5&start=c3", "size=4&start=a1&target=d4"]) {
    const page = await open(`#${link}&activity=predict&hide=hints`);
    assert.doesNotMatch((await cellsOf(page)).join(), /number \d/);
  }
  const page = await open("#size=4&start=a1&target=d4&activity=predict&answer=5:c2+9:b3");
  await press(page, "Start again");
  await page.evaluate(() => nextFrames(2));
  await page.reload();
  await page.evaluate(() => board.ready);
  await click(page, "c2");
  assert.match(await page.evaluate(() => board.answer), /^5:c2 hints:1/);
});

test("predict with no target asks for one, or on a locked board asks about the flood", async () => {
  assert.match(await textOf(await open("#start=a1&activity=predict&step=9"), "sentence"), /needs a target/);
  const locked = await open("#start=a1&activity=predict&readonly");
  await click(locked, "c2");
  assert.equal((await eventsOf(locked, "answer"))[0].correct, true);
});

test("Options give the second board its own order and rule", async () => {
  const page = await open("#mode=tour&start=e6&algorithm=warnsdorff");
  await press(page, "Options");
  await page.getByLabel("Compare with").selectOption("warnsdorff");
  const order = "-1,-2 -2,-1 -2,1 -1,2 1,2 2,1 2,-1 1,-2";
  await type(page, "Second board's order of moves", order);
  await type(page, "Second board's rule", "onward");
  const chosen = await page.evaluate(() => [board.compareMoveOrder, board.compareRule, board.moveOrder, board.rule]);
  assert.deepEqual(chosen, [order, "onward", null, null]);
});

test("Share makes homework, with no help and nothing of the teacher's run", async () => {
  const page = await open("#start=a1&target=d4&compare=dfs&step=end");
  await press(page, "Share");
  await page.getByLabel("Homework").check();
  const student = await open(await page.locator("#share-link").inputValue());
  await student.getByLabel("Your name or student number").fill("Ada");
  await press(student, "Start");
  await student.getByRole("grid").waitFor();
  assert.deepEqual(await student.locator("[part=notice] button:visible").allInnerTexts(), ["Undo", "Start again"]);
  await click(student, "c2", "d4");
  assert.match(await student.getByLabel("Link to hand in").inputValue(), /answer=a1\+c2\+d4/);
  assert.deepEqual(await eventsOf(student, "error"), []);
});

test("homework names its piece, and leaves out the panels that show the answer", async () => {
  const page = await open("#moves=king&start=a1&target=d4&panels=structure+tree+graph");
  await press(page, "Share");
  await page.getByLabel("Homework").check();
  assert.match(await page.getByLabel("Task").innerText(), /king/);
  await page.getByLabel("Task").selectOption("predict");
  const student = await open(await page.locator("#share-link").inputValue());
  assert.deepEqual(await student.evaluate(() => [board.moves, board.panels]), ["king", null]);
});

test("the queue and the tree show together on a projector", async () => {
  const page = await open("#start=c4&target=h8&step=23&panels=structure+tree");
  await page.evaluate(() => nextFrames(3));
  for (const part of ["structure", "tree"]) assert.ok(await page.locator(`[part=${part}]`).first().isVisible(), part);
});

test("listing opens the code in its language, is kept in the link, and is copied as a program that runs", async () => {
  const page = await open("#start=a1&target=h8&listing=java", { permissions: ["clipboard-read", "clipboard-write"] });
  assert.match(await textOf(page, "code"), /^ {4}int\[\]\[\] dist/m);
  await page.getByRole("combobox", { name: "Language of the code" }).selectOption("javascript");
  await page.waitForFunction(() => location.hash.includes("listing=javascript"));
  await page.locator("knight-walk [part=code]", { hasText: "console.log" }).waitFor();
  await press(page, "Copy");
  const printed = [];
  new Function("console", await page.evaluate(() => navigator.clipboard.readText()))({
    log: (line) => printed.push(line),
  });
  assert.deepEqual(printed, [6]);
  await press(page, "Code");
  await page.locator("knight-walk [part=code]").first().waitFor({ state: "hidden" });
});

test("a listing that is scrolled during play stays where it was put", async () => {
  const page = await open("#start=a1&target=h8&listing=java&speed=8&autoplay&step=9");
  const scrolled = await page.locator("knight-walk .program").evaluate(async (list) => {
    while (!list.scrollTop) await nextFrames(1);
    list.scrollTop = 0;
    // The panels beside a listing change its height as they fill.
    board.style.paddingBottom = "20px";
    for (const from = board.search.position; board.search.position < from + 6; ) await nextFrames(1);
    return list.scrollTop;
  });
  assert.equal(scrolled, 0);
});

test("the print theme has no colour, and the knight leaves its number clear", async () => {
  const page = await open("#start=b2&target=g6&blocked=d3&step=end&theme=print", { colorScheme: "dark" });
  const svg = await svgOf(page);
  const colours = [...svg.matchAll(/rgba?\((\d+),(\d+),(\d+)/g)];
  assert.ok(colours.length > 20 && colours.every(([, red, green, blue]) => red === green && green === blue));
  const covered = await page.evaluate((svg) => {
    document.body.innerHTML = svg;
    const { x, y, width, height } = [...document.querySelectorAll("text")]
      .findLast((text) => text.textContent === "0")
      .getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).localName !== "text";
  }, svg);
  assert.equal(covered, false);
});

test("an exported figure holds all of its words, and is valid whatever a label holds", async () => {
  const page = await open();
  for (const hash of [
    "mode=tour&start=d4&step=300&panels=tree",
    "size=3x20&start=a1&target=c9&compare-move-order=-1,-2+-2,-1+-2,1+-1,2+1,2+2,1+2,-1+1,-2",
    "start=a1&marks=c3:'a%01b%EF%BF%BF'",
  ]) {
    await page.goto(page.url().replace(/#.*|$/, `#${hash}`));
    const cut = await page.evaluate(
      (svg) => {
        const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
        if (parsed.querySelector("parsererror")) return ["invalid"];
        const root = document.body.appendChild(parsed.documentElement);
        const boxes = [...root.querySelectorAll("text")].map((text) => [text.textContent, text.getBBox()]);
        root.remove();
        const isCut = ({ x, y, width, height }) =>
          x < 0 || y < 0 || x + width > root.getAttribute("width") || y + height > root.getAttribute("height");
        return boxes.filter(([, box]) => isCut(box)).map(([text]) => text);
      },
      await svgOf(page),
    );
    assert.deepEqual(cut, [], hash);
  }
});

test("a refused box is marked, and its message does not use an option's name in code", async () => {
  const page = await open("#start=a1&target=h8");
  await type(page, "Size", "huge");
  assert.equal(await page.getByLabel("Size", { exact: true }).getAttribute("aria-invalid"), "true");
  assert.match(await textOf(page, "error"), /huge/);
  await press(page, "Options");
  await page.getByLabel(/^Move order/).fill("1,2 2,1");
  await page.keyboard.press("Enter");
  assert.match(await textOf(page, "error"), /^The move order /);

  const tour = await open("#mode=tour&algorithm=blocks&start=a1");
  await press(tour, "Options");
  await tour.getByLabel("Count every tour").click();
  assert.doesNotMatch(await textOf(tour, "error"), /\ball\b|\btrue\b/);
  await press(tour, "Use the pruned search");
  assert.deepEqual(await tour.evaluate(() => [board.algorithm, board.all]), ["pruned", true]);
});

test("a square's name in brackets stays on one line", async () => {
  const page = await open("#start=a1&target=h8&step=9&notation=rowcol");
  const split = await page.locator("knight-walk .sentence p").evaluate((line) => {
    line.style.width = "2em";
    return [...line.children].map((name) => [name.textContent, name.getClientRects().length]);
  });
  assert.ok(split.length === 2 && split.every(([name, lines]) => /^\[\d\]\[\d\]$/.test(name) && lines === 1));
});

test("marks have a limit, and pointing at an undiscovered square says so", async () => {
  const marked = await open(`#start=a1&marks=${"c3:'x'+".repeat(5000)}`);
  assert.match(await textOf(marked, "error"), /5,000 squares.*500/);
  const page = await open("#start=c3&target=d5&step=end");
  await page.mouse.move(...(await centreOf(page, "h8")));
  assert.match(await textOf(page, "sentence"), /h8 was not discovered/);
});
