// Squares as the student's program spells them.
import type { Square } from "../../www/engine/types.ts";

export const NOTATIONS = ["rowcol", "rowcol1", "xy", "xy0", "chess", "index"] as const;
export type Notation = (typeof NOTATIONS)[number];

/** The two numbers that a program has for a square. Unlike a `Square`, they may be off the board. */
export type Pair = readonly [number, number];
export type PairNotation = Exclude<Notation, "chess" | "index">;

/** A name or an index cannot spell a square off the board, so recordings use the pairs that lie behind them. */
export const pairsOf = (notation: Notation): PairNotation =>
  notation === "chess" ? "xy" : notation === "index" ? "rowcol" : notation;

export function toPair([x, y]: Square, height: number, notation: PairNotation): Pair {
  const base = notation === "xy" || notation === "rowcol1" ? 1 : 0;
  return notation.startsWith("xy") ? [x - 1 + base, y - 1 + base] : [height - y + base, x - 1 + base];
}

/** A move `(dx, dy)` as the change in those two numbers. */
export const stepIn = ([dx, dy]: Pair, notation: PairNotation): Pair =>
  notation.startsWith("xy") ? [dx, dy] : [-dy, dx];

export const spell = ([first, second]: Pair): string => `(${first}, ${second})`;
