// Verdicts for a person at a terminal.

import { plural } from "../../../www/teaching/words.ts";
import type { Finding, Problem } from "../../judge/exam.ts";
import type { Report } from "../../judge/report.ts";
import { type Notation, pairsOf, toPair } from "../../judge/squares.ts";
import type { Checked } from "../check.ts";
import type { Options } from "../options.ts";

const LONGEST_DRAWN_SIDE = 12;

/** A name or an output must not move the cursor, or change the colours or the direction of the text. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\ufffd");

export const oneLine = (text: string): string => text.replace(/\s*[\n\t]\s*/g, " ").trim();

export const findingText = ({ line, isCause, message }: Finding): string =>
  `${isCause ? "Cause" : "Seen"}${line === 0 ? "" : ` (line ${line})`}: ${message}`;

/** The board of a case, labelled as the program counts. */
function drawing({ width, height, start, target }: Problem, notation: Notation): string[] {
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
export function inFull({ headline, message, how, offer, failure, findings }: Report): string {
  const lines = [headline, ...(how ? [`${how.sentence}.`] : [])];
  if (failure?.given !== undefined)
    lines.push("", ...(how?.layout ? ["Input:"] : []), ...failure.given.split("\n").map((line) => `  ${line}`));
  if (failure) lines.push("", ...drawing(failure.problem, how?.notation ?? "rowcol"), "");
  lines.push(message, ...findings.map(findingText));
  if (offer)
    lines.push(
      `To have it judged that way, add: ${Object.entries(offer)
        .map(([flag, value]) => `--${flag} "${value}"`)
        .join(" ")}`,
    );
  return lines.join("\n").replace(/\n{3,}/g, "\n\n");
}

/** The cause if there is one, or else the reason, with only the first of a compiler's errors. */
export function inBrief({ status, findings, message }: Report): string {
  const cause = status === "passed" ? undefined : findings.find(({ isCause }) => isCause);
  return oneLine(cause?.message ?? message.split("\n", 2).join(" "));
}

export function asText(checked: Checked[], { seed }: Options): string {
  const [first] = checked;
  if (first && checked.length === 1) return printable(`${oneLine(first.file)}: ${inFull(first.report)}\n`);
  const widest = (texts: string[]): number => Math.max(...texts.map(({ length }) => length));
  const names = checked.map(({ file }) => oneLine(file));
  const [nameWidth, headlineWidth] = [widest(names), widest(checked.map(({ report }) => report.headline))];
  const rows = checked.map(({ report }, index) => {
    const detail = report.status === "passed" ? plural(report.cases, "case") : inBrief(report);
    return `${names[index]?.padEnd(nameWidth)}  ${report.headline.padEnd(headlineWidth)}  ${detail}`;
  });
  return printable(`${rows.join("\n")}\n\n${tally(checked)} The seed was ${seed}.\n`);
}

export function tally(checked: Checked[]): string {
  const passed = checked.filter(({ report }) => report.status === "passed").length;
  const unjudged = checked.filter(({ report }) => !report.hasVerdict).length;
  return `${passed} of ${checked.length} passed${unjudged ? `, and ${unjudged} got no verdict` : ""}.`;
}

/** One word for a POSIX shell. */
export const quoted = (word: string): string =>
  /^[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
