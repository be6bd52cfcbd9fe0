// What textbook backtracking will do, for the element.
import type * as raw from "../../build/knightwalk.js";
import { optionsOf, type Problem } from "./problem.ts";
import type { Squares } from "./squares.ts";
import type { Forecast, Notation } from "./types.ts";
import { wasm } from "./wasm.ts";

export type { DeadBranch, Forecast as StartCost, Placements } from "../../build/knightwalk.js";

/** The cost of one start, for a map of them all. A `Forecaster` begins from the same figure. */
export const startCost = (problem: Problem): raw.Forecast => wasm().start_cost(optionsOf(problem));

/** One problem's forecast. A branch is the squares placed, the start first; undefined means that it cannot tell. */
export class Forecaster {
  forecast: Forecast;
  #isRefined = false;
  readonly #raw: raw.Forecaster;

  constructor(problem: Problem) {
    this.#raw = new (wasm().Forecaster)(optionsOf(problem));
    this.forecast = this.#raw.forecast();
  }

  /** Works for this long on the count that makes the forecast exact, and returns whether there was any to do. */
  refine(milliseconds: number): boolean {
    if (this.#isRefined) return false;
    const deadline = performance.now() + milliseconds;
    while (!this.#isRefined && performance.now() < deadline) this.#isRefined = !this.#raw.refine();
    if (this.#isRefined) this.forecast = this.#raw.forecast();
    return true;
  }

  /** The earliest move of a branch that can no longer lead to a tour. */
  deadBranch(branch: Squares, notation: Notation): raw.DeadBranch | undefined {
    return this.#raw.dead_branch(branch.coordinates, notation);
  }

  /** The placements still to come, for a search that has made `placed` and has just placed the end of `branch`. */
  remaining(branch: Squares, placed: number): raw.Placements | undefined {
    return this.#raw.remaining(branch.coordinates, placed);
  }

  /** The placements in the whole subtree under the last move of `branch`, that move included. */
  subtree(branch: Squares): raw.Placements | undefined {
    return this.#raw.subtree(branch.coordinates);
  }

  free(): void {
    this.#raw.free();
  }
}
