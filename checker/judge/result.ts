// The part of a report that is public: what the lab's `run()` resolves to, and what `--format json` prints.
import type { Square } from "../../www/engine/types.ts";
import type { ExamReport } from "./exam.ts";
import type { Notation } from "./squares.ts";

/** Squares are `[x, y]` from 1. */
export interface Result {
  status: "passed" | "failed" | "error" | "timeout";
  message: string;
  line?: number;
  /** How the program was given its problems. It is absent for one that takes none. */
  how?: { call?: string; layout?: string; notation: Notation };
  /** The number of cases that were tried. */
  cases: number;
  score: number;
  /** The points of the groups that were not skipped. */
  total: number;
  groups: { name: string; points: number; cases: number; right: number; status: "passed" | "failed" | "skipped" }[];
  /** The smallest case that it fails. `got` is the value as the program gave it. */
  case?: {
    size: number;
    width: number;
    height: number;
    start: Square;
    target?: Square;
    blocked?: Square[];
    expected?: unknown;
    got?: unknown;
  };
  /** `line` is a line of the program, or 0 if none is known. */
  findings: { rule: string; severity: "wrong" | "slow"; line: number; square?: Square; message: string }[];
}

export function resultOf(report: ExamReport): Result {
  const { status, message, line, how, cases, score, total, groups, failure, findings } = report;
  const given = failure?.given;
  const opening = given === undefined ? "" : how?.call ? `${given}: ` : `Input ${given.replaceAll("\n", " / ")}: `;
  const result: Result = {
    status,
    message: opening + message.replaceAll("`", ""),
    line,
    how: how && { call: how.call, layout: how.layout, notation: how.notation },
    cases,
    score,
    total,
    groups: groups.map(({ name, points, cases, right, status }) => ({ name, points, cases, right, status })),
    case: failure && { size: failure.problem.width, ...failure.problem, expected: failure.expected, got: failure.got },
    findings: findings.map(({ rule, severity, line, square, message }) => ({ rule, severity, line, square, message })),
  };
  // This leaves out the fields that are undefined.
  return JSON.parse(JSON.stringify(result));
}
