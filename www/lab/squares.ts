// Squares as the student's program spells them.
import type { Square } from "../index.ts";

export const NOTATIONS = ["rowcol", "rowcol1", "xy", "xy0", "chess", "index"] as const;
export type Notation = (typeof NOTATIONS)[number];

/** The two numbers that a program has for a square. Unlike a `Square`, they may be off the board. */
export type Pair = readonly [number, number];
export type PairNotation = Exclude<Notation, "chess" | "index">;

/** A name or an index cannot spell a square off the board, so recordings use the pairs that lie behind them. */
export const pairsOf = (notation: Notation): PairNotation =>
  notation === "chess" ? "xy" : notation === "index" ? "rowcol" : notation;

const baseOf = (notation: PairNotation): number => (notation === "xy" || notation === "rowcol1" ? 1 : 0);

export function toPair([x, y]: Square, size: number, notation: PairNotation): Pair {
  const base = baseOf(notation);
  return notation.startsWith("xy") ? [x - 1 + base, y - 1 + base] : [size - y + base, x - 1 + base];
}

export function fromPair([first, second]: Pair, size: number, notation: PairNotation): Square {
  const base = baseOf(notation);
  return notation.startsWith("xy") ? [first + 1 - base, second + 1 - base] : [second + 1 - base, size - first + base];
}

const fileName = (x: number): string =>
  x ? fileName(Math.floor((x - 1) / 26)) + String.fromCharCode(97 + ((x - 1) % 26)) : "";

/** A square as the program is given it. */
export function toArgument(square: Square, size: number, notation: Notation): Pair | string | number {
  const pair = toPair(square, size, pairsOf(notation));
  if (notation === "chess") return fileName(pair[0]) + pair[1];
  return notation === "index" ? pair[0] * size + pair[1] : pair;
}

export const spell = ([first, second]: Pair): string => `(${first}, ${second})`;

export const samePair = (one?: readonly number[], other?: readonly number[]): boolean =>
  one !== undefined && one[0] === other?.[0] && one[1] === other?.[1];
