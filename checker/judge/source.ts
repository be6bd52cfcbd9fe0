// What can be told from a program's text. None of it decides whether an answer is right.

import type { Language } from "../languages/index.ts";
import type { ExamFunction, Lines } from "./exam.ts";
import type { Definition } from "./protocol.ts";

/** The source's lines, with comments and strings blanked out. */
export const codeLines = (source: string, { notCode }: Language): string[] =>
  source.replace(notCode, (text) => text.replace(/[^\n]/g, " ")).split("\n");

/** Adds to each definition how the rest of the program uses it. */
export function withUses(definitions: Definition[], code: string[]): ExamFunction[] {
  const byLine = definitions.toSorted((one, other) => one.line - other.line);
  return definitions.map((definition) => {
    const call = `(?<![\\w$])${definition.name.replaceAll("$", "\\$")} *\\(`;
    const [isCall, adjusts] = [new RegExp(call), new RegExp(`${call}.*\\) *[-+] *1\\b`)];
    const uses = code.flatMap((text, index) => {
      const isIndented = /^\s/.test(text);
      const caller = isIndented ? byLine.findLast(({ line }) => line <= index + 1) : undefined;
      const isOutside = caller !== definition && definition.line !== index + 1;
      return isOutside && isCall.test(text) ? [{ text, caller }] : [];
    });
    return {
      ...definition,
      isHelper: uses.some(
        ({ text, caller }) => adjusts.test(text) || (caller?.params.length && caller.name !== "main"),
      ),
    };
  });
}

const lineMatching = (code: string[], pattern: RegExp): number | undefined =>
  code.findIndex((line) => pattern.test(line)) + 1 || undefined;

/** Where the first list of small numbers that has a negative one begins. */
function moveTableLine(code: string[]): number | undefined {
  const text = code.join("\n");
  const table = [...text.matchAll(/(?:[-+]?\b[012]\b[\s,()[\]{}]+){3,}/g)].find(([list]) => list.includes("-"));
  return table && text.slice(0, table.index).split("\n").length;
}

/** A condition that compares something with a square, such as `n * n`. */
const lastMoveTestLine = (code: string[]): number | undefined =>
  lineMatching(code, /\b(if|while)\b.*[=<>].*(\b(\w+) *\* *\3\b|\*\* *2)|\b(if|while)\b.*\b(\w+) *\* *\5\b.*[=<>]/);

/** The test of the bounds, if only one line has as many as four comparisons. */
function boundsTestLine(code: string[]): number | undefined {
  const isTest = (line: string): boolean =>
    (line.match(/(?<![<>=-])(<=?|>=?)(?![<>])/g)?.length ?? 0) >= 4 && /&&|\|\||\b(and|or)\b/.test(line);
  const lines = code.flatMap((line, index) => (isTest(line) ? [index + 1] : []));
  return lines.length === 1 ? lines[0] : undefined;
}

export const landmarks = (code: string[]): Lines => ({
  moves: moveTableLine(code),
  bounds: boundsTestLine(code),
  lastMove: lastMoveTestLine(code),
});
