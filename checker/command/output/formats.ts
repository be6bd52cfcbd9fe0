// What `--format` chooses among.
import { resultOf } from "../../judge/result.ts";
import type { Checked } from "../check.ts";
import type { Options } from "../options.ts";
import { asText, inFull, oneLine, printable } from "./terminal.ts";

/** JSON leaves some control characters as they are, and a terminal would obey them. */
const json = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\p{Bidi_Control}]/gu,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const asJson = (checked: Checked[]): string =>
  checked
    .map(({ file, student, entry, report }) => `${json({ file, student, entry, ...resultOf(report) })}\n`)
    .join("");

/** A spreadsheet would run a cell that begins with =, +, - or @, even inside quotes. */
function cell(value: string | number | undefined): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = printable(oneLine(value)).replace(/^[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function asCsv(checked: Checked[], { seed }: Options): string {
  const heading = ["file", "status", "verdict", "cases", "cause", "line", "how", "notation", "seed", "message"];
  const rows = checked.map(({ file, report }) => {
    const { status, cases, line, how, message } = resultOf(report);
    const { headline } = report;
    const cause = report.findings.find(({ isCause }) => isCause);
    const said = cause ? `${message} ${cause.message}` : message;
    return [file, status, headline, cases, cause?.rule, line, how?.call ?? how?.layout, how?.notation, seed, said];
  });
  return [heading, ...rows].map((row) => `${row.map(cell).join(",")}\n`).join("");
}

/** Gradescope's results.json, with one test of one point for each program. */
function asGradescope(checked: Checked[]): string {
  const tests = checked.map(({ file, report }) => ({
    name: printable(oneLine(file)),
    score: report.status === "passed" ? 1 : 0,
    max_score: 1,
    output: printable(inFull(report)),
    visibility: "visible",
  }));
  return `${json({ score: tests.reduce((sum, { score }) => sum + score, 0), tests }, 2)}\n`;
}

export const FORMATS: Record<Options["format"], (checked: Checked[], options: Options) => string> = {
  text: asText,
  json: asJson,
  csv: asCsv,
  gradescope: asGradescope,
};
