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
};

/** In a file, `=== right: title` opens a program. After it, `--- follows` names its queue and board, and `--- says` a phrase. */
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
const LIST_FIRST = {
  python: [
    [
      "in MOVES:",
      "in [(a, b) for a, b in MOVES if 0 <= row + a < n and 0 <= col + b < n and not board[row + a][col + b]]:",
    ],
    [" and board[r][c] == 0", ""],
  ],
  javascript: [
    ["of MOVES)", "of MOVES.filter(([a, b]) => board[row + a]?.[col + b] === 0))"],
    [" && board[r][c] === 0", ""],
  ],
};
const SKIP = { python: "if dist[row][col] >= 0: continue", javascript: "if (dist[row][col] >= 0) continue;" };

/** Each bug: the rule that must be found, and what the line that it is tied to must hold. */
export function bugs(exercise, language) {
  const write = exercise === "path" ? /queue\.(append|push)/ : /= move/;
  const own = {
    path: [
      ["a stack for a queue", "not-queue-order", /pop/, [[/popleft|shift/, "pop"]]],
      ["a count of squares", "off-by-one", /./, [[/return dist\[row\]\[col\]/, "$& + 1"]]],
      ["marking on leaving, with a skip", "queued-twice", write, MARK_ON_LEAVING[language](SKIP[language]), /passed/],
      ["marking on leaving", "queued-twice", write, MARK_ON_LEAVING[language](""), /timeout|error/],
    ],
    tour: [
      ["no unmarking", "not-unmarked", write, [UNMARK]],
      ["no unmarking, with the free moves listed first", "not-unmarked", write, [UNMARK, ...LIST_FIRST[language]]],
      ["a last move too early", "off-by-one", /n \* n - 1/, [["n * n", "n * n - 1"]]],
      ["a last move too late", "off-by-one", /n \* n \+ 1/, [["n * n", "n * n + 1"]]],
    ],
  };
  return [
    ["a missing move", "missing-move", /MOVES =/, [MISSING]],
    ["a mistyped move", "not-a-move", exercise === "path" ? /MOVES =/ : write, [MISTYPED]],
    ["no lower bounds", "off-board", /\[r\]\[c\]|\[row\]\[col\]|append|inside =/, [NO_LOWER_BOUNDS]],
    ["no bounds check", "off-board", /\[r\]\[c\]/, [NO_BOUNDS]],
    ...own[exercise],
  ].map(([title, rule, line, edits, status = /failed|error/]) => ({
    title,
    rule,
    line,
    status,
    ...solution(exercise, language, ...edits),
  }));
}
