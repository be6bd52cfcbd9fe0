// Joins the engine's registry of algorithms to their teaching texts.
import { type Ability, type AlgorithmName, type Mode, type Registration, registry } from "../engine/problem.ts";
import { astar, bfs, bidirectional, dfs, dp } from "./paths.ts";
import { backtrack, blocks, pruned, warnsdorff } from "./tours.ts";
import type { Teaching } from "./types.ts";

/** The type checker insists on a text for each algorithm that the engine has, and for no other. */
export const TEACHING: Record<AlgorithmName, Teaching> = {
  bfs,
  dp,
  bidirectional,
  astar,
  dfs,
  backtrack,
  warnsdorff,
  pruned,
  blocks,
};

/** All that the front end knows of a source of steps: what it says, and what it can do. */
export interface Taught extends Teaching {
  can(ability: Ability): boolean;
}

export interface Algorithm extends Taught {
  name: AlgorithmName;
}

const taught = ({ name, abilities }: Registration<AlgorithmName>): Algorithm => ({
  ...TEACHING[name],
  name,
  can: (ability) => abilities.includes(ability),
});

/** The first is the default. */
export const algorithmsFor = (mode: Mode): [Algorithm, ...Algorithm[]] =>
  registry()[mode].map(taught) as [Algorithm, ...Algorithm[]];

/** The first tour algorithm with an ability. */
export function algorithmThatCan(ability: Ability): Algorithm {
  const offered = algorithmsFor("tour");
  return offered.find((algorithm) => algorithm.can(ability)) ?? offered[0];
}
