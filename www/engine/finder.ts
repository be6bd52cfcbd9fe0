// The search for a tour among blocked squares, which can take many seconds and so is done a little at a time.
import type * as raw from "../../build/knightwalk.js";
import { type Completion, completionFrom, optionsOf, type Problem } from "./problem.ts";
import { Source } from "./step-source.ts";
import { wasm } from "./wasm.ts";

export class TourFinder {
  #raw?: raw.TourFinder;

  constructor(problem: Problem) {
    this.#raw = new (wasm().TourFinder)(optionsOf(problem));
  }

  /** Works for about this long, and returns the answer if that is now known. */
  work(milliseconds: number): Completion | undefined {
    const answer = this.#raw?.work(milliseconds);
    return answer && completionFrom(answer);
  }

  /** The share of its budget that it has used, in whole hundredths. It gives up at 1. */
  get spent(): number {
    return Math.floor(100 * (this.#raw?.spent() ?? 1)) / 100;
  }

  /** A source that plays the tour. It has one ready, once, since making one for a large board takes long. */
  takeSource(problem: Problem): Source | undefined {
    const run = this.#raw?.take_run();
    return run && new Source(run, problem);
  }

  /** Cancels whatever is left to do. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }
}
