// The engine's forecasts for the element.
import type { Forecast, Forecaster } from "../../build/knightwalk.js";
import { optionsOf, type Problem } from "./problem.ts";
import { wasm } from "./wasm.ts";

export type { DeadBranch, Forecast as StartCost, Forecaster, Placements } from "../../build/knightwalk.js";

/** The cost of one start, for a map of them all. A `Forecaster` begins from the same figure. */
export const startCost = (problem: Problem): Forecast => wasm().start_cost(optionsOf(problem));

export const forecasterOf = (problem: Problem): Forecaster => new (wasm().Forecaster)(optionsOf(problem));
