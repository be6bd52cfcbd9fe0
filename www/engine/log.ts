// A program's log, for the element and the paste box.
import type { LogReport } from "../../build/knightwalk.js";
import { checker } from "./checker.ts";
import { optionsOf, type Problem } from "./problem.ts";
import type { Notation } from "./types.ts";

export type { LogReport };

/** Judges a log against a problem. With none, its kind, start and board are taken from the log itself. */
export function reportLog(log: string, problem?: Problem, notation?: Notation): LogReport {
  return checker().report_log(log, { ...(problem && optionsOf(problem)), kind: problem?.mode, notation }, false);
}
