// The questions that a search poses: where they come, what is needed to answer one, and the verdict on an answer.

import { keyOf, same } from "../engine/squares.ts";
import { Flag } from "../engine/step-source.ts";
import type { Square, Step } from "../engine/types.ts";
import { contextOf } from "../model/playback/narration.ts";
import type { Run } from "../model/playback/run.ts";
import type { Clue, State } from "../model/state.ts";

/** The most steps that are read through in order to count the questions, or to number the squares as they join. */
const MOST_READ = 40_000;
const MOST_CLUES = 200;
/** A link may name any step, however far off. */
const LOOK_MS = 500;

export interface Verdict {
  correct: boolean;
  square: Square;
  expected: Square;
  message: string;
  /** The position of the question that follows, or Infinity. */
  following: number;
}

export class Questions {
  #read?: { steps: Step[]; isWhole: boolean };
  #joined?: Map<number, number>;

  constructor(
    readonly state: State,
    readonly run: Run,
  ) {}

  /** The start is never in doubt. */
  readonly #asks = ({ kind, from }: Step): boolean => kind === this.run.teaching.question?.kind && from !== undefined;

  /** The position of the next step worth asking about, or Infinity. */
  get next(): number {
    const { source } = this.run;
    return source.once("question", () => source.positionOfNext(this.#asks));
  }

  /** Reads the search at another position, if that is within reach, without the player knowing. */
  at<Value>(position: number, read: () => Value): Value | undefined {
    const { source } = this.run;
    const home = source.snapshot.position;
    source.travel(position, LOOK_MS);
    const value = source.snapshot.position === position ? read() : undefined;
    source.travel(home, Infinity);
    return value;
  }

  get #opening(): { steps: Step[]; isWhole: boolean } {
    const steps: Step[] = [];
    this.#read ??= {
      steps,
      isWhole: this.at(0, () => this.run.source.positionOfNext((step) => steps.push(step) > MOST_READ)) === Infinity,
    };
    return this.#read;
  }

  /** How many the whole run has, unless it is too long to answer anyway. */
  get total(): number | null {
    const { steps, isWhole } = this.#opening;
    return isWhole ? steps.filter(this.#asks).length : null;
  }

  /** Undefined if that step asks nothing. */
  check(position: number, square: Square): Verdict | undefined {
    const { run } = this;
    return this.at(position, () => {
      const [step, { question }] = [run.snapshot.latest, run.teaching];
      if (!step?.square || !question || !this.#asks(step)) return undefined;
      const correct = same(square, step.square);
      const context = contextOf(this.state, run, step);
      const guess = { ...run.source.spot(square), name: context.name(square), estimate: run.source.estimate(square) };
      const fault = (): string =>
        guess.flags & Flag.Blocked ? `${guess.name} is blocked` : question.fault(guess, context);
      const message = correct ? `Right: ${context.here}.` : `No: ${fault()}. It was ${context.here}.`;
      return { correct, square, expected: step.square, message, following: this.next };
    });
  }

  /** The numbers that decide the next question, and what they mean. Estimates are on the board already. */
  get help(): { clues: Clue[]; key: string } {
    const { source, teaching } = this.run;
    const hidesHints = this.state.settings.hide.has("hints");
    return source.once(`clues ${hidesHints}`, () => {
      const asksOfQueue = teaching.question?.kind === "expand";
      if (teaching.can("estimate") || (asksOfQueue && hidesHints)) return { clues: [], key: "" };
      if (asksOfQueue)
        return { clues: this.#joining(), key: "The small numbers show the order in which the squares joined." };
      const ties = teaching.can("rank")
        ? `, which breaks the ties of “${this.state.settings.rule ?? "onward -centre"}”`
        : "";
      if (hidesHints) return { clues: [], key: `The move order (right, up) is ${this.#moveOrder()}${ties}.` };
      return { clues: this.#turns(), key: `The small numbers show the move order${ties}.` };
    });
  }

  #joining(): Clue[] {
    this.#joined ??= new Map(
      this.#opening.steps
        .flatMap(({ kind, square }) => (kind === "discover" && square ? keyOf(square) : []))
        .map((key, index) => [key, index + 1]),
    );
    const waiting = this.run.source.structure(MOST_CLUES).containers.flatMap(({ entries }) => entries);
    return waiting.flatMap(({ square }) => {
      const number = this.#joined?.get(keyOf(square));
      return number ? { square, number, meaning: `number ${number} to join` } : [];
    });
  }

  #moveOrder(): string {
    const { centre = [0, 0], rays = [] } = this.at(this.next, () => this.run.source.fan) ?? {};
    return rays.map(({ to }) => `(${to[0] - centre[0]}, ${to[1] - centre[1]})`).join(" ");
  }

  #turns(): Clue[] {
    const rays = this.at(this.next, () => this.run.source.fan?.rays) ?? [];
    return rays.flatMap(({ to: square, outcome }, index): Clue[] => {
      if (outcome === "tried") return [{ square, meaning: "tried already" }];
      const isFree = outcome === "open" || outcome === "taken";
      return isFree ? [{ square, number: index + 1, meaning: `number ${index + 1} in the move order` }] : [];
    });
  }
}
