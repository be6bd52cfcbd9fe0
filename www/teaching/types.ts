import type { AlgorithmName, Problem } from "../engine/problem.ts";
import type { Fan, Stats } from "../engine/step-source.ts";
import type { Square, Step, StepKind } from "../engine/types.ts";
import type { Listings } from "./listings/types.ts";
import type { Names } from "./variables.ts";

/** A step with its squares named in the reader's notation, and what surrounds it. */
export interface StepContext {
  step: Step;
  /** The step's square. */
  here: string;
  /** The square from which it was reached; empty at the start. */
  from: string;
  value: number;
  stats: Stats;
  problem: Problem;
  fan?: Fan;
  name(square: Square): string;
}

/** What is known of the square that a learner picked wrongly, just after the step that they predicted. */
export interface Guess {
  square: Square;
  name: string;
  value: number;
  flags: number;
  estimate?: number;
}

/** A queue, stack or heap. */
export interface Container {
  name: string;
  /** A sentence on the order in which it is listed. */
  order: string;
}

/** What an algorithm says of itself. */
export interface Teaching {
  title: string;
  code: string[];
  /** The variables of `code`. */
  names?: Names;
  /** The same in real languages. */
  listings?: Listings;
  /** For each kind of step: the line of `code` that it runs, and what happened and why. */
  steps: { [Kind in StepKind]?: (context: StepContext) => [line: number, sentence: string] };
  counters: (keyof Stats)[];
  containers: Container[];
  /** What the predict activity asks, before each step of this kind, and what is wrong with a guess. */
  question?: { kind: StepKind; text: string; fault(guess: Guess, context: StepContext): string };
  /** What is different for this problem: a closed tour, say, or another piece. */
  forProblem?(problem: Problem): Partial<Pick<Teaching, "code" | "listings">>;
  /** The caption of its memo table, if it has one. */
  table?: string;
  /** What an outlined square is, if it is not one that waits in a queue. */
  outlined?: string;
  /** Steps a second that suit a board, where the usual pace does not. */
  pace?(area: number): number;
  /** The piece goes along with each step of a path, as it does in every tour. */
  movesPiece?: boolean;
  /** It refuses some problems; this is what it needs, the algorithm to offer instead, and the offer. */
  fallback?: { needs: string; name: AlgorithmName; offer: string };
}
