// The package's functions, as Node sees them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as knightwalk from "../../dist/index.js";

const { checkAnswer, distance, findTour, init, pathSearch, solveCases, tourSearch } = knightwalk;
const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const board = { width: 8, height: 8 };

test("a call before init says what to do", async () => {
  assert.throws(() => distance({ ...board, start: "a1", target: "b2" }), /await init\(\)/);
  await Promise.all([init(), init()]);
});

test("the exports are these and no others", () => {
  assert.deepEqual(Object.keys(knightwalk), [
    "KnightWalk",
    "checkAnswer",
    "diagnose",
    "distance",
    "findTour",
    "forecast",
    "init",
    "pathSearch",
    "solveCases",
    "tourSearch",
  ]);
});

test("a search is an iterator of plain steps", () => {
  const search = pathSearch({ width: 4, height: 4, start: [3, 4], target: "B1" });
  const steps = [...search];
  assert.deepEqual(steps.slice(0, 3), [
    { kind: "discover", square: [3, 4], value: 0 },
    { kind: "expand", square: [3, 4], value: 0 },
    { kind: "discover", square: [4, 2], from: [3, 4], value: 1 },
  ]);
  assert.deepEqual([steps.at(-1).kind, search.status, search.position], ["found", "found", steps.length]);
  assert.deepEqual(search.path(), [
    [3, 4],
    [4, 2],
    [2, 1],
  ]);
  assert.deepEqual(Object.keys(search.stats), ["discovered", "expanded"]);
  assert.deepEqual([search.next().done, search.advance(5)], [true, 0]);
  assert.deepEqual(search.pathTo("b2"), [
    [3, 4],
    [2, 2],
  ]);
  assert.deepEqual(search.countPaths("b1"), { count: 2, exponent: 0, exact: true });
});

test("the textbook tour, and a seek back into it", () => {
  const search = tourSearch({ ...board, start: "a8" });
  search.advance(Infinity);
  assert.deepEqual(search.stats, { placed: 8_250_733, backtracks: 8_250_669, tours: 1 });
  const grid = search.grid();
  const fresh = tourSearch({ ...board, start: [1, 8] });
  fresh.advance(8_000_000);
  search.seek(8_000_000);
  assert.deepEqual([search.status, search.stats, search.grid()], ["running", fresh.stats, fresh.grid()]);
  // What was handed out earlier is a copy, and survives the engine's memory growing.
  pathSearch({ width: 2000, height: 2000, start: "a1" }).dispose();
  assert.deepEqual([...grid], sample("tour-8x8.txt").trim().split(/\s+/).map(Number));
});

test("wasm ranks moves as the native crate does, which a link's step relies on", () => {
  const search = tourSearch({
    width: 12,
    height: 9,
    start: "b2",
    algorithm: "pruned",
    all: true,
    rule: ["onward", "-pohl", "random:7"],
  });
  let hash = 0xcbf29ce484222325n;
  for (let count = 0; count < 5000; count++) {
    const { kind, square } = search.next().value;
    const text = `${kind[0].toUpperCase()}${kind.slice(1)} Some((${square.join(", ")}));`;
    for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  // The last of the fingerprints in tests/time.rs.
  assert.equal(hash, 9362887048334534903n);
});

test("answers without a search to watch", () => {
  assert.equal(distance({ width: 4096, height: 4096, start: [1, 1], target: [1000, 1000] }), 666);
  assert.equal(distance({ width: 3, height: 3, start: "a1", target: "b2" }), null);
  const { status, grid } = findTour({ width: 999, height: 999, start: [501, 333] });
  assert.deepEqual([status, new Set(grid).size, grid[(999 - 333) * 999 + 500]], ["found", 999 * 999, 1]);
  assert.match(findTour({ width: 999, height: 999, start: [2, 1] }).reason, /colour/);
  for (const name of ["cases-size-first.txt", "cases-size-last.txt"])
    assert.equal(solveCases(sample(name)), sample("cases-answers.txt"));
  const verdict = checkAnswer(sample("tour-8x8.txt"));
  assert.deepEqual([verdict.valid, verdict.path.length, verdict.path[0]], [true, 64, [1, 8]]);
  assert.deepEqual(checkAnswer("a1 b3 b4", { ...board, target: "b4" }).fault, [2, 4]);
});

test("bad input names the field, the value and what is allowed, and the engine goes on", () => {
  const good = { ...board, start: "a1", target: "h8" };
  const circular = {};
  circular.self = circular;
  for (const [change, message] of [
    [{ width: 0 }, /^width cannot be 0: .*1 to 4096/],
    [{ width: 2 ** 32 + 8 }, /^width cannot be 4294967304/],
    [{ height: 2.5 }, /^height cannot be 2.5/],
    [{ height: Number.NaN }, /^height cannot be NaN/],
    [{ height: 8n }, /^height cannot be/],
    [{ height: undefined }, /^height cannot be missing/],
    [{ start: [0, 1] }, /^start cannot be \(0,1\): the 8×8 board/],
    [{ start: [1, 2, 3] }, /^start cannot be \[1,2,3\]: .*"e4"/],
    [{ start: circular }, /^start cannot be/],
    [{ start: Symbol("a1") }, /^start cannot be/],
    [{ target: "z9" }, /^target cannot be z9/],
    [{ blocked: ["a1"] }, /^start cannot be a1 .*blocked/],
    [{ blocked: 5 }, /^blocked cannot be 5/],
    [{ blocked: [[9, 9]] }, /^blocked cannot be i9/],
    [{ algorithm: "magic" }, /^algorithm cannot be "magic": use one of bfs/],
    [{ moveOrder: [[1, 2]] }, /^moveOrder .*\(2, 1\)/],
    [{ moveOrder: Array(8).fill([1, 2]) }, /^moveOrder cannot be 1,2 at move 2/],
  ]) {
    assert.throws(() => pathSearch({ ...good, ...change }), { name: "Error", message });
  }
  assert.throws(() => pathSearch(), /options cannot be missing/);
  assert.throws(() => tourSearch({ ...good, rule: "luck" }), /rule cannot be "luck"/);
  assert.throws(() => tourSearch({ ...good, closed: "yes" }), /closed cannot be "yes"/);
  assert.throws(() => solveCases(7), /text cannot be 7/);
  const search = pathSearch(good);
  for (const bad of [-1, 1.5, Number.NaN, "3", undefined]) {
    assert.throws(() => search.advance(bad), /steps cannot be/);
    assert.throws(() => search.seek(bad), /position cannot be/);
  }
  search.seek(Infinity);
  assert.equal(search.path().length, 7);
  search.dispose();
  search.dispose();
  assert.throws(() => search.next(), /disposed/);
});
