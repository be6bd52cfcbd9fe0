// The words that the terminal, the spreadsheet and the pages share.
import type { Finding, GroupReport } from "../../judge/exam.ts";
import type { Report } from "../../judge/report.ts";
import type { Checked } from "../check.ts";

/** A name or an output must not move the cursor, or change the colours or the direction of the text. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\ufffd");

export const oneLine = (text: string): string => text.replace(/\s*[\n\t]\s*/g, " ").trim();

/** One word for a POSIX shell. */
export function quoted(word: string): string {
  if (/^[\w./:=-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export const findingText = ({ line, isCause, message }: Finding): string =>
  `${isCause ? "Cause" : "Seen"}${line ? ` (line ${line})` : ""}: ${message}`;

export const causeOf = ({ findings }: Report): Finding | undefined => findings.find(({ isCause }) => isCause);

export const verdictOf = ({ headline, isUnparsed, hasVerdict }: Report): string =>
  isUnparsed && hasVerdict ? "Does not compile" : headline;

/** Names the file that was run, unless the path of what was handed in does. */
export const entryText = ({ file, entry }: Checked): string =>
  entry && !file.endsWith(entry) ? `Ran ${oneLine(entry)}.` : "";

/** Undefined for a group that was skipped. */
export const earned = ({ status, points }: GroupReport): number | undefined =>
  ({ passed: points, failed: 0, skipped: undefined })[status];

/** The report's message without its advice on flags, which is for whoever runs the command. */
export const reasonOf = ({ hasVerdict, failure, message }: Report): string =>
  (hasVerdict && failure?.message) || message;

/** The cause if there is one, or else the reason, with only the first of a compiler's errors. */
export function inBrief(report: Report): string {
  if (report.status === "passed") return "";
  const lines = reasonOf(report).split("\n");
  const firstError = report.isUnparsed ? lines.find((line) => /:\d+:.*\berror\b/.test(line)) : undefined;
  return oneLine(causeOf(report)?.message ?? firstError ?? lines.slice(0, 2).join(" "));
}

/** The flags that confirm a guess, or leave out the groups that failed. */
export function offerText({ offer = {} }: Report): string {
  const flags = Object.entries(offer).flatMap(([flag, value]) => (value ? `--${flag} ${quoted(value)}` : []));
  return flags.length ? `To have it judged that way, add: ${flags.join(" ")}` : "";
}

export function tally(checked: Checked[]): string {
  const passed = checked.filter(({ report }) => report.status === "passed").length;
  const unjudged = checked.filter(({ report }) => !report.hasVerdict).length;
  return `${passed} of ${checked.length} passed${unjudged ? `, and ${unjudged} got no verdict` : ""}.`;
}
