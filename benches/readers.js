// Each text reader at one size and at ten times that size. It runs in Node. A ratio near 10 is linear time.
import { checkAnswer, diagnose, init, solveCases } from "../dist/index.js";

const ROUNDS = 3;
const repeat = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("");
const side = (count) => Math.round(Math.sqrt(count));
const tourLog = (log) => diagnose(log, { width: 8, height: 8, kind: "tour", notation: "rowcol" });

/** A reader, and a text of about `count` items for it. */
const TEXTS = {
  "cases, N first": [solveCases, (count) => `${count}\n${"8\n1 1\n8 8\n".repeat(count)}`],
  "cases, named": [solveCases, (count) => "N = 8, start = (1, 1), target = (8, 8)\n".repeat(count)],
  "cases, by a layout": [
    (text) => solveCases(text, { layout: "rows cols start target" }),
    (count) => "6 9 2 2 5 6\n".repeat(count),
  ],
  grid: [
    checkAnswer,
    (count) => repeat(side(count * 10), (row) => `${repeat(side(count * 10), (x) => `${row * x} `)}\n`),
  ],
  "list, on one line": [checkAnswer, (count) => "(0, 0) -> (1, 2) -> ".repeat(count)],
  "list, a move a line": [checkAnswer, (count) => repeat(count, (move) => `Step ${move}: ${move % 2 ? "b3" : "a1"}\n`)],
  "many lists": [checkAnswer, (count) => "Path:\na1 b3 c5\n".repeat(count)],
  "many maps": [checkAnswer, (count) => `${"..#\n...\nor else\n".repeat(count)}1`],
  prose: [checkAnswer, (count) => "Found 2 ways in 0.25 s from a1\n".repeat(count)],
  brackets: [checkAnswer, (count) => `${"f([(1, 2), ".repeat(count)}${"])".repeat(count)}`],
  "terminal codes": [checkAnswer, (count) => "\x1b[".repeat(count * 10)],
  "log, with no backtrack lines": [
    tourLog,
    (count) => `place 0 0\n${"place 2 1\nplace 3 3\nplace 1 2\nplace 3 3\n".repeat(count)}`,
  ],
  log: [tourLog, (count) => `place 0 0\n${"place 2 1\nplace 0 2\nbacktrack 0 2\nbacktrack 2 1\n".repeat(count)}`],
};

/** The least processor time of a few runs, in milliseconds. A refusal is a result too. */
function fastest(read, text) {
  const times = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    try {
      read(text);
    } catch (error) {
      if (!error.field) throw error;
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

/** Resolves to the lines to print. */
export async function measureReaders() {
  await init();
  return Object.entries(TEXTS).map(([name, [read, write]]) => {
    // The larger goes first, so that both are timed with the engine's code warm.
    const [large, small] = [40_000, 4000].map((count) => fastest(read, write(count)));
    return `${name}: ${(large / small).toFixed(1)}× (${large.toFixed(0)} ms and ${small.toFixed(0)} ms)`;
  });
}
