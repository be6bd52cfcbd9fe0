// All that differs from one language of students' programs to another, short of running it.

import { LOG_STYLES, type LogStyle } from "../../www/teaching/print-lines.ts";
import type { Spelling } from "../judge/exam.ts";

export interface Language extends LogStyle {
  /** Its runner can call one of its functions. */
  hasCalls: boolean;
  /** Its runner can note what a program does to its containers. */
  isRecorded: boolean;
  /** Matches what only a program in this language has. */
  signs: RegExp;
  fileName: string;
  spelling: Spelling;
  /** Matches each comment and string. */
  notCode: RegExp;
  /** Matches code that may read input. */
  readsInput: RegExp;
}

export interface LabLanguage extends Language {
  /** Its usual spelling of a name in snake case. */
  nameOf(name: string): string;
  indent: string;
  nothing: string;
  /** A function with this heading and these lines. */
  define(heading: string, lines: string[]): string;
  returns(value: string): string;
  /** It runs in an interpreter that must be fetched. */
  hasRuntime: boolean;
}

const C_NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g;
const BRACES = { pairOpen: "{", pairClose: "}" };

export const LAB_LANGUAGES = {
  python: {
    ...LOG_STYLES.python,
    hasCalls: true,
    isRecorded: true,
    signs: /^\s*def \w+\(.*:\s*$|^from \w+ import /m,
    nameOf: (name) => name,
    spelling: { pairOpen: "(", pairClose: ")" },
    nothing: "None",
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
    hasCalls: true,
    isRecorded: true,
    signs: /\bfunction\b *\w* *\(|\b(const|let) \w+ *=|\bconsole\.log\(/,
    nameOf: (name) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
    spelling: { pairOpen: "[", pairClose: "]" },
    nothing: "null",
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
  hasCalls: false,
  isRecorded: false,
  spelling: BRACES,
  notCode: C_NOT_CODE,
  // A program in any other language is run in the same way as these, so it may always read.
  readsInput: /^/,
};

/** The languages that only `knightwalk check` can run. */
export const COMPILED_LANGUAGES = {
  java: {
    ...C_FAMILY,
    ...LOG_STYLES.java,
    hasCalls: true,
    readsInput:
      /\b(System\s*\.\s*in|IO\s*\.\s*readln|FileDescriptor\s*\.\s*in)\b|import\s+static\s+java\.lang\.(System|IO)\b/,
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
} satisfies Record<string, Language>;
