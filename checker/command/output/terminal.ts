// Verdicts for a person at a terminal.

import { plural } from "../../../www/teaching/words.ts";
import type { Report } from "../../judge/report.ts";
import { type Notation, pairsOf, toPair } from "../../judge/squares.ts";
import { type Finding, NO_LINE, type Result } from "../../judge/types.ts";
import type { Checked } from "../check.ts";
import type { Options } from "../options.ts";

const LONGEST_DRAWN_SIDE = 12;

/** A name or an output must not move the cursor, or change the colours or the direction of the text. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\ufffd");

export const oneLine = (text: string): string => text.replace(/\s*[\n\t]\s*/g, " ").trim();

export const findingText = ({ line, severity, message }: Finding): string =>
  `${severity === "slow" ? "Slow" : "Cause"}${line === NO_LINE ? "" : ` (line ${line})`}: ${message}`;

/** The board of a case, labelled as the program counts. */
function drawing({ width, height, start, target }: NonNullable<Result["case"]>, notation: Notation): string[] {
  if (Math.max(width, height) > LONGEST_DRAWN_SIDE) return [];
  const pairs = pairsOf(notation);
  const [rowAt, columnAt] = pairs.startsWith("xy") ? [1, 0] : [0, 1];
  const label = (x: number, y: number, axis: number): string => `${toPair([x, y], height, pairs)[axis]}`;
  const line = (cells: string[]): string => cells.map((cell) => cell.padStart(3)).join("");
  const columns = Array.from({ length: width }, (_, index) => index + 1);
  const heading = columns.map((x) => (notation === "chess" ? String.fromCharCode(96 + x) : label(x, 1, columnAt)));
  const rows = Array.from({ length: height }, (_, index) => {
    const y = height - index;
    const mark = (x: number): string => (`${start}` === `${[x, y]}` ? "N" : `${target}` === `${[x, y]}` ? "T" : ".");
    return line([label(1, y, rowAt), ...columns.map(mark)]);
  });
  const key = target && `${target}` !== `${start}` ? "N knight, T target" : "N knight";
  return [line(["", ...heading]), `${rows[0]}    ${key}`, ...rows.slice(1)];
}

/** All that a student needs, in a few lines. */
export function inFull({
  result,
  headline,
  explanation,
  hasVerdict,
  asksHow,
  how,
  offer,
  given,
  snippet,
}: Report): string {
  const lines = [headline, ...(how ? [`${how.sentence}.`] : [])];
  if (given !== undefined)
    lines.push("", ...(how?.layout ? ["Input:"] : []), ...given.split("\n").map((line) => `  ${line}`));
  if (result.case) lines.push("", ...drawing(result.case, result.how?.notation ?? "rowcol"), "");
  lines.push(explanation, ...result.findings.map(findingText));
  if (snippet) lines.push("", snippet.trimEnd());
  const choice = offer ?? (hasVerdict ? undefined : how);
  if (choice) {
    const flag = choice.call ? `--call "${choice.call}"` : `--layout "${choice.layout}"`;
    const size = /\b(n|rows)\b/.test(choice.call ?? choice.layout ?? "") ? "" : " --size 8";
    lines.push(`To have it judged that way, add: ${flag} --notation ${choice.notation}${size}`);
  } else if (asksHow) lines.push("To say how it is run, see --call, --layout and --exercise in knightwalk --help.");
  else if (result.status === "failed" && !result.findings.length)
    lines.push("The cause is not known. Print lines may show it: see knightwalk --help.");
  return lines.join("\n").replace(/\n{3,}/g, "\n\n");
}

/** The cause if there is one, or else the reason, with only the first of a compiler's errors. */
export function inBrief({ result: { status, findings, message } }: Report): string {
  const cause = status === "passed" ? undefined : findings.find(({ severity }) => severity === "wrong");
  return oneLine(cause?.message ?? message.split("\n", 2).join(" "));
}

export function asText(checked: Checked[], { seed }: Options): string {
  const [first] = checked;
  if (first && checked.length === 1) return printable(`${oneLine(first.file)}: ${inFull(first.report)}\n`);
  const widest = (texts: string[]): number => Math.max(...texts.map(({ length }) => length));
  const names = checked.map(({ file }) => oneLine(file));
  const [nameWidth, headlineWidth] = [widest(names), widest(checked.map(({ report }) => report.headline))];
  const rows = checked.map(({ report }, index) => {
    const detail = report.result.status === "passed" ? plural(report.result.cases, "case") : inBrief(report);
    return `${names[index]?.padEnd(nameWidth)}  ${report.headline.padEnd(headlineWidth)}  ${detail}`;
  });
  return printable(`${rows.join("\n")}\n\n${tally(checked)} The seed was ${seed}.\n`);
}

export function tally(checked: Checked[]): string {
  const passed = checked.filter(({ report }) => report.result.status === "passed").length;
  const unjudged = checked.filter(({ report }) => !report.hasVerdict).length;
  return `${passed} of ${checked.length} passed${unjudged ? `, and ${unjudged} got no verdict` : ""}.`;
}

/** One word for a POSIX shell. */
export const quoted = (word: string): string =>
  /^[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
