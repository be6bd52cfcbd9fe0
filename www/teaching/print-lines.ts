// The lines that make a student's program print a log, in each language.
import type { Mode } from "../engine/problem.ts";

export interface LogStyle {
  name: string;
  comment: string;
  /** The statement that prints one event of a log. */
  printLine(word: string): string;
}

export const LOG_STYLES = {
  python: { name: "Python", comment: "#", printLine: (word) => `print("${word}", row, col)` },
  javascript: { name: "JavaScript", comment: "//", printLine: (word) => `console.log("${word}", row, col);` },
  java: { name: "Java", comment: "//", printLine: (word) => `System.out.println("${word} " + row + " " + col);` },
  cpp: { name: "C++", comment: "//", printLine: (word) => `std::cout << "${word} " << row << " " << col << "\\n";` },
  c: { name: "C", comment: "//", printLine: (word) => `printf("${word} %d %d\\n", row, col);` },
} satisfies Record<string, LogStyle>;

export function printLinesOf(mode: Mode, { printLine, comment }: LogStyle): string {
  const moments = {
    path: { discover: "when a square joins the queue", expand: "when it leaves" },
    tour: { place: "when a square is numbered", backtrack: "when it is cleared" },
  }[mode];
  return Object.entries(moments)
    .map(([word, when]) => `${printLine(word)}  ${comment} ${when}`)
    .join("\n");
}
