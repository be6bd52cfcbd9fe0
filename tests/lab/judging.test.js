// The lab's main paths: a verdict in each language, the line that says how, and a problem that the student sets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../support/browser.js";
import { assertCause, assertRight, assertStudent, onLab, run } from "./checks.js";
import { openLab, verdictOf } from "./page.js";
import { bugs, edited, solution } from "./programs.js";
import { student } from "./students.js";

test("the exercise's own function passes, and a bug in it is traced to its line", async () => {
  const page = await openLab();
  await assertRight(page, solution("path", "javascript"));
  await assertRight(page, solution("tour", "javascript"));
  const [missing] = bugs("path", "javascript");
  await assertCause(page, { ...missing, code: `/* Tried on [1, 2] and (2, 1), as in (-2, 1). */\n${missing.code}` });
  await press(page, "Watch it");
  const moves = await page
    .locator("knight-walk")
    .evaluateAll((boards) => boards.map((board) => board.getAttribute("moves")));
  assert.deepEqual(
    moves.map((list) => list?.split(" ").length),
    [7, undefined],
  );
});

test("a lookup table of the fixed cases does not pass", async () => {
  const page = await openLab();
  const table = solution("path", "javascript", ["  const dist", "  if (n > 8 && n < 30) return -1;\n  const dist"]);
  const results = [await run(page, table), await run(page, table)];
  assert.ok(results.some(({ status }) => status === "failed"));
});

test("a method of the student's own is found, and Python keeps nothing for the next run", async () => {
  const page = await openLab();
  const spoiler = "import os, random\nrandom.Random.shuffle = None\nopen('left', 'w').close()\nos.chdir('/tmp')";
  await run(page, { language: "python", exercise: "path", code: spoiler });
  const program = student("method-never-called.py");
  const check =
    "import os, random\nrandom.Random().shuffle([1, 2])\nassert os.getcwd() != '/tmp' and not os.path.exists('left')\n";
  await assertStudent(page, { ...program, code: check + program.code });
  assert.equal(await page.getByRole("textbox", { name: "The call" }).inputValue(), program.how);
  assert.equal(await page.getByRole("combobox", { name: "How it writes" }).inputValue(), "rowcol1");
});

test("the student can correct how it is run, which lasts, and an author can fix it", async () => {
  const page = await openLab("lab.html#language=javascript");
  const loose = student("loose-bound.js");
  await assertStudent(page, loose);
  await page.getByRole("textbox", { name: "Size" }).fill("9");
  await press(page, "Confirm");
  assert.equal(await verdictOf(page), "passed");

  await page.reload();
  assert.equal((await run(page, loose)).status, "passed");
  await page.getByRole("textbox", { name: "The call" }).fill("route(here, there)");
  await page.keyboard.press("Enter");
  assert.equal(await verdictOf(page), "unjudged");
  await press(page, "Find it for me");
  assert.equal(await verdictOf(page), "failed");

  await onLab(page, (lab) => lab.setAttribute("call", "fewest(n, start, target)"));
  const { status, how, cases } = await run(page, loose);
  assert.deepEqual([status, how.call, cases], ["error", "fewest(n, start, target)", 0]);
  assert.equal(await page.getByRole("textbox", { name: "The call" }).count(), 0);
});

async function setProblem(page, button, ...squares) {
  await press(page, button);
  for (const square of squares) {
    const centre = await page
      .locator("knight-walk")
      .first()
      .evaluate(async (board, square) => {
        await new Promise(requestAnimationFrame);
        const { x, y, width, height } = board.squareRect(square);
        return [x + width / 2, y + height / 2];
      }, square);
    await page.mouse.click(...centre);
  }
  await press(page, "Done");
}

test("a printed count is judged only once its problem is set, and any case can be watched", async () => {
  const page = await openLab("lab.html", { reducedMotion: "reduce" });
  const program = student("counts-one-too-many.js");
  await assertStudent(page, program);
  await setProblem(page, "Set its problem", "a8", "d5");
  assert.equal(await verdictOf(page), "failed");
  const { case: failing, findings } = await run(page, program);
  assert.deepEqual([failing.expected, failing.got, findings[0].rule], [2, 3, "off-by-one"]);
  assert.equal(
    (await run(page, { ...program, code: edited(program.code, ["FROM, 1]", "FROM, 0]"]) })).status,
    "passed",
  );

  await assertRight(page, solution("path", "javascript"));
  await setProblem(page, "Another case", "c3", "g6");
  await verdictOf(page);
  const shown = await page
    .locator("knight-walk")
    .first()
    .evaluate((board) => [board.start, board.target, board.answer]);
  assert.deepEqual([shown[0], shown[1], shown[2].split("\n")[0]], ["3,3", "7,6", "discover (5, 2)"]);
});

test("Java is sent to the command", async () => {
  const page = await openLab();
  const code = "public class Knight { public static void main(String[] args) {} }";
  const { shown } = await run(page, { language: "javascript", exercise: "path", code });
  assert.equal(shown.outcome, "unjudged");
  assert.match(shown.text, /knightwalk check Knight\.java[\s\S]*System\.out\.println\("discover/);
});
