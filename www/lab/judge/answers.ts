// Has the crate judge what a function returned.
import type { Verdict } from "../../index.ts";
import { plural } from "../../teaching/words.ts";
import { engine, question } from "../engine.ts";
import { type Notation, pairsOf, spell, toArgument } from "../squares.ts";
import type { Language, Problem } from "../types.ts";
import { type Attempt, boardName } from "./report.ts";

const LONGEST_SHOWN = 160;
const FIELDS = [
  ["row", "col"],
  ["row", "column"],
  ["r", "c"],
  ["x", "y"],
] as const;

export interface Judgement {
  /** What is wrong, if anything is. */
  fault?: string;
  /** The answer as the board can replay it. */
  answer?: { text: string; notation: Notation };
  /** By how many moves the answer is too long, or too short if negative, where that is all that is wrong. */
  excess?: number;
  saysNone?: boolean;
}

/** A value as the language would print it. */
export function show(value: unknown, language: Language, isSquare = false): string {
  if (Array.isArray(value)) {
    const parts = value.slice(0, LONGEST_SHOWN).map((part) => show(part, language));
    const text = isSquare && language === "python" ? `(${parts.join(", ")})` : `[${parts.join(", ")}]`;
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  }
  const text = JSON.stringify(value) ?? "undefined";
  const inPython = { null: "None", undefined: "None", true: "True", false: "False" }[text];
  return (language === "python" && inPython) || text.slice(0, LONGEST_SHOWN);
}

export const argumentsOf = ({ size, start, target }: Problem, notation: Notation): unknown[] => [
  size,
  ...(target ? [start, target] : [start]).map((square) => toArgument(square, size, notation)),
];

/** The fewest moves or -1; or, for a tour, "a tour" or null. */
export function expectedOf(problem: Problem): number | string | null {
  const { target } = problem;
  if (target) return engine().distance({ ...question(problem), target }) ?? -1;
  return engine().findTour(question(problem)).status === "found" ? "a tour" : null;
}

function squareText(item: unknown): string | undefined {
  if (typeof item === "string") return /^\W*\d+\W+\d+\W*$/.test(item) ? `(${item.match(/\d+/g)?.join(", ")})` : item;
  const fields = Object(item) as Record<string, unknown>;
  const names = FIELDS.find((pair) => pair.every((name) => name in fields));
  const pair = Array.isArray(item) ? item : names?.map((name) => fields[name]);
  return pair?.length === 2 && pair.every(Number.isInteger) ? spell(pair as [number, number]) : undefined;
}

/** The rows of a numbered grid, top first, in each layout that the program may have meant. */
function layoutsOf(value: unknown[], size: number, notation: Notation): unknown[][][] {
  const isCell = (cell: unknown): boolean => cell === null || cell === undefined || Number.isInteger(cell);
  const isFlat = notation !== "index" && value.length === size * size && value.every(isCell);
  let rows = isFlat ? Array.from({ length: size }, (_, row) => value.slice(row * size, (row + 1) * size)) : value;
  if (!rows.every((row) => Array.isArray(row) && row.length === rows.length && row.every(isCell))) return [];
  // A program that counts from 1 may leave row 0 and column 0 unused.
  if (rows.length === size + 1 && (notation === "rowcol1" || notation === "xy"))
    rows = rows.slice(1).map((row) => (row as unknown[]).slice(1));
  const grid = rows as unknown[][];
  if (grid.length !== size) return [];
  if (!pairsOf(notation).startsWith("xy")) return [grid];
  return [grid.map((_, y) => grid.map((column) => column[y])).reverse(), grid.toReversed(), grid];
}

function answersOf(value: unknown, { size, target }: Problem, notation: Notation): NonNullable<Judgement["answer"]>[] {
  if (!Array.isArray(value)) return [];
  const layouts = target ? [] : layoutsOf(value, size, notation);
  const gridText = (rows: unknown[][]): string => rows.map((row) => row.map((cell) => cell ?? -1).join(" ")).join("\n");
  const grids = layouts.map((rows) => ({ text: gridText(rows), notation }));
  // One row of numbers may be a flat grid or a list of indices.
  if (value.length && value.every(Number.isInteger)) {
    const pairs = (value as number[]).map((index) => spell([Math.floor(index / size), index % size]));
    return [...grids, { text: pairs.join(" "), notation: "rowcol" }];
  }
  const squares = value.map(squareText);
  if (grids.length || !squares.length || squares.includes(undefined)) return grids;
  return [{ text: squares.join(" "), notation: pairsOf(notation) }];
}

function judgeSquares(value: unknown, problem: Problem, { exercise, notation, language }: Attempt): Judgement {
  const wanted = problem.target ? "a whole number or a list of squares" : "a numbered grid or a list of squares";
  let unreadable = `It returned ${show(value, language)}, where ${wanted} is wanted.`;
  const judgements = answersOf(value, problem, notation).flatMap((answer): Judgement[] => {
    let verdict: Verdict;
    try {
      const asked = { ...question(problem), notation: answer.notation, kind: exercise };
      verdict = engine().checkAnswer(answer.text, asked);
    } catch (error) {
      unreadable += ` ${(error as Error).message}`;
      return [];
    }
    if (verdict.valid) return [{ answer }];
    const isOneShort = !problem.target && verdict.path.length === problem.size ** 2 - 1;
    return [{ answer, fault: verdict.message, ...(isOneShort && { excess: -1 }) }];
  });
  return judgements.find(({ fault }) => !fault) ?? judgements[0] ?? { fault: unreadable };
}

/** `givesPaths`: the function has answered with a path before, so it may say "no way" with no path. */
export function judge(value: unknown, problem: Problem, attempt: Attempt, givesPaths = false): Judgement {
  const expected = expectedOf(problem);
  const isNothing = value === null || value === undefined || value === false || (Array.isArray(value) && !value.length);
  const got = show(value, attempt.language);
  if (typeof expected !== "number") {
    if (!isNothing && value !== -1) return judgeSquares(value, problem, attempt);
    const fault = `There is a tour of ${boardName(problem)} from this square, but it returned ${got}.`;
    return expected ? { fault, saysNone: true } : {};
  }
  const truth = expected < 0 ? "There is no way to the target" : `The shortest way takes ${plural(expected, "move")}`;
  if (value === expected || (expected < 0 && isNothing && givesPaths)) return {};
  if (expected < 0 && !Array.isArray(value)) return { fault: `${truth}, so -1 is wanted, but it returned ${got}.` };
  if (typeof value !== "number" && !isNothing) return judgeSquares(value, problem, attempt);
  const excess = typeof value === "number" && value >= 0 ? value - expected : undefined;
  return { fault: `${truth}, but it returned ${got}.`, excess };
}
