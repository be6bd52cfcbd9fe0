// Steps that are played in place of a search: an answer, a learner's moves, or a program's log.
import type { Pasted, WrongCell } from "../../engine/paste.ts";
import type { Mode, Problem } from "../../engine/problem.ts";
import { Squares } from "../../engine/squares.ts";
import { lengthOf, Source } from "../../engine/step-source.ts";
import type { Square } from "../../engine/types.ts";
import { algorithmsFor } from "../../teaching/index.ts";
import { logs, walk } from "../../teaching/replays.ts";
import type { Teaching } from "../../teaching/types.ts";
import { figure, plural } from "../../teaching/words.ts";

/** What is said and marked when a replay ends. */
export interface Ending {
  message: string;
  /** Set where somebody's work has been judged. */
  verdict?: "right" | "wrong" | "unsure";
  fault?: Square;
  /** A shortest path, to draw beside a longer one. */
  shortest?: Squares;
  wrongCells?: WrongCell[];
  /** Further findings, which the message leaves out. */
  asides?: string[];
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

export function answerReplay({ answer, shortest }: Pasted<"answer">, problem: Problem): Replay {
  const { valid, ambiguous, message, fault, wrongCells, reading } = answer;
  const verdict = ambiguous ? "unsure" : valid ? "right" : "wrong";
  const ending = { message, verdict, fault, wrongCells, shortest: new Squares(shortest) } as const;
  const squares = new Squares(answer.squares);
  if (reading.kind !== "distances" || !squares.length) return walkReplay(squares, valid, ending);
  // A table is shown as the flood that it should equal, with its wrong cells on top.
  const flood: Problem = { ...problem, mode: "path", start: squares.at(0), target: undefined, closed: false };
  const [teaching] = algorithmsFor("path");
  const length = lengthOf(flood, teaching.name, Infinity) ?? 0;
  return { ...ending, fault: undefined, open: () => Source.ofSearch(flood, teaching.name), teaching, length };
}

export function logReplay(log: string, { report, notation }: Pasted<"log">, mode: Mode): Replay {
  const { findings, played, lastMove } = report;
  const wrong = findings.find(({ severity }) => severity === "wrong");
  const [shown] = wrong ? [wrong] : findings;
  const message = shown
    ? `${wrong ? "Wrong" : "Slow"} at line ${figure(shown.line)} of the log. ${shown.message}`
    : `No rule is broken in these ${plural(played, "event")}. That does not check what the program returns.`;
  return {
    open: (problem) => Source.ofLog(problem, log, notation),
    teaching: logs[mode],
    length: played + 1,
    message,
    verdict: wrong ? "wrong" : shown && "unsure",
    fault: wrong?.square,
    asides: [
      ...findings
        .filter((other) => other !== shown)
        .map(({ line, message }) => `Also, at line ${figure(line)} of the log: ${message}`),
      ...(lastMove
        ? [`If the program ended by itself, look at line ${figure(lastMove.line)} of the log. ${lastMove.message}`]
        : []),
    ],
  };
}
