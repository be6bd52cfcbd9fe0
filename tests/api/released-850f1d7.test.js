// What release 850f1d7 added to the package. Results may gain fields. Add to this file; never change what is here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAnswer, diagnose, forecast, init, solveCases } from "../../dist/index.js";
import { assertHas, squares } from "../samples/released/index.js";

await init();

const eight = { width: 8, height: 8 };

test("forecast", () => {
  const found = forecast({ ...eight, start: "a8" });
  assertHas(found, { status: "found", placed: 8_250_733, exact: true });
  assert.equal(found.path.length, 64);
  assert.deepEqual(Object.keys(found.firstWrong).sort(), ["move", "reason", "square"]);
  const none = forecast({ width: 4, height: 3, start: "a1", closed: true, notation: "rowcol" });
  assertHas(none, { status: "none", placed: 67, exact: true });
  assert.equal(typeof none.reason, "string");
  const moveOrder = "1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2";
  assert.notEqual(forecast({ ...eight, start: "a8", moveOrder }).placed, found.placed);
});

test("an answer and a judge's cases, in each notation", () => {
  const texts = {
    chess: "b1 c3 e4",
    xy: "(2, 1) (3, 3) (5, 4)",
    xy0: "(1, 0) (2, 2) (4, 3)",
    rowcol: "[7][1] [5][2] [4][4]",
    rowcol1: "[8][2] [6][3] [5][5]",
    index: "57 42 36",
  };
  for (const [notation, text] of Object.entries(texts)) {
    const verdict = checkAnswer(text, { ...eight, start: "b1", target: "e4", notation, kind: "path" });
    assertHas(verdict, { valid: true, ambiguous: false, path: squares("2,1 3,3 5,4"), reading: { kind: "path" } });
  }
  const answers = ["xy", "xy0", "rowcol", "rowcol1"].map((notation) => solveCases("8\n1 1\n2 2", { notation }));
  assert.deepEqual(answers, ["4\n", "2\n", "2\n", "4\n"]);
});

test("a table of distances", () => {
  assertHas(checkAnswer("0 3 2\n3 -1 1\n2 1 4", { kind: "distances" }), {
    valid: true,
    reading: { kind: "distances" },
  });
  assert.equal(checkAnswer("0 3 2\n3 -1 1\n2 1 2", { kind: "distances" }).valid, false);
});

test("diagnose", () => {
  const first = (log, problem) => diagnose(log, { ...eight, notation: "rowcol", ...problem }).findings[0];
  const [tour, path] = [{ kind: "tour" }, { kind: "path", start: "a8", target: "h1" }];
  assertHas(first("place 0 0\nplace 2 1\nplace 0 0\nplace 1 2", tour), {
    rule: "visited-twice",
    severity: "wrong",
    line: 3,
    square: [1, 8],
  });
  assertHas(first("place 0 0\nplace 2 1\nplace 3 2", tour), { rule: "not-a-move", line: 3 });
  assertHas(first("place 0 0\nplace 2 1\nplace 4 2", { ...tour, blocked: ["c4"] }), { rule: "blocked", line: 3 });
  const opening = "discover 0 0\nexpand 0 0\ndiscover 2 1\ndiscover 1 2\n";
  assertHas(first(`${opening}discover -1 2`, path), { rule: "off-board", line: 5 });
  assertHas(first(`${opening}expand 2 1\ndiscover 0 0`, path), { rule: "queued-twice", severity: "slow", line: 6 });
  assert.equal(first(opening, path), undefined);
});
