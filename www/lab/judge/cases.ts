// The cases of each exercise, smallest first. They are written as (row, column) from 0.
import { fromPair, type Pair } from "../squares.ts";
import type { Exercise, Problem } from "../types.ts";

export interface Case extends Problem {
  limitMs: number;
  /** A right program may be too slow for it. On the others, running out of time means never ending. */
  isLarge?: boolean;
}

const [SMALL_MS, LARGE_MS] = [3000, 10_000];

function small(size: number, start: Pair, target?: Pair): Case {
  const square = (pair: Pair) => fromPair(pair, size, "rowcol");
  return { size, start: square(start), ...(target && { target: square(target) }), limitMs: SMALL_MS };
}

const large = (problem: Case, limitMs = LARGE_MS): Case => ({ ...problem, limitMs, isLarge: true });

const squaresOf = (size: number): Pair[] =>
  Array.from({ length: size * size }, (_, index) => [Math.floor(index / size), index % size]);

const toEverySquare = (size: number, starts: Pair[]): Case[] =>
  starts.flatMap((start) => squaresOf(size).map((target) => small(size, start, target)));

/**
 * Cases that are recorded to learn how a program keeps its squares, and to look for a cause. Each first one starts
 * off the diagonal, which tells a row from a column.
 */
export const PROBES: Record<Exercise, [Case, ...Case[]]> = {
  path: [small(8, [7, 1], [0, 7]), small(8, [3, 4], [7, 0])],
  tour: [large(small(5, [4, 0])), large(small(5, [2, 2])), large(small(5, [0, 0]))],
};

export const CASES: Record<Exercise, Case[]> = {
  path: [
    ...toEverySquare(1, [[0, 0]]),
    ...toEverySquare(2, [[0, 0]]),
    // Each of the eight moves is the only shortest way between two squares of this board.
    ...toEverySquare(3, squaresOf(3)),
    ...toEverySquare(4, [[3, 0]]),
    small(5, [2, 2], [0, 0]),
    small(5, [0, 4], [1, 3]),
    small(6, [5, 5], [0, 1]),
    small(7, [0, 0], [6, 6]),
    ...PROBES.path,
    small(8, [0, 0], [1, 1]),
    small(8, [7, 7], [6, 6]),
    small(8, [3, 3], [4, 4]),
    small(8, [4, 4], [4, 4]),
    small(8, [7, 0], [0, 7]),
    large(small(30, [0, 29], [28, 2]), SMALL_MS),
    large(small(200, [199, 0], [0, 199])),
  ],
  // Under the worst move order, plain backtracking places 100,538 squares from a corner of 5×5 and 39,339 from its
  // centre; other starts take eight times as many. Every tour from the centre uses all eight moves.
  tour: [
    small(1, [0, 0]),
    small(2, [0, 0]),
    small(3, [0, 0]),
    small(3, [1, 1]),
    small(4, [0, 0]),
    small(4, [1, 2]),
    ...PROBES.tour,
  ],
};

/** The further goal. From here, the textbook's order would take 3×10^17 placements. */
export const GOAL = small(8, [4, 3]);
