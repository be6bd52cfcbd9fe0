// `moves` in the JavaScript interface. The crate's tests hold the searches to an independent one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, distance, findTour, forecast, init, pathSearch, tourSearch } from "../../dist/index.js";

await init();
const problem = { width: 8, height: 8, start: "a1", target: "h8" };

test("a piece may be a name, text or pairs", () => {
  const cases = [
    [undefined, 6],
    ["knight", 6],
    ["grid", 14],
    [" King ", 7],
    ["leaper 1,1", 7],
    ["1,2 2,1", null],
    [
      [
        [7, 0],
        [0, 1],
      ],
      8,
    ],
  ];
  for (const [moves, fewest] of cases) {
    assert.equal(distance({ ...problem, moves }), fewest, `${moves}`);
    for (const algorithm of ["bfs", "bidirectional", "astar"]) {
      const search = pathSearch({ ...problem, moves, algorithm });
      search.advance(Infinity);
      assert.equal(search.path().length - 1, fewest ?? -1, `${moves} by ${algorithm}`);
    }
  }
});

test("moveOrder reorders whatever the moves are, and must list just those", () => {
  const moveOrder = [
    [1, 0],
    [0, -1],
    [-1, 0],
    [0, 1],
  ];
  const steps = (options) => [...pathSearch({ ...problem, ...options })];
  assert.deepEqual(steps({ moves: "grid", moveOrder }), steps({ moves: moveOrder }));
  assert.notDeepEqual(steps({ moves: "grid", moveOrder }), steps({ moves: "grid" }));
  assert.throws(() => steps({ moves: "king", moveOrder }), { field: "moveOrder" });
  assert.throws(() => steps({ moveOrder }), { field: "moveOrder" });
});

test("a bad list is refused", () => {
  const nine = Array.from({ length: 9 }, (_, index) => [index + 1, 0]);
  for (const moves of [
    "",
    "rook",
    "0,0",
    "17,1",
    4,
    {},
    [],
    [1, 2],
    [[1.5, 2]],
    [
      [1, 2],
      [1, 2],
    ],
    nine,
    Array(1e9),
  ]) {
    for (const ask of [distance, pathSearch]) assert.throws(() => ask({ ...problem, moves }), { field: "moves" });
  }
});

test("what is the knight's alone refuses another piece, and takes a knight however it is written", () => {
  const log = (options) => diagnose("place a1\nplace b3", { ...options, kind: "tour" });
  for (const ask of [tourSearch, findTour, forecast, log]) {
    assert.throws(() => ask({ ...problem, moves: "king" }), { field: "moves" });
    ask({ ...problem, moves: "leaper 2,1" });
  }
  assert.throws(() => pathSearch({ ...problem, moves: "grid", algorithm: "dp" }), { field: "algorithm" });
});

test("a long list of walls is read, and refused, as a short one is", () => {
  const blocked = Array.from({ length: 1999 }, (_, index) => [2, index + 1]);
  const tall = { width: 3, height: 2000, moves: "grid", start: [1, 1], target: [3, 1] };
  assert.equal(distance({ ...tall, blocked }), 4000);
  assert.equal(distance({ ...tall, blocked: [...blocked, "b2000"] }), null);
  for (const bad of [[4, 1], [65538, 1], [-1, 1], [2, 1.5], [2, 1, 1], ["2", 1], null]) {
    assert.throws(() => distance({ ...tall, blocked: [...blocked, bad] }), { field: "blocked" });
  }
});
