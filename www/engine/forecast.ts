// The engine's long work for the element, which is done a little at a time: forecasts, and tours among walls.
import type { Forecast, Forecaster, TourFinder } from "../../build/knightwalk.js";
import { optionsOf, type Problem } from "./problem.ts";
import { wasm } from "./wasm.ts";

export type { DeadBranch, Forecast as StartCost, Forecaster, Placements, TourFinder } from "../../build/knightwalk.js";

/** The cost of one start, for a map of them all. A `Forecaster` begins from the same figure. */
export const startCost = (problem: Problem): Forecast => wasm().start_cost(optionsOf(problem));

export const forecasterOf = (problem: Problem): Forecaster => new (wasm().Forecaster)(optionsOf(problem));

export const tourFinderOf = (problem: Problem): TourFinder => new (wasm().TourFinder)(optionsOf(problem));
