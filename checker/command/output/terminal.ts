// Verdicts as plain text.
import { same } from "../../../www/engine/squares.ts";
import type { How, Problem, Shown } from "../../judge/exam.ts";
import type { Report } from "../../judge/report.ts";
import { type Notation, type Pair, pairsOf, toPair } from "../../judge/squares.ts";
import type { Checked } from "../check.ts";
import type { Options } from "../options.ts";
import { earned, entryText, findingText, inBrief, offerText, oneLine, printable, tally, verdictOf } from "./words.ts";

const LONGEST_DRAWN_SIDE = 12;

/** The board of a case, labelled as the program counts. It is empty for a large one. */
export function drawing(
  { width, height, start, target, blocked = [] }: Problem,
  notation: Notation = "rowcol",
): string {
  if (Math.max(width, height) > LONGEST_DRAWN_SIDE) return "";
  const pairs = pairsOf(notation);
  const [rowAt, columnAt] = pairs.startsWith("xy") ? [1, 0] : [0, 1];
  const label = (x: number, y: number, axis: number): string => `${toPair([x, y], height, pairs)[axis]}`;
  const mark = (square: Pair): string => {
    if (same(square, start)) return "S";
    if (same(square, target)) return "T";
    return blocked.some((wall) => same(wall, square)) ? "#" : ".";
  };
  const line = (cells: string[]): string => cells.map((cell) => cell.padStart(3)).join("");
  const columns = Array.from({ length: width }, (_, index) => index + 1);
  const heading = columns.map((x) => (notation === "chess" ? String.fromCharCode(96 + x) : label(x, 1, columnAt)));
  const rows = Array.from({ length: height }, (_, index) => {
    const y = height - index;
    return line([label(1, y, rowAt), ...columns.map((x) => mark([x, y]))]);
  });
  const key = target && !same(target, start) ? "S start, T target" : "S start";
  return [line(["", ...heading]), `${rows[0]}    ${key}`, ...rows.slice(1)].join("\n");
}

function table(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

const paragraphs = (...texts: (string | undefined | false)[]): string => texts.filter(Boolean).join("\n\n");

/** What a program was given, and the board that this stands for. */
export function caseText({ given, problem }: Shown, how?: How): string {
  const indented = given?.replace(/^/gm, "  ");
  return paragraphs(indented && (how?.layout ? `Input:\n${indented}` : indented), drawing(problem, how?.notation));
}

function groupTable({ groups }: Report): string {
  const rows = groups.map((group) => {
    const { name, status, right, cases, points, holds } = group;
    const counts = status === "skipped" ? ["", ""] : [`${right}/${cases}`, `${earned(group)}/${points}`];
    return [name, status, ...counts, holds];
  });
  return table([["group", "result", "right", "points", "cases"], ...rows]);
}

/** All that a student needs, in a few lines. */
export function inFull(checked: Checked): string {
  const { report } = checked;
  const { how, failure, cases, score, total } = report;
  const opening = [
    `${verdictOf(report)}${cases ? `, ${score} of ${total} points` : ""}`,
    entryText(checked),
    how && `${how.sentence}.`,
  ];
  return paragraphs(
    opening.filter(Boolean).join("\n"),
    cases > 0 && groupTable(report),
    failure && caseText(failure, how),
    [report.message, ...report.findings.map(findingText)].join("\n"),
    offerText(report),
  );
}

export function asText(checked: Checked[], { seed }: Options): string {
  const [first] = checked;
  if (first && checked.length === 1) return printable(`${oneLine(first.file)}: ${inFull(first)}\n`);
  const rows = checked.map(({ student, entry = "", report }) => {
    const score = `${report.score}/${report.total}`;
    return [oneLine(student), oneLine(entry), score, verdictOf(report), inBrief(report)];
  });
  return printable(`${table(rows)}\n\n${tally(checked)} The seed was ${seed}.\n`);
}
