// What each exercise asks, and the programs that come with it.
import { BACKTRACKING } from "../teaching/listings/backtracking.ts";
import { BFS } from "../teaching/listings/bfs.ts";
import type { Notation } from "./squares.ts";
import type { Exercise, Language } from "./types.ts";

export interface Setting {
  language: Language;
  exercise: Exercise;
  notation: Notation;
}

export const LANGUAGES: Record<Language, string> = { python: "Python", javascript: "JavaScript" };
export const TITLES: Record<Exercise, string> = { path: "Path", tour: "Tour" };

export const FUNCTIONS = {
  path: { python: "min_steps", javascript: "minSteps" },
  tour: { python: "knights_tour", javascript: "knightsTour" },
};
export const PARAMETERS = { path: ["n", "start", "target"], tour: ["n", "start"] };

export const headingOf = ({ exercise, language }: Setting): string =>
  `${FUNCTIONS[exercise][language]}(${PARAMETERS[exercise].join(", ")})`;

const SQUARES: Record<Notation, string> = {
  rowcol: "(row, column), counted from 0 at the top left",
  rowcol1: "(row, column), counted from 1 at the top left",
  xy: "(x, y), counted from 1 at the bottom left",
  xy0: "(x, y), counted from 0 at the bottom left",
  chess: 'a name such as "e4"',
  index: "row × n + column, counted from 0 at the top left",
};

const nothingIn = (language: Language): string => (language === "python" ? "None" : "null");

/** Text between backticks is code. */
export function statementOf(setting: Setting): string {
  const task = {
    path: "Return the fewest moves that take a knight from `start` to `target` on an n×n board, or `-1` if there is no way. You may return the path instead, as a list of squares.",
    tour: `Return a knight's tour of an n×n board from \`start\`, which stands on every square once: a grid of move numbers, or a list of squares. Return \`${nothingIn(setting.language)}\` if there is none. The tests go up to 5×5; 8×8 is a further goal.`,
  }[setting.exercise];
  return `Write \`${headingOf(setting)}\`. ${task} A square is ${SQUARES[setting.notation]}.`;
}

export function starterOf(setting: Setting): string {
  const { exercise, language } = setting;
  const lines = {
    path: ["Keep a queue of squares, and their distances.", "Take from the front; add new neighbours at the back."],
    tour: ["Number the start, then try each empty neighbour.", "If a move leads nowhere, rub it out and try the next."],
  }[exercise];
  const none = exercise === "path" ? "-1" : nothingIn(language);
  return language === "python"
    ? `def ${headingOf(setting)}:\n${lines.map((line) => `    # ${line}\n`).join("")}    return ${none}\n`
    : `function ${headingOf(setting)} {\n${lines.map((line) => `  // ${line}\n`).join("")}  return ${none};\n}\n`;
}

/** The listings count from 0 and index a grid, so they are solutions only where squares do the same. */
export function solutionOf({ exercise, language, notation }: Setting): string | undefined {
  if (notation !== "rowcol" && notation !== "xy0") return undefined;
  return (exercise === "path" ? BFS : BACKTRACKING)[language].source;
}

/** The lines to add to a program that cannot be followed. */
export function printLinesOf({ exercise, language }: Setting): string {
  const moments = {
    path: { discover: "when a square joins the queue", expand: "when it leaves" },
    tour: { place: "when a square is numbered", backtrack: "when it is rubbed out" },
  }[exercise];
  const line = ([word, when]: [string, string]): string =>
    language === "python" ? `print("${word}", row, col)  # ${when}` : `console.log("${word}", row, col); // ${when}`;
  return Object.entries(moments).map(line).join("\n");
}
