// Text in and out.
import type { TextDocument } from "../../build/knightwalk.js";
import { optionsOf, type Problem } from "./problem.ts";
import { Squares } from "./squares.ts";
import type { Notation, Question, Verdict } from "./types.ts";
import { wasm } from "./wasm.ts";

/** Answers a judge's input: one line a case, -1 for unreachable. */
export function solveCases(text: string): string {
  return wasm().solve_cases(text);
}

/** Checks a grid of move numbers or a list of squares. It throws only if the text cannot be read. */
export function checkAnswer(text: string, problem?: Question): Verdict {
  const { valid, message, squares, fault } = wasm().check_answer(text, problem);
  return { valid, message, path: [...new Squares(squares)], ...(fault && { fault }) };
}

/** @internal */
export type Case = Extract<TextDocument, { kind: "cases" }>["cases"][number];

/** @internal */
export const readDocument = (text: string, current: Problem, notation: Notation): TextDocument =>
  wasm().read_document(text, optionsOf(current), notation);

/** @internal */
export const writeAnswer = (format: string, problem: Problem, squares: Squares): string =>
  wasm().write_answer(format, optionsOf(problem), squares.coordinates);
