import type { Square } from "../../www/engine/types.ts";
import type { Notation } from "./squares.ts";

export type Exercise = "path" | "tour";

/** The `line` of a finding that is tied to none. */
export const NO_LINE = 0;

/** A broken rule or a waste, as `diagnose` gives it, except that `line` is a line of the program. */
export interface Finding {
  rule: string;
  severity: "wrong" | "slow";
  line: number;
  square?: Square;
  message: string;
}

/** What `run()` resolves to. Squares are `[x, y]` from 1; `got` is the value as the program gave it. */
export interface Result {
  status: "passed" | "failed" | "error" | "timeout";
  message: string;
  line?: number;
  /** How the program was given its problems. It is absent for one that takes none. */
  how?: { call?: string; layout?: string; notation: Notation };
  /** The number of cases that were tried. */
  cases: number;
  case?: {
    size: number;
    width: number;
    height: number;
    start: Square;
    target?: Square;
    expected?: unknown;
    got?: unknown;
  };
  findings: Finding[];
}

/** It has a target in the path exercise only. */
export interface Problem {
  width: number;
  height: number;
  start: Square;
  target?: Square;
  blocked?: Square[];
}
