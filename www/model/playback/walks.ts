// Squares that were written down as a walk: an author's, or a learner's.
import { completeWalk, type Problem } from "../../engine/problem.ts";
import { Source } from "../../engine/source.ts";
import { keyOf, Squares, same } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { plural } from "../../teaching/words.ts";
import { refuse } from "../refusal.ts";
import { namer, type Settings } from "../settings.ts";
import { type Replay, walkReplay } from "./replay.ts";

/** The legal part of a walk, and what stopped it. */
export interface Walked {
  squares: Squares;
  slip?: { square: Square; reason: string };
}

/** Follows `squares` from the start, which they may leave out, for as long as the knight could. */
export function follow(settings: Settings, squares: Squares): Walked {
  const { start = [1, 1], target } = settings;
  const [walked, visited, name] = [[start], new Set([keyOf(start)]), namer(settings)];
  const board = Source.ofWalk(settings, Squares.none, false);
  const objection = (from: Square, to: Square): string | undefined => {
    const ray = board.fanFrom(from).rays.find((ray) => same(ray.to, to));
    if (!ray) return `is not a knight's move from ${name(from)}`;
    if (ray.outcome === "blocked") return "is blocked";
    if (visited.has(keyOf(to))) return "has been visited already";
    return same(from, target) ? "comes after the target" : undefined;
  };
  let slip: Walked["slip"];
  for (const square of [...squares].slice(Number(same(squares.at(0), start)))) {
    const fault = objection(walked.at(-1) ?? start, square);
    if (fault) {
      slip = { square, reason: `${name(square)} ${fault}` };
      break;
    }
    walked.push(square);
    visited.add(keyOf(square));
  }
  board.free();
  return { squares: Squares.of(walked), slip };
}

function solves(problem: Problem, squares: Squares): boolean {
  if (problem.mode === "path") return same(squares.at(-1), problem.target);
  const free = problem.width * problem.height - problem.blocked.length;
  return squares.length === free && completeWalk(problem, squares).status === "found";
}

/** An author's walk is shown with no verdict. It throws if a knight could not make it. */
export function authoredWalk(settings: Settings, given: Squares): Replay {
  const { squares, slip } = follow(settings, given);
  const name = (index: number): string => namer(settings)(squares.at(index) ?? [1, 1]);
  if (slip) refuse("walk", namer(settings)(slip.square), slip.reason);
  const message = `A walk of ${plural(squares.length - 1, "move")}, from ${name(0)} to ${name(-1)}.`;
  return walkReplay(squares, solves(settings, squares), { message });
}
