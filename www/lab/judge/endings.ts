// Words for a program that did not come to its end.

import { plural } from "../../teaching/words.ts";
import type { Reply } from "../sandbox/protocol.ts";
import type { Result } from "../types.ts";

export interface Ending extends Pick<Result, "status" | "message" | "line"> {
  headline: string;
}

export function endingOf({ end, error, line, flooded }: Reply, limitMs: number): Ending {
  const place = line ? ` at line ${line}` : "";
  const ending = (status: Result["status"], headline: string, message: string): Ending => ({
    status,
    headline,
    message,
    ...(line && { line }),
  });
  if (end === "recursion")
    return ending("error", "Too deep", `The recursion went too deep${place}: calls go on without returning.`);
  if (end === "memory")
    return ending("error", "Out of memory", `The program ran out of memory${place}: something grows without end.`);
  if (end === "error") return ending("error", "Error", `${line ? `Line ${line}: ` : ""}${error}`.replace(/\.?$/, "."));
  const flood = flooded ? " It printed so much that its output was cut." : "";
  return ending(
    "timeout",
    "Out of time",
    `It was still running${place} after ${plural(limitMs / 1000, "second")}.${flood}`,
  );
}
