// All that differs from one language of students' programs to another, short of running it.

import type { Mode } from "../../www/engine/problem.ts";
import { LOG_STYLES, type LogStyle } from "../../www/teaching/print-lines.ts";
import type { ExamSpelling } from "../judge/exam.ts";

export interface Language extends LogStyle {
  /** The function that each exercise asks for. Only the lab's languages have one. */
  ownFunctions?: Record<Mode, string>;
  spelling: ExamSpelling;
  /** Matches each comment and string. */
  notCode: RegExp;
  /** Matches code that may read input. */
  readsInput: RegExp;
}

export interface LabLanguage extends Language {
  ownFunctions: Record<Mode, string>;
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
    ...LOG_STYLES.python,
    ownFunctions: { path: "min_steps", tour: "knights_tour" },
    spelling: { pairOpen: "(", pairClose: ")", nothing: "None" },
    notCode: /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    readsInput: /\b(input|raw_input|stdin|fileinput)\b|\b(open|read) *\( *0/,
    indent: "    ",
    define: (heading, lines) => `def ${heading}:\n${lines.map((line) => `    ${line}\n`).join("")}`,
    returns: (value) => `return ${value}`,
    fileName: "knight.py",
    hasRuntime: true,
  },
  javascript: {
    ...LOG_STYLES.javascript,
    ownFunctions: { path: "minSteps", tour: "knightsTour" },
    spelling: { pairOpen: "[", pairClose: "]", nothing: "null" },
    notCode: C_NOT_CODE,
    readsInput: /\b(prompt|readline|readFileSync|stdin)\b/,
    indent: "  ",
    define: (heading, lines) => `function ${heading} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`,
    returns: (value) => `return ${value};`,
    fileName: "knight.js",
    hasRuntime: false,
  },
} satisfies Record<string, LabLanguage>;

export type LabLanguageId = keyof typeof LAB_LANGUAGES;

const C_FAMILY = {
  spelling: BRACES,
  notCode: C_NOT_CODE,
  // A program in any other language is run in the same way as these, so it may always read.
  readsInput: /^/,
};

/** The languages that only `knightwalk check` can run. The first whose `signs` a program has is its language. */
export const COMPILED_LANGUAGES = {
  java: {
    ...C_FAMILY,
    ...LOG_STYLES.java,
    readsInput: /\bSystem\s*\.\s*in\b/,
    signs: /\bimport\s+java\.|\bSystem\.out\.|\b(public|private)\s+(static|final|class|int|void|boolean)\b/,
    fileName: "Knight.java",
  },
  cpp: {
    ...C_FAMILY,
    ...LOG_STYLES.cpp,
    signs: /\bstd::|\busing\s+namespace\b|#\s*include\s*<(\w+|bits\/.*)>|\bvector\s*</,
    fileName: "knight.cpp",
  },
  c: {
    ...C_FAMILY,
    ...LOG_STYLES.c,
    signs: /#\s*include\s*[<"]|^[ \t]*(static\s+)?(int|void|bool)\s+\w+\s*\(/m,
    fileName: "knight.c",
  },
} satisfies Record<string, Language & { signs: RegExp; fileName: string }>;

/** A program shows its language early. */
const MOST_SEARCHED = 5000;

/** The compiled language that a program is in, if it plainly is in one. */
export const compiledLanguageOf = (source: string) =>
  Object.values(COMPILED_LANGUAGES).find(({ signs }) => signs.test(source.slice(0, MOST_SEARCHED)));
