// What each exercise asks, and the programs that come with it.

import { BACKTRACKING } from "../../www/teaching/listings/backtracking.ts";
import { BFS } from "../../www/teaching/listings/bfs.ts";
import type { Exercise, Stated } from "../judge/exam.ts";
import type { Notation } from "../judge/squares.ts";
import { LAB_LANGUAGES, type LabLanguageId } from "../languages/index.ts";
import { MAZE_SOLUTION } from "./maze-solution.ts";

export interface Setting {
  language: LabLanguageId;
  exercise: Exercise;
  notation: Notation;
}

const SOLUTIONS: Record<string, Record<LabLanguageId, { source: string }>> = {
  path: BFS,
  tour: BACKTRACKING,
  maze: MAZE_SOLUTION,
};

export const headingOf = ({ exercise, language }: Setting): string =>
  `${LAB_LANGUAGES[language].nameOf(exercise.function)}(${exercise.parameters.join(", ")})`;

const SQUARES: Record<Notation, string> = {
  rowcol: "(row, column), counted from 0 at the top left",
  rowcol1: "(row, column), counted from 1 at the top left",
  xy: "(x, y), counted from 1 at the bottom left",
  xy0: "(x, y), counted from 0 at the bottom left",
  chess: 'a name such as "e4"',
  index: "row × the width + column, counted from 0 at the top left",
};

/** Text between backticks is code. An author's `call` or `layout` replaces the exercise's own function. */
export function statementOf(setting: Setting, { call = headingOf(setting), layout }: Stated): string {
  const opening = layout ? `Read \`${layout}\`, where / is a new line. Print` : `Write \`${call}\`. Return`;
  const board = /\bn\b/i.test(layout ?? call) ? " The board is n×n." : "";
  return `${opening} ${setting.exercise.asks}${board} A square is ${SQUARES[setting.notation]}.`;
}

export function starterOf(setting: Setting): string {
  const { comment, define, returns, nothing } = LAB_LANGUAGES[setting.language];
  const { hints, example } = setting.exercise;
  return define(headingOf(setting), [
    ...hints.map((hint) => `${comment} ${hint}`),
    returns(example.target ? "-1" : nothing),
  ]);
}

/** The solutions index a grid by row and column from 0. On an empty square board, x and y from 0 serve as well. */
export function solutionOf({ exercise, language, notation }: Setting): string | undefined {
  const fits = notation === "rowcol" || (notation === "xy0" && !exercise.example.blocked);
  return fits ? SOLUTIONS[exercise.name]?.[language].source : undefined;
}
