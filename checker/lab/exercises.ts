// What each exercise asks, and the programs that come with it.

import { BACKTRACKING } from "../../www/teaching/listings/backtracking.ts";
import { BFS } from "../../www/teaching/listings/bfs.ts";
import type { Notation } from "../judge/squares.ts";
import type { Exercise, Problem } from "../judge/types.ts";
import { LAB_LANGUAGES, type LabLanguageId } from "../languages/index.ts";

export interface Setting {
  language: LabLanguageId;
  exercise: Exercise;
  notation: Notation;
}

export const TITLES: Record<Exercise, string> = { path: "Path", tour: "Tour" };

/** What the board shows before the first run. */
export const EXAMPLES: Record<Exercise, Problem> = {
  path: { width: 8, height: 8, start: [2, 1], target: [8, 8] },
  tour: { width: 5, height: 5, start: [1, 1] },
};

const PARAMETERS = { path: "n, start, target", tour: "n, start" };

const headingOf = ({ exercise, language }: Setting): string =>
  `${LAB_LANGUAGES[language].ownFunctions[exercise]}(${PARAMETERS[exercise]})`;

const SQUARES: Record<Notation, string> = {
  rowcol: "(row, column), counted from 0 at the top left",
  rowcol1: "(row, column), counted from 1 at the top left",
  xy: "(x, y), counted from 1 at the bottom left",
  xy0: "(x, y), counted from 0 at the bottom left",
  chess: 'a name such as "e4"',
  index: "row × n + column, counted from 0 at the top left",
};

/** Text between backticks is code. An author's `call` or `layout` replaces the exercise's own function. */
export function statementOf(setting: Setting, { call, layout }: { call?: string; layout?: string }): string {
  const { nothing } = LAB_LANGUAGES[setting.language].spelling;
  const square = `A square is ${SQUARES[setting.notation]}.`;
  if (call || layout) {
    const opening = call ? `Write \`${call}\`. Return` : `Read \`${layout}\`, where / is a new line. Print`;
    const answer = {
      path: "the fewest moves that take a knight from `start` to `target`, or `-1` if there is no way.",
      tour: "a knight's tour, which stands on every square once: a grid of move numbers, or a list of squares.",
    }[setting.exercise];
    return `${opening} ${answer} ${square}`;
  }
  const task = {
    path: "Return the fewest moves that take a knight from `start` to `target` on an n×n board, or `-1` if there is no way. You may return the path instead, as a list of squares.",
    tour: `Return a knight's tour of an n×n board from \`start\`, which stands on every square once: a grid of move numbers, or a list of squares. Return \`${nothing}\` if there is none. The tests go up to 5×5; 8×8 is a further goal.`,
  }[setting.exercise];
  return `Write \`${headingOf(setting)}\`. ${task} ${square}`;
}

export function starterOf(setting: Setting): string {
  const { comment, define, returns, spelling } = LAB_LANGUAGES[setting.language];
  const hints = {
    path: ["Keep a queue of squares, and their distances.", "Take from the front; add new neighbours at the back."],
    tour: ["Number the start, then try each empty neighbour.", "If a move leads nowhere, rub it out and try the next."],
  }[setting.exercise];
  const none = setting.exercise === "path" ? "-1" : spelling.nothing;
  return define(headingOf(setting), [...hints.map((hint) => `${comment} ${hint}`), returns(none)]);
}

/** The listings count from 0 and index a grid, so they are solutions only where squares do the same. */
export function solutionOf({ exercise, language, notation }: Setting): string | undefined {
  if (notation !== "rowcol" && notation !== "xy0") return undefined;
  return (exercise === "path" ? BFS : BACKTRACKING)[language].source;
}
