// What only the lab does: following a search, its sandbox, and its page. tests/cli has the verdicts on programs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../../scripts/shell.js";
import { open, press } from "../../support/browser.js";
import {
  assertCause,
  assertContained,
  assertIsolated,
  assertRight,
  assertStops,
  onLab,
  RUNAWAYS,
  run,
} from "../checks.js";
import { choose, codeOf, openLab } from "../page.js";
import { bugs, EXERCISES, rightPrograms, solution } from "../programs.js";

test("JavaScript: each way of keeping a search is followed", async () => {
  const page = await openLab();
  for (const exercise of EXERCISES)
    for (const program of rightPrograms(exercise, "javascript")) await assertRight(page, program);
});

test("JavaScript: nothing gets out, and no runaway spoils the next run", async () => {
  const page = await openLab();
  await assertIsolated(page, "javascript");
  await assertStops(page, "javascript");
  for (const program of RUNAWAYS.filter(({ language }) => language === "javascript"))
    await assertContained(page, program);
});

test("Python: it is fetched only when run, gives verdicts, and leaves nothing for the next run", async () => {
  const page = await openLab();
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /pyodide/.test(name)));
  assert.equal(await fetched(), false);
  await assertRight(page, solution("path", "python"));
  assert.equal(await fetched(), true);
  await assertRight(page, solution("maze", "python"));
  await assertCause(page, bugs("path", "python")[2]);

  const spoiler =
    "import builtins, math, sys\nbuiltins.abs = math.floor = None\nsys.setrecursionlimit(60)\nprint(1 / 0)";
  const { status, line, message } = await run(page, { language: "python", exercise: "path", code: spoiler });
  assert.deepEqual([status, line, message], ["error", 4, "Line 4: ZeroDivisionError: division by zero."]);
  const check = "import math, sys\nprint(abs(-2), math.floor(2.5), sys.getrecursionlimit())";
  assert.equal((await run(page, { language: "python", exercise: "path", code: check })).shown.output, "2 2 3000\n");
  await assertIsolated(page, "python");
});

test("a failure gives the smallest case, an exception its line, and output stays text", async () => {
  const page = await openLab();
  const { shown, findings, cases, groups, message, ...result } = await run(
    page,
    solution("path", "javascript", ["shift", "pop"]),
  );
  assert.deepEqual(result, {
    status: "failed",
    score: 1,
    total: 10,
    line: 10,
    how: { call: "minSteps(n, start, target)", notation: "rowcol" },
    case: { size: 3, width: 3, height: 3, start: [1, 1], target: [1, 3], expected: 2, got: 6 },
  });
  assert.equal(
    cases,
    groups.reduce((sum, group) => sum + group.cases, 0),
  );
  assert.deepEqual(Object.keys(groups[0]).sort(), ["cases", "name", "points", "right", "status"]);
  assert.deepEqual(Object.keys(findings[0]).sort(), ["line", "message", "rule", "severity", "square"]);

  const thrown = await run(
    page,
    solution("path", "javascript", ["  return -1;", "  console.log('<b>no</b>'); none();"]),
  );
  assert.deepEqual([thrown.status, thrown.line, thrown.case.size], ["error", 23, 2]);
  assert.match(thrown.shown.output, /<b>no<\/b>/);
  const unparsed = await run(page, solution("path", "javascript", ["queue.shift()", "queue.shift("]));
  assert.deepEqual([unparsed.status, unparsed.line], ["error", 10]);
});

test("squares are given and read in the lab's notation", async () => {
  const page = await openLab();
  const wrapped = (into, back) =>
    `${solution("tour", "javascript", ["knightsTour", "inner"]).code}
    function knightsTour(n, square) {
      const grid = inner(n, ${into});
      return grid && grid.flat().map((move, at) => [move, Math.floor(at / n), at % n]).sort((a, b) => a[0] - b[0]).map(([, r, c]) => ${back});
    }`;
  const spellings = {
    xy: ["[n - square[1], square[0] - 1]", "[c + 1, n - r]"],
    chess: ["[n - square[1], square.charCodeAt(0) - 97]", "'abcdefgh'[c] + (n - r)"],
    index: ["[Math.floor(square / n), square % n]", "r * n + c"],
  };
  for (const [notation, forms] of Object.entries(spellings))
    await assertRight(page, { language: "javascript", exercise: "tour", notation, code: wrapped(...forms) });
});

