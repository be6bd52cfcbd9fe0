// What `--format` chooses among.
import { csvOf } from "../../../www/site/csv.ts";
import type { GroupReport } from "../../judge/exam.ts";
import type { Report } from "../../judge/report.ts";
import { resultOf } from "../../judge/result.ts";
import type { Checked } from "../check.ts";
import type { Options } from "../options.ts";
import { asText, caseText, inFull } from "./terminal.ts";
import { causeOf, earned, entryText, oneLine, printable, verdictOf } from "./words.ts";

const COLUMNS = "file,status,verdict,cases,cause,line,how,notation,seed,message,student,score,total";
/** Excel spills a cell of more than 32,767 characters into the next row. */
const LONGEST_CELL = 2000;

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

const cell = (value: string | number = ""): string => printable(oneLine(`${value}`.slice(0, LONGEST_CELL)));

function csvRow(checked: Checked, seed: number): string[] {
  const { file, student, report } = checked;
  const { status, cases, line, how, message, score, total } = resultOf(report);
  const cause = causeOf(report);
  const said = [entryText(checked), message, cause?.message].filter(Boolean).join(" ");
  const verdict = [file, status, verdictOf(report), cases, cause?.rule, line, how?.call ?? how?.layout, how?.notation];
  return [...verdict, seed, said, student, score, total, ...report.groups.map(earned)].map(cell);
}

function asCsv(checked: Checked[], { seed }: Options): string {
  const heading = [...COLUMNS.split(","), ...(checked[0]?.report.groups ?? []).map(({ name }) => name)];
  return csvOf([heading, ...checked.map((one) => csvRow(one, seed))]);
}

function groupOutput({ holds, cases, right, failure }: GroupReport, report: Report): string {
  if (!cases) return `Not tested: ${verdictOf(report)}.`;
  const count = `${right} of ${cases} cases were right (${holds}).`;
  return failure ? [count, caseText(failure, report.how), failure.message].join("\n\n") : count;
}

/** Gradescope's results.json, for the one student. */
function asGradescope(checked: Checked[]): string {
  const one = checked[0] as Checked;
  const { report } = one;
  const tests = report.groups
    .filter(({ status }) => status !== "skipped")
    .map((group) => ({
      name: group.name,
      score: earned(group),
      max_score: group.points,
      output: printable(groupOutput(group, report)),
      visibility: "visible",
    }));
  return `${json({ score: report.score, output: printable(inFull(one)), tests }, 2)}\n`;
}

export const FORMATS: Record<Options["format"], (checked: Checked[], options: Options) => string> = {
  text: asText,
  json: asJson,
  csv: asCsv,
  gradescope: asGradescope,
};
