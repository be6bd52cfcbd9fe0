import type { Square } from "../index.ts";

export type Language = "python" | "javascript";
export type Exercise = "path" | "tour";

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
  case?: { size: number; start: Square; target?: Square; expected?: unknown; got?: unknown };
  findings: Finding[];
}

/** An empty square board. It has a target in the path exercise only. */
export interface Problem {
  size: number;
  start: Square;
  target?: Square;
}
