// Joins the engine's registry of algorithms to their teaching texts.
import { type Ability, type AlgorithmName, type Mode, type Registration, registry } from "../engine/problem.ts";
import * as paths from "./paths.ts";
import * as tours from "./tours.ts";
import type { Teaching } from "./types.ts";

/** Each text is exported under its algorithm's name. The type checker insists on one for each that the engine has. */
export const TEACHING: Record<AlgorithmName, Teaching> = { ...paths, ...tours };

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