test("stepping either way marks the program's line", async () => {
  const page = await openLab("lab.html", { reducedMotion: "reduce" });
  await run(page, solution("path", "javascript"));
  async function assertLineAt(position, text) {
    await page
      .locator("knight-walk")
      .first()
      .evaluate((board, position) => board.seek(position), position);
    await page.locator(".cm-line.current", { hasText: text }).waitFor();
  }
  await assertLineAt(3, "queue.push");
  await assertLineAt(2, "queue.shift");
});

test("work survives a reload, the solution, a reset and a link, which runs only when asked", async () => {
  const page = await openLab();
  await choose(page, "Language", "JavaScript");
  await page.getByRole("textbox", { name: "Program" }).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("console.log('é ♞')");
  const mine = await codeOf(page);
  await choose(page, "Which program", "Solution");
  assert.equal(await codeOf(page), solution("path", "javascript").code);
  await page.reload();
  await choose(page, "Which program", "My code");
  await press(page, "Reset");
  assert.match(await codeOf(page), /^function minSteps/);
  await page.reload();
  await choose(page, "Which program", "Before reset");
  assert.equal(await codeOf(page), mine);

  await press(page, "Share");
  const link = await page.locator("#share-link").inputValue();
  // Links of this form are in users' hands.
  assert.equal(new URL(link).hash, "#v=1&language=javascript&exercise=path&bytes=21&code=Y29uc29sZS5sb2coJ8OpIOKZnicp");
  await press(page, "Close");
  await onLab(page, (lab) => Object.assign(lab, { code: "// later work" }) && 0);
  await page.goto(link);
  await page.getByText("This program came with the link").waitFor();
  assert.deepEqual([await codeOf(page), page.frames().length], [mine, 1]);
  await press(page, "Run");
  await page.locator("[part=output]", { hasText: "é ♞" }).waitFor();

  await page.goto(link.slice(0, -4));
  await page.getByText("cut short").waitFor();
  await choose(page, "Language", "JavaScript");
  assert.equal(await codeOf(page), "// later work");
});

test("from a file, JavaScript runs and Python says why it cannot", async () => {
  const page = await openLab(pathToFileURL(join(root, "dist/site/lab.html")).href);
  await assertRight(page, solution("path", "javascript"));
  assert.match((await run(page, solution("path", "python"))).message, /file:\/\//);
});

test("it fits a laptop and a phone, light and dark, and axe finds nothing", async () => {
  const page = await openLab();
  await page.evaluate(readFileSync(join(root, "node_modules/axe-core/axe.min.js"), "utf8"));
  await run(page, solution("path", "javascript", ["queue.shift();", "queue.pop(); console.log(row, col);"]));
  const looks = [
    [1280, 720, "light"],
    [1280, 720, "dark"],
    [390, 720, "dark", "Code"],
    [390, 720, "light", "Result"],
    [844, 390, "dark"],
  ];
  for (const [width, height, colorScheme, pane] of looks) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    if (pane) await press(page, pane);
    const seen = await page.evaluate(async () => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      const { violations } = await axe.run();
      return [scrollWidth, scrollHeight, violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
    });
    assert.deepEqual(seen, [width, height, []]);
  }
});

test("the element's code panel shows a real program, with the step's line marked", async () => {
  const page = await open("index.html#size=5&start=a1&target=e5&panels=code&step=2");
  await choose(page, "Language of the code", "Java");
  const marked = page.locator('[part~="code"] [aria-current]');
  assert.equal(await marked.innerText(), "      int[] square = queue.remove();");
  await page.evaluate(() => board.stepBy(-1));
  await marked.filter({ hasText: "queue.add(start);" }).waitFor();
});
