// A board's problem, spelt as a program has it: squares are (row, column) from 0, from the top left.
import type { MoveOrder, Square } from "../../engine/types.ts";

/** As much of a problem as a listing shows. */
export interface ListedProblem {
  width: number;
  height: number;
  /** In the order in which they are tried. */
  moves: MoveOrder;
  start?: Square;
  target?: Square;
  blocked?: Iterable<Square> & { length: number };
}

/** The textbook's: a knight on an empty chessboard, in the engine's default move order. */
export const TEXTBOOK: ListedProblem = {
  width: 8,
  height: 8,
  // biome-ignore format: a table
  moves: [[1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2]],
};

/** Pairs between `brackets`, four to a line. Lines after the first are indented. */
export function pairList(pairs: number[][], [open, close]: string, indent: number): string {
  const texts = pairs.map((pair) => `${open}${pair.join(", ")}${close}`);
  const lines = Array.from({ length: Math.ceil(texts.length / 4) }, (_, line) => texts.slice(4 * line, 4 * line + 4));
  return lines.map((line) => line.join(", ")).join(`,\n${" ".repeat(indent)}`);
}

/** The moves as (rows down, columns right). */
export const moveList = ({ moves }: ListedProblem, brackets: string, indent: number): string =>
  pairList(
    moves.map(([dx, dy]) => [0 - dy, dx]),
    brackets,
    indent,
  );

export const rowAndColumn = ({ height }: ListedProblem, [x, y]: Square): number[] => [height - y, x - 1];

/** The names of the board's sides, and the parameters that give them. A square board has only `n`. */
export function sidesOf({ width, height }: ListedProblem): { rows: string; cols: string; sides: string[] } {
  return width === height
    ? { rows: "n", cols: "n", sides: ["n"] }
    : { rows: "rows", cols: "cols", sides: ["rows", "cols"] };
}
