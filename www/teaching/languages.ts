// All that differs from one language to another, short of running it.
import type { ExamSpelling } from "../../build/knightwalk.js";
import type { Exercise } from "./types.ts";

export interface Language {
  name: string;
  /** The function that each exercise asks for. Only the lab's languages have one. */
  ownFunctions?: Record<Exercise, string>;
  spelling: ExamSpelling;
  /** Matches each comment and string. */
  notCode: RegExp;
  /** Matches code that may read input. */
  readsInput: RegExp;
  comment: string;
  /** The statement that prints one event of a log. */
  printLine(word: string): string;
}

export interface LabLanguage extends Language {
  ownFunctions: Record<Exercise, string>;
  indent: string;
  /** A function with this heading and these lines. */
  define(heading: string, lines: string[]): string;
  returns(value: string): string;
  fileName: string;
  /** It runs in an interpreter that must be fetched. */
  hasRuntime: boolean;
}

const C_NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g;
const BRACES = { pairOpen: "{", pairClose: "}", nothing: "null" };

export const LAB_LANGUAGES = {
  python: {
    name: "Python",
    ownFunctions: { path: "min_steps", tour: "knights_tour" },
    spelling: { pairOpen: "(", pairClose: ")", nothing: "None" },
    notCode: /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    readsInput: /\b(input|raw_input|stdin|fileinput)\b|\b(open|read) *\( *0/,
    comment: "#",
    printLine: (word) => `print("${word}", row, col)`,
    indent: "    ",
    define: (heading, lines) => `def ${heading}:\n${lines.map((line) => `    ${line}\n`).join("")}`,
    returns: (value) => `return ${value}`,
    fileName: "knight.py",
    hasRuntime: true,
  },
  javascript: {
    name: "JavaScript",
    ownFunctions: { path: "minSteps", tour: "knightsTour" },
    spelling: { pairOpen: "[", pairClose: "]", nothing: "null" },
    notCode: C_NOT_CODE,
    readsInput: /\b(prompt|readline|readFileSync|stdin)\b/,
    comment: "//",
    printLine: (word) => `console.log("${word}", row, col);`,
    indent: "  ",
    define: (heading, lines) => `function ${heading} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`,
    returns: (value) => `return ${value};`,
    fileName: "knight.js",
    hasRuntime: false,
  },
} satisfies Record<string, LabLanguage>;

export type LabLanguageId = keyof typeof LAB_LANGUAGES;

/** The languages that only `knightwalk check` can run, each with what tells it from the lab's. */
export const COMPILED_LANGUAGES = {
  java: {
    name: "Java",
    spelling: BRACES,
    notCode: C_NOT_CODE,
    readsInput: /\bSystem\s*\.\s*in\b/,
    comment: "//",
    printLine: (word) => `System.out.println("${word} " + row + " " + col);`,
    giveaway: /^\s*import\s+java\.|\bSystem\.out\.|\b(public|static)\s+(final\s+)?(class|int|void|boolean)\b/m,
    fileName: "Knight.java",
  },
  cpp: {
    name: "C or C++",
    spelling: BRACES,
    notCode: C_NOT_CODE,
    // A program in any other language is run in the same way as these, so it may always read.
    readsInput: /^/,
    comment: "//",
    printLine: (word) => `printf("${word} %d %d\\n", row, col);`,
    giveaway: /^\s*#\s*include\s*[<"]|\busing\s+namespace\b|\bint\s+main\s*\(/m,
    fileName: "knight.cpp",
  },
} satisfies Record<string, Language & { giveaway: RegExp; fileName: string }>;

/** The lines to add to a program that cannot be followed. */
export function printLinesOf(exercise: Exercise, { printLine, comment }: Language): string {
  const moments = {
    path: { discover: "when a square joins the queue", expand: "when it leaves" },
    tour: { place: "when a square is numbered", backtrack: "when it is rubbed out" },
  }[exercise];
  return Object.entries(moments)
    .map(([word, when]) => `${printLine(word)}  ${comment} ${when}`)
    .join("\n");
}
