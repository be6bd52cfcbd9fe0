// Text in and out.

import { checker } from "./checker.ts";
import { optionsOf, type Problem } from "./problem.ts";
import { Squares } from "./squares.ts";
import type { Notation, Question, Verdict } from "./types.ts";

/**
 * Answers a judge's input: one line a case, -1 for unreachable. Squares count from 1 unless one has a 0.
 * `layout` says what the values are, as in `"count / rows cols / start / target"`.
 */
export function solveCases(text: string, options?: { notation?: Notation; layout?: string }): string {
  return checker().solve_cases(text, options);
}

/** Checks a grid of move numbers, a list of squares or a table of distances. It throws if the text is not one. */
export function checkAnswer(text: string, problem?: Question): Verdict {
  const { valid, message, squares, fault, reading, ambiguous, wrongCells } = checker().check_answer(text, problem);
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
export const writeAnswer = (format: string, problem: Problem, squares: Squares): string =>
  checker().write_answer(format, optionsOf(problem), squares.coordinates);

/** @internal The table of distances from the problem's start, as `grid` or `csv`. */
export const writeDistances = (format: string, problem: Problem): string =>
  checker().write_distances(format, optionsOf(problem));
