// knightwalk-board.js, and how the site and other pages add the checker to it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { eventsOf, open, press, site, stateOf, textOf } from "../support/browser.js";

const PATH = [
  [1, 1],
  [2, 3],
  [3, 5],
];
const LINK = "#start=a1&target=c5&answer=a1+b3+c5";
const ANSWERED = '<knight-walk start="a1" target="c5" answer="a1 b3 c5"></knight-walk>';
const LIGHT = '<script src="knightwalk-board.js" defer></script>';

/** Somebody else's page, beside the site's files. */
async function host(body) {
  const page = await open("lessons/index.html");
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.address}course.html`);
  await page.evaluate(() => board.ready);
  return page;
}

const scriptsOf = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/[^/]+\.js$/) ?? []));

async function assertJudged(page) {
  await page.waitForFunction(() => board.search?.status === "found" && board.search.position < 5);
  assert.deepEqual((await stateOf(page)).path, PATH);
}

test("the board alone searches, forecasts and takes typed options", async () => {
  const page = await host(`${LIGHT}<knight-walk start="a1" target="h8"></knight-walk>`);
  const answers = await page.evaluate(() => {
    const problem = { width: 5, height: 5, start: "a1" };
    return [Knightwalk.findTour(problem).status, typeof Knightwalk.forecast(problem)];
  });
  assert.deepEqual(answers, ["found", "object"]);
  await press(page, "Options");
  const typed = { Target: "b3", "Move order": "1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2" };
  for (const [label, text] of Object.entries(typed)) {
    await page.getByRole("textbox", { name: label }).fill(text);
    await page.keyboard.press("Enter");
  }
  assert.deepEqual(await page.evaluate(() => [board.target, board.moveOrder]), Object.values(typed));
  assert.deepEqual([await scriptsOf(page), await eventsOf(page, "error")], [["knightwalk-board.js"], []]);
});

test("asked for the checker, it names the file, and that file then adds it", async () => {
  const page = await host(LIGHT + ANSWERED);
  assert.match(await textOf(page, "error"), /knightwalk\.js/);
  for (const call of ["board.replay", "Knightwalk.checkAnswer", "Knightwalk.solveCases", "Knightwalk.diagnose"])
    await assert.rejects(page.evaluate(`${call}("a1 b3")`), /knightwalk\.js/, call);
  await page.addScriptTag({ url: "knightwalk.js" });
  await assertJudged(page);
  assert.equal(await page.locator('[part~="error"]').isVisible(), false);
  assert.equal(await page.evaluate(() => Knightwalk.checkAnswer("a1 b3 c5").valid), true);
});

test("with both scripts on a page, in either order, every function works after init()", async () => {
  const full = '<script src="knightwalk.js" defer></script>';
  for (const scripts of [LIGHT + full, full + LIGHT]) {
    const page = await host(scripts + ANSWERED);
    assert.ok(await page.evaluate(() => Knightwalk.init().then(() => Knightwalk.checkAnswer("a1 b3 c5").valid)));
    await assertJudged(page);
  }
});

test("the site's pages share one script, and fetch the checker only for an answer", async () => {
  for (const file of ["index.html", "lessons/shortest.html", "embed.html"]) {
    const page = await open(file);
    assert.deepEqual(
      (await scriptsOf(page)).filter((name) => name !== "embed.js"),
      ["site.js"],
    );
    if (file.startsWith("lessons")) continue;
    await page.evaluate((link) => location.assign(link), LINK);
    await assertJudged(page);
    assert.deepEqual(await eventsOf(page, "error"), []);
  }
});

test("a link with an answer is judged by the time that the board is ready, from file:// too", async () => {
  for (const file of ["index.html", "embed.html"]) {
    const page = await open(pathToFileURL(join(root, "dist/site", file)) + LINK);
    assert.deepEqual([(await stateOf(page)).path, await eventsOf(page, "error")], [PATH, []]);
  }
});

test("the checker comes under the documented Content-Security-Policy", async () => {
  const page = await open("lessons/index.html");
  const headers = { "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
  await page.route("**/embed.html", (route) => route.fulfill({ path: join(root, "dist/site/embed.html"), headers }));
  await page.goto(`${site.address}embed.html${LINK}`);
  await page.evaluate(() => board.ready);
  assert.deepEqual((await stateOf(page)).path, PATH);
});

test("if the checker cannot be fetched, the board says so, and shows the answer once it can", async () => {
  const page = await open("");
  await page.route("**/knightwalk.js", (route) => route.abort());
  await page.evaluate((link) => location.assign(link), LINK);
  await page.getByText(/knightwalk\.js.*could not be loaded/).waitFor();
  await page.unroute("**/knightwalk.js");
  await press(page, "Export");
  await assertJudged(page);
});
