// The lab's main paths. Above all, Run uses what is on screen, and nothing unseen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../../support/browser.js";
import { assertCause, assertRight, onLab, run } from "../checks.js";
import { choose, codeOf, openLab, verdictOf } from "../page.js";
import { bugs, edited, solution } from "../programs.js";
import { assertOutcome, student } from "../students.js";

const JAVASCRIPT = "lab.html#language=javascript";
const boardsOf = (page, name) =>
  page.locator("knight-walk").evaluateAll((all, name) => all.map((board) => board.getAttribute(name)), name);

test("each exercise's own function passes, and a bug in it is traced to its line", async () => {
  const page = await openLab();
  await assertRight(page, solution("tour", "javascript"));
  await assertRight(page, { ...solution("maze", "javascript"), follows: "queue" });
  await assertRight(page, solution("path", "javascript"));
  const [missing] = bugs("path", "javascript");
  await assertCause(page, { ...missing, code: `/* Tried on [1, 2] and (2, 1), as in (-2, 1). */\n${missing.code}` });
});

test("each group has a box and its own failing case, and an author's points are fixed", async () => {
  const page = await openLab(JAVASCRIPT);
  const lax = solution(
    "path",
    "javascript",
    ["  return -1;", "  return 99;"],
    ["  const dist", "  if (n > 30) return 0;\n$&"],
  );
  const scores = ({ status, score, total }) => [status, score, total];
  assert.deepEqual(scores(await run(page, lax)), ["failed", 7, 10]);
  await page.getByRole("button", { name: /failing case of large/ }).click();
  await verdictOf(page);
  assert.ok(Number.parseInt((await boardsOf(page, "size"))[0], 10) > 30);

  await page.getByRole("checkbox", { name: "large" }).uncheck();
  assert.deepEqual(scores(await run(page, lax)), ["failed", 7, 8]);
  await press(page, "Leave out and run again");
  assert.equal(await verdictOf(page), "passed");
  await page.reload();
  assert.equal(await page.getByRole("checkbox", { name: "no-way" }).isChecked(), false);

  await onLab(page, (lab) => lab.setAttribute("points", "no-way=5"));
  assert.deepEqual(scores(await run(page, lax)), ["failed", 7, 14]);
  assert.ok(await page.getByRole("checkbox", { name: "no-way" }).isDisabled());
});

test("a method of the student's own is found, and Python keeps nothing for the next run", async () => {
  const page = await openLab();
  const spoiler = "import os, random\nrandom.Random.shuffle = None\nopen('left', 'w').close()\nos.chdir('/tmp')";
  await run(page, { language: "python", exercise: "path", code: spoiler });
  await page.getByRole("checkbox", { name: "large" }).uncheck();
  const program = student("method-never-called.py");
  const check =
    "import os, random\nrandom.Random().shuffle([1, 2])\nassert os.getcwd() != '/tmp' and not os.path.exists('left')\n";
  assertOutcome(program, await run(page, { ...program, code: check + program.code }));
  assert.equal(await page.getByRole("textbox", { name: "The call" }).inputValue(), program.how);
  assert.equal(await page.getByRole("combobox", { name: "How it writes" }).inputValue(), "rowcol1");
});

test("the line of the call is what Run and a link use, until Reset, and an author can fix it", async () => {
  const page = await openLab(JAVASCRIPT);
  const [loose, call] = [student("loose-bound.js"), page.getByRole("textbox", { name: "The call" })];
  assertOutcome(loose, await run(page, loose));
  await press(page, "Confirm");
  assert.equal(await verdictOf(page), "failed");
  await page.getByRole("textbox", { name: "Size" }).fill("9");
  await press(page, "Run");
  assert.equal(await verdictOf(page), "passed");

  await page.reload();
  assert.equal(await call.inputValue(), loose.how);
  await press(page, "Share");
  const shared = new URLSearchParams(new URL(await page.locator("#share-link").inputValue()).hash.slice(1));
  assert.deepEqual([shared.get("call"), shared.get("size")], [loose.how, "9"]);
  await press(page, "Close");
  await press(page, "Reset");
  await assertRight(page, solution("path", "javascript"));

  await choose(page, "Which program", "Before reset");
  await call.fill("route(here, there)");
  await page.keyboard.press("Enter");
  assert.equal(await verdictOf(page), "unjudged");
  await press(page, "Find it for me");
  await verdictOf(page);
  assert.equal(await call.inputValue(), loose.how);

  await onLab(page, (lab) => lab.setAttribute("call", "fewest(n, start, target)"));
  const { status, how, cases } = await run(page, loose);
  assert.deepEqual([status, how.call, cases, await call.count()], ["error", "fewest(n, start, target)", 0, 0]);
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
  return verdictOf(page);
}

test("a problem that is set judges that program alone, and any case can be watched", async () => {
  const page = await openLab("lab.html", { reducedMotion: "reduce" });
  const program = student("counts-one-too-many.js");
  assertOutcome(program, await run(page, program));
  assert.equal(await setProblem(page, "Set its problem", "a8", "d5"), "failed");
  const { case: failing } = await run(page, program);
  assert.deepEqual([failing.expected, failing.got], [2, 3]);
  const mended = { ...program, code: edited(program.code, ["FROM, 1]", "FROM, 0]"]) };
  assertOutcome(mended, await run(page, mended));
  assert.equal(await setProblem(page, "Set its problem"), "passed");

  await assertRight(page, solution("path", "javascript"));
  await setProblem(page, "Another case", "c3", "g6");
  const shown = await page
    .locator("knight-walk")
    .first()
    .evaluate((board) => [board.start, board.target, board.answer.split("\n")[0]]);
  assert.deepEqual(shown, ["3,3", "7,6", "discover (5, 2)"]);
});

test("a double click runs once", async () => {
  const page = await openLab(JAVASCRIPT);
  await page.getByRole("button", { name: "Run", exact: true }).dblclick();
  assert.equal(await verdictOf(page), "failed");
});

test("a program for another exercise or language is taken there, and Java is told how to get the command", async () => {
  const page = await openLab();
  const { code } = solution("maze", "javascript");
  await run(page, { language: "python", exercise: "path", code });
  await press(page, "Switch to it");
  assert.equal(await verdictOf(page), "unjudged");
  await press(page, "Switch to it");
  assert.deepEqual([await verdictOf(page), await codeOf(page)], ["passed", code]);

  const java = "public class Knight { public static void main(String[] args) {} }";
  const { shown } = await run(page, { language: "javascript", exercise: "path", code: java });
  const [, tarball] = shown.text.match(/npm install --global (\S+)\nknightwalk check .*Knight\.java/);
  assert.ok((await fetch(tarball)).ok);
});
