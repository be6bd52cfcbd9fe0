// Programs to give the lab: right ones from programs/, and the worked solutions with one bug put in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { bundle } from "../../scripts/bundle.js";

export const LANGUAGES = ["python", "javascript"];
export const EXERCISES = ["path", "tour"];

async function load(entry) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle(entry, { format: "esm" }))}`);
}

export const LISTINGS = {
  path: (await load("www/teaching/listings/bfs.ts")).BFS,
  tour: (await load("www/teaching/listings/backtracking.ts")).BACKTRACKING,
  maze: (await load("checker/lab/maze-solution.ts")).MAZE_SOLUTION,
};

/** In a file, `=== right: title` opens a program. After it, `--- follows` names the variable that is watched, and `--- says` a phrase. */
export function rightPrograms(exercise, language) {
  const text = readFileSync(new URL(`programs/${exercise}.${language}.txt`, import.meta.url), "utf8");
  return text
    .split(/^=== right: /m)
    .slice(1)
    .map((section) => {
      const [, title, code] = section.replace(/^--- .*\n/gm, "").match(/(.*)\n([\s\S]*)/);
      const [follows, says] = ["follows", "says"].map(
        (word) => section.match(new RegExp(`^--- ${word} (.*)`, "m"))?.[1],
      );
      return { title, exercise, language, code, follows, says };
    });
}

export function edited(code, ...edits) {
  return edits.reduce((text, [from, to]) => {
    const changed = text.replace(from, to);
    assert.notEqual(changed, text, `the program has no ${from}`);
    return changed;
  }, code);
}

export const solution = (exercise, language, ...edits) => ({
  exercise,
  language,
  code: edited(LISTINGS[exercise][language].source, ...edits),
});

const MISSING = [/, [[(]2, -1[\])]\]/, "]"];
const MISTYPED = [/([[(]-1, )2/, "$11"];
const NO_LOWER_BOUNDS = [/0 <= |[rc] >= 0 && /g, ""];
const NO_BOUNDS = [/inside (and|&&) /, ""];

const MARK_ON_LEAVING = {
  python: (skip) => [
    ["    dist[start[0]][start[1]] = 0\n", ""],
    ["deque([start])", "deque([(*start, 0)])"],
    ["row, col = queue.popleft()", `row, col, d = queue.popleft()\n        ${skip}\n        dist[row][col] = d`],
    [/ +dist\[r\]\[c\] = .*\n/, ""],
    ["append((r, c))", "append((r, c, d + 1))"],
  ],
  javascript: (skip) => [
    ["  dist[start[0]][start[1]] = 0;\n", ""],
    ["[start];", "[[...start, 0]];"],
    ["[row, col] = queue.shift();", `[row, col, d] = queue.shift();\n    ${skip}\n    dist[row][col] = d;`],
    [/ +dist\[r\]\[c\] = .*\n/, ""],
    ["push([r, c])", "push([r, c, d + 1])"],
  ],
};
const UNMARK = [/ +board\[row\]\[col\] = 0;?\n/, ""];
const SKIP = { python: "if dist[row][col] >= 0: continue", javascript: "if (dist[row][col] >= 0) continue;" };

/** Each bug: its status, its finding's rule if it has one, and what the line that is marked must hold. */
export function bugs(exercise, language) {
  const isPython = language === "python";
  const all = {
    path: [
      ["a missing move", "failed", "missing-move", /MOVES =/, [MISSING]],
      ["a mistyped move", "failed", "not-a-move", /MOVES =/, [MISTYPED]],
      ["a stack for a queue", "failed", "not-queue-order", /pop/, [[/popleft|shift/, "pop"]]],
      ["a count of squares", "failed", "off-by-one", undefined, [[/return dist\[row\]\[col\]/, "$& + 1"]]],
      ["no lower bounds", "failed|error", isPython ? "off-board" : undefined, /\[r\]\[c\]|append/, [NO_LOWER_BOUNDS]],
      ["marking on leaving, with a skip", "passed", undefined, undefined, MARK_ON_LEAVING[language](SKIP[language])],
      ["marking on leaving", "timeout|error", "queued-twice", /./, MARK_ON_LEAVING[language]("")],
    ],
    tour: [
      ["a missing move", "failed", "missing-move", /MOVES =/, [MISSING]],
      ["a mistyped move", "failed", "not-a-move", /= move/, [MISTYPED]],
      ["no bounds check", "failed|error", undefined, /\[r\]\[c\]/, [NO_BOUNDS]],
      ["no unmarking", "failed", "not-unmarked", /= move/, [UNMARK]],
      ["a last move too early", "failed", "off-by-one", /n \* n - 1/, [["n * n", "n * n - 1"]]],
    ],
  };
  return all[exercise].map(([title, status, rule, line, edits]) => ({
    title,
    status,
    rule,
    line,
    ...solution(exercise, language, ...edits),
  }));
}

export function assertBug({ title, status, rule, line, code }, result) {
  const told = `${title}: ${JSON.stringify(result)}`;
  assert.match(result.status, new RegExp(status), told);
  assert.equal(result.findings[0]?.rule, rule, told);
  if (line) assert.match(code.split("\n")[result.line - 1] ?? "", line, told);
}
