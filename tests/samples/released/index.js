// The files in this folder were written by release 0.1.0, or record what it did. Never write them again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const sample = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

export const squares = (text) => text.match(/\S+/g)?.map((pair) => pair.split(",").map(Number)) ?? [];

/** Like `deepEqual`, except that an object may have gained fields. */
export function assertHas(actual, expected, message) {
  const known = (value, shape) =>
    value && shape?.constructor === Object
      ? Object.fromEntries(Object.keys(shape).map((key) => [key, known(value[key], shape[key])]))
      : value;
  assert.deepEqual(known(actual, expected), expected, message);
}

/** What was on the board when each set of files was exported. */
const BOARDS = {
  path: { size: "5x4", target: [5, 4], blocked: "1,4 3,2", path: "1,1 2,3 4,2 5,4" },
  wide: {
    size: "30x4",
    target: [30, 4],
    blocked: "27,3",
    path: "2,2 4,1 6,2 8,1 10,2 12,1 14,2 16,1 18,2 20,1 22,2 24,1 26,2 28,3 30,4",
  },
  tour: {
    size: "5x5",
    path: "1,5 2,3 3,1 5,2 4,4 2,5 3,3 1,2 2,4 4,5 5,3 4,1 2,2 1,4 3,5 5,4 4,2 2,1 1,3 3,4 5,5 4,3 5,1 3,2 1,1",
  },
  closed: {
    size: "6x5",
    path: `2,2 1,4 3,5 5,4 6,2 4,1 3,3 2,5 1,3 2,1 4,2 6,1 5,3 6,5 4,4
           5,2 6,4 4,5 2,4 1,2 3,1 4,3 5,5 6,3 5,1 3,2 1,1 2,3 1,5 3,4`,
  },
  holes: { size: "3x3", blocked: "2,2", path: "1,1 3,2 1,3 2,1 3,3 1,2 3,1 2,3" },
  partial: { size: "8x8", blocked: "8,8", path: "4,4 5,2 7,1 8,3 7,5" },
};

export const EXPORTS = Object.entries(BOARDS).flatMap(([name, { size, target, blocked = "", path }]) =>
  ["grid.txt", "grid0.txt", "csv", "moves.txt", "json"].map((ending) => ({
    file: `${name}.${ending}`,
    text: sample(`${name}.${ending}`),
    size: size.split("x").map(Number),
    target,
    blocked: squares(blocked),
    path: squares(path),
    // The bare grid of a whole tour does not record that it was asked to be closed.
    closed: name === "closed" && /moves|json/.test(ending),
    valid: name !== "partial",
  })),
);
