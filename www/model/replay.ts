// Steps that are played in place of a search: an answer, a learner's moves, or a program's log.
import type { LogReport } from "../engine/log.ts";
import type { Problem } from "../engine/problem.ts";
import { Source } from "../engine/source.ts";
import type { Squares } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { logs, walk } from "../teaching/given.ts";
import type { Teaching } from "../teaching/types.ts";
import { figure, plural } from "../teaching/words.ts";

/** What is said and marked when a replay ends. */
export interface Ending {
  message: string;
  /** Set where somebody's work has been judged. */
  verdict?: "right" | "wrong" | "unsure";
  fault?: Square;
}

export interface Replay extends Ending {
  open(problem: Problem): Source;
  teaching: Teaching;
  /** Its steps, the ending one included. */
  length: number;
  /** The text that was judged, if there was one. `showWork` makes the same replay from it again. */
  work?: string;
}

export const walkReplay = (squares: Squares, solves: boolean, ending: Ending): Replay => ({
  ...ending,
  open: (problem) => Source.ofWalk(problem, squares, solves),
  teaching: walk,
  length: squares.length + 1,
});

export function logReplay(log: string, { findings, kind, notation, played }: LogReport): Replay {
  const wrong = findings.find(({ severity }) => severity === "wrong");
  const [shown] = wrong ? [wrong] : findings;
  const message = shown
    ? `${wrong ? "Wrong" : "Slow"} at line ${figure(shown.line)}. ${shown.message}`
    : `No rule is broken in these ${plural(played, "event")}. That does not check what the program returns.`;
  return {
    open: (problem) => Source.ofLog(problem, log, notation),
    teaching: logs[kind],
    length: played + 1,
    message,
    verdict: wrong ? "wrong" : shown && "unsure",
    fault: wrong?.square,
  };
}
