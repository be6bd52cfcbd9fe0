// The questions that a search poses: where they come, what is needed to answer one, and the verdict on an answer.

import { pieceOf } from "../engine/piece.ts";
import { keyOf, same } from "../engine/squares.ts";
import { Flag } from "../engine/step-source.ts";
import type { Square } from "../engine/types.ts";
import { contextOf } from "../model/playback/narration.ts";
import type { Run } from "../model/playback/run.ts";
import type { Clue, State } from "../model/state.ts";
import { ruleInWords } from "../teaching/move-reasons.ts";
import { isQuestion, type QuestionList, readQuestions } from "./question-list.ts";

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

const arrow = (length: number, less: string, more: string): string =>
  length ? `${length < 0 ? less : more}${Math.abs(length)}` : "";

export class Questions {
  /** The position of the last question, where `questions` cuts the search short. Otherwise Infinity. */
  readonly end: number;
  readonly #list: QuestionList;
  readonly #positions: number[];
  #joined?: Map<number, number>;

  /** The run must be at position 0. */
  constructor(
    readonly state: State,
    readonly run: Run,
  ) {
    const { questions = Infinity } = state.settings;
    this.#list = readQuestions(run.source, run.teaching, questions);
    this.#positions = [...this.#list.answers.keys()];
    this.end = this.#positions[questions - 1] ?? Infinity;
  }

  get total(): number | null {
    return this.#list.total;
  }

  /** The position of the next step worth asking about, or Infinity. */
  get next(): number {
    const { source, teaching } = this.run;
    if (source.snapshot.position >= this.end) return Infinity;
    return source.once("question", () => source.positionOfNext((step) => isQuestion(step, teaching)));
  }

  /** Which question the next is, from 1. It is 0 past those that were counted. */
  get number(): number {
    return this.#positions.indexOf(this.next) + 1;
  }

  /** The last question that a panel could answer now. A queue shows the turn of every square in it. */
  get lastInSight(): number {
    const { snapshot, teaching } = this.run;
    if (teaching.question?.kind !== "expand" || !this.number) return this.next;
    const waiting = snapshot.stats.discovered - snapshot.stats.expanded;
    return Math.max(this.next, ...this.#positions.slice(0, this.number - 1 + waiting).slice(-1));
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

  /** Undefined if that step asks nothing. */
  check(position: number, square: Square): Verdict | undefined {
    const { run } = this;
    return this.at(position, () => {
      const [step, { question }] = [run.snapshot.latest, run.teaching];
      if (!step?.square || !question || !isQuestion(step, run.teaching) || position > this.end) return undefined;
      const correct = same(square, step.square);
      const context = contextOf(this.state, run, step);
      const guess = { ...run.source.spot(square), name: context.name(square), estimate: run.source.estimate(square) };
      const fault = (): string =>
        guess.flags & Flag.Blocked ? `${guess.name} is blocked` : question.fault(guess, context);
      const message = correct ? `Right: ${context.here}.` : `No: ${fault()}. It was ${context.here}.`;
      return { correct, square, expected: step.square, message, following: this.next };
    });
  }

  /** What decides a question besides the board's own figures, in words. */
  get key(): string {
    const [{ teaching }, { rule, hide }] = [this.run, this.state.settings];
    if (teaching.can("estimate")) return "";
    const keys = teaching.can("rank") ? [...ruleInWords(rule), "comes first in the move order"] : [];
    const ranking = keys.length ? `The next square ${keys.join(", then ")}. ` : "";
    if (hide.has("hints")) return `${ranking}The move order is ${this.#moveOrder()}.`;
    const numbered = teaching.question?.kind === "expand" ? "order in which the squares joined" : "move order";
    return `${ranking}The ringed numbers show the ${numbered}.`;
  }

  /** The numbers that decide the next question. Estimates are on the board already. */
  get clues(): Clue[] {
    const { source, teaching } = this.run;
    if (teaching.can("estimate") || this.state.settings.hide.has("hints")) return [];
    return source.once("clues", () => (teaching.question?.kind === "expand" ? this.#joining() : this.#turns()));
  }

  #joining(): Clue[] {
    this.#joined ??= new Map(
      this.#list.steps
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
    const { moves } = pieceOf(this.state.settings);
    return moves.map(([dx, dy]) => arrow(dx, "←", "→") + arrow(dy, "↓", "↑")).join(", ");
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
