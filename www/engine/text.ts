// Text in and out.
import type * as raw from "../../build/knightwalk.js";
import { optionsOf, type Problem } from "./problem.ts";
import { Squares } from "./squares.ts";
import type { Notation, Question, Square, Verdict } from "./types.ts";
import { wasm } from "./wasm.ts";

/** Answers a judge's input: one line a case, -1 for unreachable. Squares count from 1 unless one has a 0. */
export function solveCases(text: string, options?: { notation?: Notation }): string {
  return wasm().solve_cases(text, options);
}

/** Checks a grid of move numbers, a list of squares or a table of distances. It throws if the text is not one. */
export function checkAnswer(text: string, problem?: Question): Verdict {
  const { valid, message, squares, fault, reading, ambiguous, wrongCells } = wasm().check_answer(text, problem);
  return {
    valid,
    message,
    path: [...new Squares(squares)],
    reading,
    ambiguous,
    ...(fault && { fault }),
    ...(reading.kind === "distances" && { wrongCells }),
  };
}

/** @internal */
export type Case = raw.Case;
/** @internal */
export type Paste = raw.Paste;
/** @internal */
export type CheckedAnswer = raw.CheckedAnswer;

/** @internal What the page is showing. If no problem `isSet`, an answer opens on its own. */
export interface Screen {
  problem: Problem;
  isSet: boolean;
  notation: Notation;
}

/** @internal What was chosen under "Read as", from a paste's `blocks`, `kinds` and `notations`. */
export interface Choice {
  block?: number;
  kind?: raw.AnswerKind;
  notation?: Notation;
}

/** @internal Reads any text. A refusal that another choice may mend is a result; it throws for the others. */
export function readPaste(text: string, { problem, isSet, notation }: Screen, choice: Choice = {}): Paste {
  const isTour = problem.mode === "tour";
  const asked = isTour ? { ...problem, target: undefined } : { ...problem, closed: false };
  return wasm().read_paste(text, { ...optionsOf(asked), isTour, isSet, notation }, choice.block, choice);
}

/** @internal */
export const writeAnswer = (format: string, problem: Problem, squares: Squares): string =>
  wasm().write_answer(format, optionsOf(problem), squares.coordinates);

/** @internal The table of distances from the problem's start, as `grid` or `csv`. */
export const writeDistances = (format: string, problem: Problem): string =>
  wasm().write_distances(format, optionsOf(problem));

/** @internal What a person typed in a box: exactly one square for `start` and `target`. */
export const readTypedSquares = (
  field: "start" | "target" | "blocked",
  text: string,
  { width, height }: raw.Size,
  notation: Notation,
): Square[] => wasm().read_typed_squares(field, text, width, height, notation);

/** @internal A move order as code has it: pairs, or two arrays. */
export const readTypedOrder = (text: string, notation: Notation): raw.TypedOrder =>
  wasm().read_typed_order(text, notation);

/** @internal The problem's move order in a notation. */
export const nameOrder = ({ moveOrder }: Problem, notation: Notation): raw.TypedOrder =>
  wasm().name_order({ moveOrder }, notation);
