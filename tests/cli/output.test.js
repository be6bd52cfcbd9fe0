// What the command prints and writes, and how it refuses.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { solution } from "../lab/programs.js";
import { open } from "../support/browser.js";
import { begin, check, folderWith } from "./support.js";

const right = solution("path", "javascript").code;
const wrong = solution("path", "javascript", ["shift", "pop"]).code;
const printsMarkup =
  "console.log('\\x1b[2J</pre><img src=x onerror=alert(1)>'); function minSteps(n, a, b) { return '<b>\\x9b'; }";

test("a student sees the smallest failing case drawn, and the status says whether all passed", async () => {
  const folder = folderWith({ "right.js": right, "wrong.js": wrong });
  assert.equal((await check(folder, "right.js")).code, 0);
  const { code, output } = await check(folder, "wrong.js");
  assert.equal(code, 1);
  assert.match(output, /minSteps\(3, \[0, 0\], \[0, 2\]\)\s+0 {2}1 {2}2\n {2}0 {2}N {2}\. {2}T/);
});

test("a class gets a row each, in which names and outputs stay text", async () => {
  const names = ["=SUM(1,2).js", "$(touch x) & 'q'.js", "empty"];
  const folder = folderWith({ [names[0]]: right, [names[1]]: printsMarkup, "empty/notes.txt": "" });
  const [csv, text, gradescope] = await Promise.all(
    ["csv", "text", "gradescope"].map((format) => check(folder, "--format", format, ".")),
  );
  const rows = csv.output.trimEnd().split("\n");
  assert.deepEqual([rows.length, rows.filter((row) => /(^|,)"?[=+@]/.test(row))], [4, []]);
  assert.ok(rows.some((row) => row.startsWith(`"'=SUM(1,2).js",passed`)));
  for (const { output } of [csv, text, gradescope]) assert.doesNotMatch(output, /[^\P{Cc}\n]/u);

  // The fields and types are those of docs/specs.md in gradescope/autograder_samples.
  const { score, tests, ...others } = JSON.parse(gradescope.output);
  assert.deepEqual([score, others, tests.map(({ name }) => name).sort()], [1, {}, names.sort()]);
  for (const one of tests)
    assert.deepEqual(
      Object.entries(one).map(([key, value]) => `${key}: ${typeof value}`),
      ["name: string", "score: number", "max_score: number", "output: string", "visibility: string"],
    );
});

test("the report is one page, on which a failing case can be played", async () => {
  const folder = folderWith({ "class/wrong.js": wrong, "class/markup.js": printsMarkup, "class/right.js": right });
  await check(folder, "--report", "marks.html", "class");
  const page = await open(pathToFileURL(join(folder, "marks.html")).href);
  for (const name of ["wrong.js", "markup.js"]) await page.locator("summary", { hasText: name }).click();
  const played = await page
    .locator("details", { hasText: "wrong.js" })
    .locator("knight-walk")
    .first()
    .evaluate(async (board) => {
      await board.ready;
      await board.finish();
      return [board.search.position > 2, board.answer.split("\n")[0]];
    });
  assert.deepEqual(played, [true, "discover (0, 0)"]);
  assert.deepEqual(
    await page.evaluate(() => [
      document.querySelectorAll("img, p b").length,
      performance.getEntriesByType("resource").length,
    ]),
    [0, 0],
  );
});

test("a mistake in the command, or a missing compiler, is named and exits with 2", async () => {
  const folder = folderWith({ "a.js": right, "A.java": "", "a.rb": "" });
  const mistakes = [
    [[], /files or folders/],
    [["b.js"], /b\.js/],
    [["a.rb"], /--run/],
    [["--cal", "f()", "a.js"], /--cal/],
    [["--format", "xml", "a.js"], /xml/],
    [["--seed", "1.5", "a.js"], /--seed/],
    [["--size", "0", "a.js"], /size/],
    [["--call", "f(here)", "a.js"], /call/],
    [["--report", "a.js", "a.js"], /--report/],
  ];
  for (const [args, named] of mistakes) {
    const { code, output, errors } = await check(folder, ...args);
    assert.deepEqual([code, output], [2, ""]);
    assert.match(errors, named);
  }
  const bare = await begin(folder, ["check", "A.java"], { PATH: folder }).ended;
  assert.equal(bare.code, 2);
  assert.match(bare.errors, /javac.*Install/);
  assert.match((await check(folder, "--help")).output, /--no-sandbox/);
});
