// Fits the programs in programs/ to a board's problem. There, `_word_` is a blank to fill in, and a line may end in marks:
// `@if-walls` keeps it only for such a problem, and `@place` says that this kind of step runs it. The example lies
// between `@example` and `@end`, or the end of the file.
import type { Square, StepKind } from "../../engine/types.ts";
import type { Names } from "../variables.ts";
import { type ListedProblem, type Listing, type ListingLanguage, type Listings, TOKEN } from "./types.ts";

/** The textbook's: a knight on an empty chessboard, in the engine's default move order. */
export const TEXTBOOK: ListedProblem = {
  width: 8,
  height: 8,
  // biome-ignore format: a table
  moves: [[1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2]],
};

/** With more walls than this, the example leaves them out and says so. */
const MOST_LISTED_WALLS = 400;
/** Python allows 1,000 calls in progress, unless it is told otherwise. */
const DEEP_AREA = 900;
/** Up to this area, backtracking ends in moments from any start. */
const SMALL_AREA = 30;

/** `pair` and `list` are brackets. `indent` is that of a list's later lines, and `margin` that of the example. */
const SYNTAX = {
  python: { pair: "()", list: "[]", comment: "#", end: "", indent: 9, margin: 0 },
  javascript: { pair: "[]", list: "[]", comment: "//", end: ";", indent: 2, margin: 0 },
  java: { pair: "{}", list: "{}", comment: "//", end: ";", indent: 6, margin: 4 },
};

export interface Program {
  templates: Record<ListingLanguage, string>;
  /** The function's name, as Python spells it. */
  name: string;
  hasTarget: boolean;
  names: Names;
}

/** A program counts rows and columns from 0, from the top left. */
export const rowAndColumn = (height: number, [x, y]: Square): number[] => [height - y, x - 1];

const literal = (value: number): string => `\`literal ${value}\``;

const pairOf = (pair: number[], language: ListingLanguage): string =>
  [...SYNTAX[language].pair].join(pair.map(literal).join(", "));

/** Four to a line. */
function pairList(pairs: number[][], language: ListingLanguage): string {
  const newLine = `\n${" ".repeat(SYNTAX[language].indent)}`;
  return pairs.map((pair, index) => (index % 4 ? " " : index ? newLine : "") + pairOf(pair, language)).join(",");
}

function wallList({ height, blocked = [] }: ListedProblem, language: ListingLanguage): string {
  const { list, comment } = SYNTAX[language];
  if (blocked.length > MOST_LISTED_WALLS)
    return [...list].join(`  \`comment ${comment} too many to list: put yours here\`\n`);
  const walls = Array.from(blocked, (wall) => rowAndColumn(height, wall));
  return [...list].join(pairList(walls, language));
}

function javaTyped(name: string): string {
  const brackets = { start: "[]", target: "[]", walls: "[][]" }[name] ?? "";
  return `\`keyword int\`${brackets} ${name}`;
}

function blanksOf(problem: ListedProblem, program: Program, language: ListingLanguage): Record<string, string> {
  const { name, hasTarget } = program;
  const moves = problem.moves.map(([dx, dy]) => [0 - dy, dx]);
  const { width, height, start = [1, 1], target = [width, height], blocked = [] } = problem;
  const [rows, cols] = width === height ? ["n", "n"] : ["rows", "cols"];
  const sides = { [rows]: height, [cols]: width };
  const squares = {
    start: pairOf(rowAndColumn(height, start), language),
    ...(hasTarget && { target: pairOf(rowAndColumn(height, target), language) }),
    ...(blocked.length > 0 && { walls: wallList(problem, language) }),
  };
  const typed = (name: string): string => (language === "java" ? javaTyped(name) : name);
  const declared = (name: string): string => (language === "javascript" ? `\`keyword const\` ${name}` : typed(name));
  const { end, margin } = SYNTAX[language];
  return {
    rows,
    cols,
    name: language === "python" ? name : name.replace(/_(.)/, (_, letter) => letter.toUpperCase()),
    result: `\`keyword int\`${hasTarget ? "" : "[][]"}`,
    // Java's types make the line too long for the panel.
    parameters: [sides, squares]
      .map((each) => Object.keys(each).map(typed).join(", "))
      .join(language === "java" ? ",\n      " : ", "),
    arguments: [...Object.values(sides).map(literal), ...Object.keys(squares)].join(", "),
    moves: pairList(moves, language),
    squares: Object.entries(squares)
      .map(([name, value]) => `${declared(name)} = ${value}`)
      .join(`${end}\n${" ".repeat(margin)}`),
    free: blocked.length ? "free" : `${rows} * ${cols}`,
    deepest: literal(width * height + 100),
  };
}

function conditionsOf(problem: ListedProblem, { hasTarget }: Program): Record<string, unknown> {
  const { width, height, blocked, closed } = problem;
  return {
    "if-target": hasTarget,
    "if-flood": !hasTarget,
    "if-walls": blocked?.length,
    "if-oblong": width !== height,
    "if-closed": closed,
    "if-open": !closed,
    "if-large": width * height > SMALL_AREA,
    "if-deep": width * height > DEEP_AREA,
  };
}

const plain = (lines: string[]): string => `${lines.join("\n").replace(TOKEN, "$2")}\n`;

function listingOf(problem: ListedProblem, program: Program, language: ListingLanguage): Listing {
  const [blanks, conditions] = [blanksOf(problem, program, language), conditionsOf(problem, program)];
  const [coloured, source]: [string[], string[]] = [[], []];
  const lines: Listing["lines"] = {};
  let isExample = false;
  for (const line of program.templates[language].trimEnd().split("\n")) {
    const [code = "", ...marks] = line.split(/ +@/);
    if (marks.includes("example") || marks.includes("end")) isExample = !isExample;
    if (marks.includes("end") || marks.some((mark) => mark in conditions && !conditions[mark])) continue;
    const filled = code.replace(/\b_([a-z]+)_\b/g, (_, blank) => blanks[blank] ?? "").split("\n");
    coloured.push(...filled);
    if (isExample) continue;
    source.push(...filled);
    for (const mark of marks) if (!(mark in conditions)) lines[mark as StepKind] = source.length;
  }
  return { source: plain(source), program: plain(coloured), coloured, lines, names: program.names };
}

export const listingsOf = (problem: ListedProblem, program: Program): Listings => ({
  python: listingOf(problem, program, "python"),
  javascript: listingOf(problem, program, "javascript"),
  java: listingOf(problem, program, "java"),
});
