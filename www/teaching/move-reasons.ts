// Why a depth-first search took one move and not another.

import { same } from "../engine/squares.ts";
import type { Ray } from "../engine/step-source.ts";
import { pieceStyle } from "./pieces.ts";
import type { Guess, StepContext } from "./types.ts";

const KEYS: Record<string, [least: string, most: string]> = {
  onward: ["has the fewest onward moves", "has the most onward moves"],
  pohl: ["has the fewest moves two steps ahead", "has the most moves two steps ahead"],
  cent: ["is nearest the centre", "is farthest from the centre"],
  random: ["got the lowest random number", "got the highest random number"],
};

/** What a ranking rule looks for in a square, key by key. */
export const ruleInWords = (rule = "onward -centre"): string[] =>
  Array.from(
    rule.toLowerCase().matchAll(/([-−]?)(onward|pohl|cent|random)/g),
    ([, minus, key = ""]) => KEYS[key]?.[minus ? 1 : 0] ?? "",
  );

/** Why the rule ranks `taken` above `other`: the first key on which they differ. */
function advantage(taken: Ray, other: Ray, { problem, name }: StepContext): string {
  const tie = `ties with ${name(other.to)}`;
  const index = taken.scores.findIndex((score, key) => score !== other.scores[key]);
  const [score = 0, rival = 0] = [taken.scores[index], other.scores[index]];
  const key = (problem.rule ?? "onward centre").toLowerCase().match(/onward|pohl|cent|random/g)?.[index] ?? "";
  const reason = KEYS[key]?.[Number(score > rival)];
  if (!reason) return `${taken.scores.length ? `${tie}, and ` : ""}comes first in the move order`;
  return `${index ? `${tie} at first, and ` : ""}${reason}${key === "cent" ? "" : ` (${score} against ${rival})`}`;
}

export function wrongMove(guess: Guess, context: StepContext): string {
  const rays = context.fan?.rays ?? [];
  const [ray, taken] = [rays.find(({ to }) => same(to, guess.square)), rays.find(({ outcome }) => outcome === "taken")];
  if (!ray || !taken) return `${guess.name} is not ${pieceStyle(context.problem).aMove} from ${context.from}`;
  if (ray.outcome === "visited") return `${guess.name} has been visited already`;
  if (ray.outcome === "tried") return `${guess.name} has been tried from ${context.from}, and it failed`;
  return `${guess.name} is free, but ${context.here} ${advantage(taken, ray, context)}`;
}

export function whyHere(context: StepContext): string {
  const rays = context.fan?.rays ?? [];
  const [taken, others] = [
    rays.find(({ outcome }) => outcome === "taken"),
    rays.filter(({ outcome }) => outcome === "open"),
  ];
  const move = rays.some(({ outcome }) => outcome === "tried") ? "untried move" : "free move";
  if (!taken || !others.length) return `is the only ${move}`;
  if (!taken.scores.length) return `is the first ${move} in the move order`;
  // The closest rival is the one that ties on most keys, and then differs least.
  const closeness = ({ scores }: Ray): number => {
    const index = scores.findIndex((score, key) => score !== taken.scores[key]);
    return index < 0 ? 9 : index + 1 / (1 + Math.abs((scores[index] ?? 0) - (taken.scores[index] ?? 0)));
  };
  return advantage(
    taken,
    others.reduce((best, ray) => (closeness(ray) > closeness(best) ? ray : best)),
    context,
  );
}
