// The command takes right programs in each language and style to a pass, and faulty ones to their cause.
import assert from "node:assert/strict";
import { test } from "node:test";
import { skipWithout } from "../../../scripts/toolchain.js";
import { edited } from "../../lab/programs.js";
import { C, CPP, JAVA, JAVA_CALL, JAVA_READER, JAVA_TOUR, javaWith } from "../programs.js";
import { assertSummaries, resultsOf, summary } from "../support.js";

const java = { skip: skipWithout("java") };

test("Java: right programs pass by method and by input", java, async () => {
  const lists = `public int steps(ArrayList<Integer> from, List<Integer> to, int n) {
    return fewestMoves(n, n, from.get(0) - 1, from.get(1) - 1, to.get(0) - 1, to.get(1) - 1);
  }`;
  const caller =
    "public class Main { static int hops(int[] a, int[] b) { return Knight.fewestMoves(8, 8, a[0], a[1], b[0], b[1]); } }";
  const results = await resultsOf({
    "renamed by a course site (1).java": JAVA,
    "in-a-package.java": `package edu.course;\n${javaWith(lists)}`,
    "reads.java": javaWith(JAVA_READER),
    "two-files/src/Knight.java": JAVA,
    "two-files/src/Main.java": caller,
  });
  assert.match(summary(results["two-files"]), /^passed/);
  delete results["two-files"];
  assertSummaries(results, {
    "renamed by a course site (1).java": `passed | ${JAVA_CALL}`,
    "in-a-package.java": "passed | Knight().steps(start, target, n)",
    "reads.java": "passed | count / n / start / target",
  });
});

test("Java: each classic bug is named, with no print lines", java, async () => {
  const shared = [
    ["    boolean[][] visited = new boolean[rows][cols];\n", ""],
    ["  static int fewestMoves", "  static boolean[][] visited = new boolean[50][50];\n$&"],
  ];
  const results = await resultsOf({
    "missing.java": edited(JAVA, [", {2, -1}}", "}"]),
    "tight.java": edited(JAVA, ["r >= 0", "r > 0"]),
    "sides.java": edited(JAVA, ["c < cols", "c < rows"]),
    "count.java": edited(JAVA, ["startCol, 0}", "startCol, 1}"]),
    "static.java": edited(JAVA, ...shared),
  });
  const rules = Object.fromEntries(Object.values(results).map(({ file, findings }) => [file, findings[0]?.rule]));
  assert.deepEqual(rules, {
    "missing.java": "missing-move",
    "tight.java": "tight-bound",
    "sides.java": "swapped-sides",
    "count.java": "off-by-one",
    "static.java": "stale-state",
  });
  assert.ok(Object.values(results).every(({ status, how }) => status !== "passed" && how.call === JAVA_CALL));
  assert.deepEqual([results["missing.java"].line, results["tight.java"].line], [4, 16]);
});

test("Java: a printed tour is checked, and a compiler's errors are shown as they are", java, async () => {
  const files = {
    "right.java": JAVA_TOUR,
    "short.java": edited(JAVA_TOUR, ["== 36", "== 35"]),
    "Broken.java": "class Broken { int x = y; }",
  };
  const results = await resultsOf(files, "--exercise", "tour");
  assertSummaries(results, { "right.java": "passed", "short.java": "failed | off-by-one", "Broken.java": "error" });
  assert.match(results["Broken.java"].message, /^Broken\.java:1: /m);
});

test("C and C++ are judged by their input, and a log on either stream is diagnosed", {
  skip: skipWithout("c") || skipWithout("cpp"),
}, async () => {
  const logging = (stream) => [
    ["waiting.pop();", `$& ${stream} << "expand " << at.first << " " << at.second << endl;`],
    ["waiting.push({r, s});", `$& ${stream} << "discover " << r << " " << s << endl;`],
  ];
  const stack = [
    ["<queue>", "<stack>"],
    ["queue<", "stack<"],
    ["front()", "top()"],
  ];
  const results = await resultsOf({
    "names.c": C,
    "logs.cpp": edited(CPP, ...logging("cout")),
    "stack.cpp": edited(CPP, ...stack, ...logging("cerr")),
  });
  assertSummaries(results, {
    "names.c": "passed | start target",
    "logs.cpp": "passed | count / n / start / target",
    "stack.cpp": "failed | count / n / start / target | not-queue-order",
  });
});
