// The options and results of the readers, as they cross to JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAnswer, init, solveCases } from "../../dist/index.js";

await init();
const corner = "(1,1) (3,2) (5,3) (3,4) (2,2)";

test("a verdict says how it was read, and a notation settles what is ambiguous", () => {
  const { valid, ambiguous, message } = checkAnswer(corner);
  assert.deepEqual([valid, ambiguous], [false, true]);
  assert.match(message, /from 1.*shortest path of 4.*from 0.*fewest, 2/);
  const told = checkAnswer(corner, { notation: "xy" });
  assert.deepEqual([told.valid, told.ambiguous], [true, false]);
  assert.deepEqual(told.reading, { kind: "path", notation: "xy", width: 8, height: 8 });
  assert.equal(checkAnswer(corner, { kind: "tour", notation: "xy" }).valid, false);
  assert.throws(() => checkAnswer(corner, { kind: "walk" }), /^Error: kind cannot be "walk"/);
});

test("a table of distances comes back with its wrong cells", () => {
  const { wrongCells } = checkAnswer("0 3 2\n3 -1 1\n2 1 2", { kind: "distances" });
  assert.deepEqual(wrongCells, [{ square: [3, 1], got: 2, expected: 4 }]);
});

test("cases count as the notation says", () => {
  assert.equal(solveCases("1\n8\n1 1\n2 2", { notation: "xy0" }), "2\n");
  assert.deepEqual(["1\n8\n1 1\n2 2"].map(solveCases), ["4\n"]);
});
