// `diagnose`, as Node sees it. Its rules are tested in tests/check/logs.rs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import { diagnose, init, tourSearch } from "../../dist/index.js";

const sample = (name) => readFileSync(new URL(`../samples/logs/${name}`, import.meta.url), "utf8");
const tour = { width: 5, height: 5, kind: "tour" };
const path = { ...tour, kind: "path" };
const found = (log, options) => diagnose(log, options).findings.map(({ message, ...rest }) => rest);

before(() => init());

test("a finding is plain data, with a square only if that is on the board", () => {
  assert.deepEqual(found("place (0, 0)\nplace (-1, 2)\nplace (0, 3)", tour), [
    { rule: "off-board", severity: "wrong", line: 2 },
  ]);
  assert.deepEqual(found("expand a1\ndiscover b3", { ...path, blocked: ["b3"] }), [
    { rule: "blocked", severity: "wrong", line: 2, square: [2, 3] },
  ]);
  assert.deepEqual(diagnose("discover a1\nexpand a1\ndiscover b3", path), { findings: [] });
});

test("programs' logs give their causes, however they were saved", () => {
  const log = sample("missing-move.txt");
  assert.deepEqual(found(log, path), [{ rule: "missing-move", severity: "wrong", line: 9, square: [1, 1] }]);
  assert.deepEqual(found(`\ufeff${log.toUpperCase().replaceAll("\n", "\r\n")}`, path), found(log, path));
  const [{ rule, severity }] = found(sample("marks-on-dequeue.txt"), path);
  assert.deepEqual([rule, severity], ["queued-twice", "slow"]);
});

test("a refusal names its field and its cause", () => {
  for (const [log, options, field, message] of [
    ["", tour, "log", /event/],
    ["hello", tour, "log", /event/],
    [42, tour, "log", /text|string/],
    ["\n".repeat(2_000_001), tour, "log", /2,000,000 lines/],
    ["enqueue a1\ndequeue a1", tour, "kind", /of a path/],
    ["place a1", { ...tour, kind: "walk" }, "kind", /tour/],
    ["place a1", { ...tour, start: "h8" }, "start", /board/],
    ["place 1 1\nplace 2 3", { ...tour, start: "a1" }, "notation", /notation/],
  ]) {
    assert.throws(() => diagnose(log, options), { field, message });
  }
});

test("a tour's log gives its move order, and points to a last move that is out by one", () => {
  const problem = { width: 5, height: 5, start: "a5" };
  const logOf = (moveOrder) =>
    [...tourSearch({ ...problem, moveOrder })]
      .filter(({ kind }) => ["place", "backtrack"].includes(kind))
      .map(({ kind, square }) => `${kind} ${square}`);
  const lines = logOf("1,-2 -2,-1 2,1 1,2 -1,2 -2,1 2,-1 -1,-2");
  const of = (lines) => diagnose(lines.join("\n"), { ...problem, kind: "tour", notation: "xy" });
  assert.deepEqual([logOf(of(lines).moveOrder), of(lines).lastMove], [lines, undefined]);
  assert.equal(of(lines.slice(0, -1)).lastMove.line, lines.length - 1);
  assert.equal(of([...lines, lines.at(-1).replace("place", "backtrack")]).lastMove.line, lines.length + 1);
});

test("a million lines are read to the end", () => {
  const log = `place a1\n${"place b3\nplace c5\nbacktrack c5\nbacktrack b3\n".repeat(250_000)}place d4\n`;
  assert.deepEqual(found(log, tour), [{ rule: "not-a-move", severity: "wrong", line: 1_000_002, square: [4, 4] }]);
});
