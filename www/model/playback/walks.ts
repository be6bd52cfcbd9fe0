// Squares that were written down as a walk: an author's, or a learner's.
import { completeWalk, firstIllegalStep, type Problem, type StepFault } from "../../engine/problem.ts";
import { Squares, same } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { pieceStyle } from "../../teaching/pieces.ts";
import { plural } from "../../teaching/words.ts";
import { refuse } from "../refusal.ts";
import { namer, type Settings } from "../settings.ts";
import { type Replay, walkReplay } from "./replay.ts";

/** The legal part of a walk, and what stopped it. */
export interface Walked {
  squares: Squares;
  slip?: { square: Square; reason: string };
}

/** Follows `given` from the start, which it may leave out, for as long as the piece could. */
export function follow(settings: Settings, given: Squares): Walked {
  const { start = [1, 1] } = settings;
  const walk = same(given.at(0), start) ? given : Squares.of([start, ...given]);
  const illegal = firstIllegalStep({ ...settings, start }, walk);
  if (!illegal) return { squares: walk };
  const [square, from, name] = [walk.at(illegal.index) ?? start, walk.at(illegal.index - 1) ?? start, namer(settings)];
  const faults: Record<StepFault, string> = {
    "off-board": "is off the board",
    blocked: "is blocked",
    "wrong-start": "is not the start",
    "not-a-move": `is not ${pieceStyle(settings).aMove} from ${name(from)}`,
    revisit: "has been visited already",
    "past-target": "comes after the target",
  };
  return { squares: walk.first(illegal.index), slip: { square, reason: `${name(square)} ${faults[illegal.fault]}` } };
}

export function solves(problem: Problem, squares: Squares): boolean {
  if (problem.mode === "path") return same(squares.at(-1), problem.target);
  const free = problem.width * problem.height - problem.blocked.length;
  return squares.length === free && completeWalk(problem, squares).status === "found";
}

/** An author's walk is shown with no verdict. It throws if the piece could not make it. */
export function authoredWalk(settings: Settings, given: Squares): Replay {
  const { squares, slip } = follow(settings, given);
  const name = (index: number): string => namer(settings)(squares.at(index) ?? [1, 1]);
  if (slip) refuse("walk", namer(settings)(slip.square), slip.reason);
  const message = `A walk of ${plural(squares.length - 1, "move")}, from ${name(0)} to ${name(-1)}.`;
  return walkReplay(squares, solves(settings, squares), { message });
}
