// What the command prints and writes, and how it refuses.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { skipWithout } from "../../scripts/toolchain.js";
import { edited } from "../lab/programs.js";
import { open } from "../support/browser.js";
import { JAVASCRIPT, STEPS } from "./programs.js";
import { begin, check, folderWith } from "./support.js";

const NO_MINUS_ONE = edited(JAVASCRIPT, ["return -1", "return 99"]);
const SEVEN_MOVES = edited(JAVASCRIPT, [", [2, -1]]", "]"]);
const MARKUP = "// </pre><img src=x>\nfunction steps(n, a, b) { throw new Error('\\x1b[2J<img src=x>\\x9b'); }";

const folder = folderWith({
  "class/=SUM(1,2).js": JAVASCRIPT,
  "class/Zoë.js": NO_MINUS_ONE,
  "class/seven/src/knight.js": SEVEN_MOVES,
  "class/<img src=x> & 'q'.js": MARKUP,
  "class/essay.pdf": "",
});
const pages = ["--report", "marks.html", "--feedback", "feedback"];
const marked = check(folder, "--call", STEPS, "--points", "large=0", "--format", "csv", ...pages, "class");

test("a student sees each group and the smallest failing case drawn, and the status says whether all passed", async () => {
  const [right, wrong] = await Promise.all(["=SUM(1,2)", "Zoë"].map((name) => check(folder, `class/${name}.js`)));
  assert.deepEqual([right.code, wrong.code], [0, 1]);
  assert.match(wrong.output, /^no-way +failed +\d+\/\d+ +0\/1\b/m);
  const [, start, target] = wrong.output.match(/steps\(\d+, (\[.*?\]), (\[.*?\])\)/);
  const rows = wrong.output.match(/^ +\d( +[ST.])+/gm).map((row) => row.trim().split(/ +/).slice(1));
  const markAt = (square) => JSON.parse(square).reduce((part, index) => part[index], rows);
  assert.deepEqual([markAt(start), markAt(target)], ["S", "T"]);
});

test("the CSV has each student's score and groups, and names stay text", { skip: skipWithout("python") }, async () => {
  const { output } = await marked;
  assert.ok(output.startsWith("\ufeff"));
  assert.doesNotMatch(output.replaceAll("\r\n", ""), /\p{Cc}/u);
  const script = "import csv, json; print(json.dumps(list(csv.DictReader(open(0, encoding='utf-8-sig', newline='')))))";
  const rows = JSON.parse(execFileSync("python3", ["-c", script], { input: output }));
  const marks = Object.fromEntries(rows.map((row) => [row.student, Object.values(row).slice(11).join(" ")]));
  assert.deepEqual(Object.keys(rows[0]).slice(11), [
    "score",
    "total",
    "small",
    "same-square",
    "no-way",
    "medium",
    "large",
  ]);
  assert.deepEqual(
    [marks["'=SUM(1,2)"], marks.Zoë, marks.essay, rows.length],
    ["8 8 4 1 1 2 ", "7 8 4 1 0 2 ", "0 8 0 0 0 0 ", 5],
  );
  assert.equal(rows.find(({ student }) => student === "seven").cause, "missing-move");
});

// The fields and types are those of docs/specs.md in gradescope/autograder_samples.
test("Gradescope gets a test for each group, whatever was handed in", async () => {
  const handIns = [
    [{ "knight.js": NO_MINUS_ONE, "notes.txt": "" }, 9, [4, 1, 0, 2, 2]],
    [{ "essay.pdf": "" }, 0, [0, 0, 0, 0, 0]],
    [{}, 0, [0, 0, 0, 0, 0]],
  ];
  for (const [files, score, scores] of handIns) {
    const results = JSON.parse((await check(folderWith(files), "--format", "gradescope", ".")).output);
    assert.deepEqual([results.score, results.tests.map(({ score }) => score)], [score, scores]);
    assert.deepEqual(
      Object.entries(results.tests[0]).map(([key, value]) => `${key}: ${typeof value}`),
      ["name: string", "score: number", "max_score: number", "output: string", "visibility: string"],
    );
  }
});

test("each student gets a page that names nobody else, with the line marked and a board to play", async () => {
  await marked;
  const names = readdirSync(join(folder, "feedback")).sort();
  assert.deepEqual(names, ["=SUM(1,2).html", "Zoë.html", "_img src=x_ & 'q'.html", "essay.html", "seven.html"]);
  for (const name of names.filter((name) => name !== "Zoë.html"))
    assert.doesNotMatch(readFileSync(join(folder, "feedback", name), "utf8"), /Zoë/);
  const page = await open(pathToFileURL(join(folder, "feedback/seven.html")).href);
  assert.equal((await page.locator("mark").textContent()).trim(), SEVEN_MOVES.split("\n")[0]);
  const steps = await page
    .locator("knight-walk")
    .first()
    .evaluate(async (board) => {
      await board.ready;
      await board.finish();
      return board.search.position;
    });
  assert.ok(steps > 0);
});

test("the class report counts failures, sorts, and opens a row as that student's feedback", async () => {
  await marked;
  const page = await open(pathToFileURL(join(folder, "marks.html")).href);
  assert.equal(await page.locator("dt:text-is('no-way') + dd").textContent(), "4");
  const students = page.locator("button[aria-expanded]");
  for (let clicks = 0; clicks < 2; clicks++) await page.getByRole("button", { name: "Score" }).click();
  assert.deepEqual((await students.allTextContents()).slice(0, 2), ["=SUM(1,2)", "Zoë"]);
  for (const student of await students.all()) await student.click();
  assert.equal(await page.locator("article:visible").count(), 5);
  assert.equal(await page.locator("article .source", { hasText: "return 99" }).count(), 1);
  const foreign = () => [document.querySelectorAll("img").length, performance.getEntriesByType("resource").length];
  assert.deepEqual(await page.evaluate(foreign), [0, 0]);
});

test("a mistake in the command, or a missing compiler, is named and exits with 2", async () => {
  const folder = folderWith({ "a.js": JAVASCRIPT, "A.java": "", "a.rb": "" });
  const mistakes = [
    [[], /files or folders/],
    [["b.js"], /b\.js/],
    [["a.rb"], /--run/],
    [["--cal", "f()", "a.js"], /--cal/],
    [["--format", "xml", "a.js"], /xml/],
    [["--seed", "1.5", "a.js"], /--seed/],
    [["--points", "huge=1", "a.js"], /huge/],
    [["--call", "f(here)", "a.js"], /call/],
    [["--report", "a.js", "a.js"], /--report/],
    [["--report", "nowhere/marks.html", "a.js"], /nowhere/],
    [["--feedback", "a.rb", "a.js"], /a\.rb/],
  ];
  for (const [args, named] of mistakes) {
    const { code, output, errors } = await check(folder, ...args);
    assert.deepEqual([code, output], [2, ""]);
    assert.match(errors, named);
  }
  const bare = await begin(folder, ["check", "A.java"], { PATH: folder }).ended;
  assert.equal(bare.code, 2);
  assert.match(bare.errors, /javac.*Install/);
});
