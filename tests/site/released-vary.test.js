// How `student` picks a board under `vary`. Handed-in links depend on it: add to this file; never change what is here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventsOf, open } from "../support/browser.js";

// From a separate implementation in Python: where c4 of 8×8 goes, where c3 of 9×7 goes, and a path's move order.
const STUDENTS = {
  "Ada Lovelace": ["f5", "g5", "1,2 -1,-2 -2,1 2,-1 -2,-1 2,1 -1,2 1,-2"],
  "Zoë Ångström": ["f5", "g5", "-1,-2 -2,-1 1,2 1,-2 2,-1 -1,2 2,1 -2,1"],
  李明: ["f5", "g5", "1,2 -2,-1 2,1 2,-1 -2,1 -1,2 1,-2 -1,-2"],
  "00123456": ["f4", "g3", "-2,1 2,1 1,-2 1,2 -1,2 -2,-1 -1,-2 2,-1"],
  s2: ["d6", "c5", "-1,2 1,2 2,1 -2,-1 2,-1 1,-2 -1,-2 -2,1"],
  s3: ["e6", "g5", "2,1 1,2 -1,2 2,-1 1,-2 -2,-1 -1,-2 -2,1"],
  s4: ["c4", "c3", "-2,-1 -1,2 1,2 1,-2 2,1 2,-1 -1,-2 -2,1"],
  s5: ["e3", "g3", "2,-1 -2,-1 -2,1 -1,2 2,1 1,2 1,-2 -1,-2"],
  s14: ["c5", "c5", "-2,-1 2,-1 -2,1 1,2 1,-2 -1,2 -1,-2 2,1"],
  s21: ["d3", "c3", "-2,1 2,1 -1,2 -2,-1 1,2 -1,-2 1,-2 2,-1"],
};

const nameOf = ([x, y]) => "abcdefghi"[x - 1] + y;

/** The whole search that the board runs with these attributes. */
function searchOf(page, attributes) {
  return page.evaluate((attributes) => {
    for (const name of board.getAttributeNames()) board.removeAttribute(name);
    const { search } = Object.assign(board, attributes);
    const opening = Array.from({ length: 10 }, () => search.next().value);
    search.advance(Infinity);
    return { opening, status: search.status, stats: search.stats, path: search.path(), size: search.grid().length };
  }, attributes);
}

test("released: each name gives the same turn, mirror and move order", async () => {
  const page = await open("embed.html");
  for (const [student, expected] of Object.entries(STUDENTS)) {
    const { opening } = await searchOf(page, { start: "c4", vary: true, student });
    const order = opening.slice(2).map(({ square, from }) => [square[0] - from[0], square[1] - from[1]]);
    const oblong = await searchOf(page, { size: "9x7", start: "c3", vary: true, student });
    const starts = [opening[0].square, oblong.opening[0].square].map(nameOf);
    assert.deepEqual([...starts, order.join(" ")], expected, student);
  }
});

test("released: case, spacing and Unicode forms do not change a student, and a name alone varies nothing", async () => {
  const page = await open("embed.html");
  const searchFor = (student, vary = true) => searchOf(page, { start: "c4", vary, student });
  assert.deepEqual(await searchFor("  ZOË   ångström ".normalize("NFD")), await searchFor("Zoë Ångström"));
  assert.deepEqual(await searchFor("００１２３４５６"), await searchFor("00123456"));
  assert.deepEqual(await searchFor("Ada Lovelace", false), await searchFor(null, false));
});

test("released: every student's tour costs the same, and every shortest path is as long", async () => {
  const page = await open("embed.html");
  const costs = ({ status, stats }) => [status, stats];
  const length = ({ status, path }) => [status, path.length];
  for (const [problem, measure] of [
    [{ mode: "tour", size: 5, start: "a5" }, costs],
    [{ mode: "tour", size: "6x5", start: "b1", algorithm: "warnsdorff" }, costs],
    [{ size: "7x5", moves: "grid", start: "a1", target: "g2", blocked: "c1 c2 c3 e5 e4 e3" }, length],
    [{ start: "a1", target: "h6", moves: "1,2 2,1 -1,0", blocked: "b3", marks: "a1>c2" }, length],
  ]) {
    const expected = measure(await searchOf(page, problem));
    assert.equal(expected[0], "found");
    for (const student of Object.keys(STUDENTS))
      assert.deepEqual(measure(await searchOf(page, { ...problem, vary: true, student })), expected, student);
  }
  assert.deepEqual(await eventsOf(page, "error"), []);
});
