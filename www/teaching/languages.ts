// All that differs from one language of students' programs to another, short of running it.
import type { ExamSpelling } from "../engine/exam.ts";
import type { Mode } from "../engine/problem.ts";

export interface Language {
  name: string;
  /** The function that each exercise asks for. Only the lab's languages have one. */
  ownFunctions?: Record<Mode, string>;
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

const C_FAMILY = {
  spelling: BRACES,
  notCode: C_NOT_CODE,
  // A program in any other language is run in the same way as these, so it may always read.
  readsInput: /^/,
  comment: "//",
};

/** The languages that only `knightwalk check` can run. The first whose `signs` a program has is its language. */
export const COMPILED_LANGUAGES = {
  java: {
    ...C_FAMILY,
    name: "Java",
    readsInput: /\bSystem\s*\.\s*in\b/,
    printLine: (word) => `System.out.println("${word} " + row + " " + col);`,
    signs: /\bimport\s+java\.|\bSystem\.out\.|\b(public|private)\s+(static|final|class|int|void|boolean)\b/,
    fileName: "Knight.java",
  },
  cpp: {
    ...C_FAMILY,
    name: "C++",
    printLine: (word) => `std::cout << "${word} " << row << " " << col << "\\n";`,
    signs: /\bstd::|\busing\s+namespace\b|#\s*include\s*<(\w+|bits\/.*)>|\bvector\s*</,
    fileName: "knight.cpp",
  },
  c: {
    ...C_FAMILY,
    name: "C",
    printLine: (word) => `printf("${word} %d %d\\n", row, col);`,
    signs: /#\s*include\s*[<"]|^[ \t]*(static\s+)?(int|void|bool)\s+\w+\s*\(/m,
    fileName: "knight.c",
  },
} satisfies Record<string, Language & { signs: RegExp; fileName: string }>;

/** A program shows its language early. */
const MOST_SEARCHED = 5000;

/** The compiled language that a program is in, if it plainly is in one. */
export const compiledLanguageOf = (source: string) =>
  Object.values(COMPILED_LANGUAGES).find(({ signs }) => signs.test(source.slice(0, MOST_SEARCHED)));

/** The lines to add to a program that cannot be followed. */
export function printLinesOf(exercise: Mode, { printLine, comment }: Language): string {
  const moments = {
    path: { discover: "when a square joins the queue", expand: "when it leaves" },
    tour: { place: "when a square is numbered", backtrack: "when it is cleared" },
  }[exercise];
  return Object.entries(moments)
    .map(([word, when]) => `${printLine(word)}  ${comment} ${when}`)
    .join("\n");
}
