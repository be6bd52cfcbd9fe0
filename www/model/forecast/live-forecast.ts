import type { DeadBranch, Forecaster, Placements } from "../../engine/forecast.ts";
import type { Problem } from "../../engine/problem.ts";
import { Squares } from "../../engine/squares.ts";
import { Source } from "../../engine/step-source.ts";
import type { Forecast, Notation } from "../../engine/types.ts";
import { walk } from "../../teaching/replays.ts";
import { Run } from "../playback/run.ts";

/** While the search runs, what is left is sized afresh only this often. */
const SIZED_EVERY_MS = 400;
/** Steps a second on a laptop, until this machine has been timed. Boards up to 8×8 have a faster loop. */
const USUAL_FULL_SPEED = { small: 2e8, large: 4e7 };

/** No one leaves a page open for longer. */
const NEVER_SECONDS = 7 * 86_400;

/** The future of one run's search: how it ends, what is left of it, and where it has gone wrong. */
export class LiveForecast {
  /** The tour that the search will end with, while that is on the board in its place. */
  ending?: Run;
  /** Whether the user has asked for the wrong move to be shown, or to be hidden. */
  wantsWrongMove?: boolean;
  forecast: Forecast;
  #isRefined = false;
  /** The size of the whole tree, which a count of every tour walks. */
  readonly #wholeTree?: Placements;
  #sized?: { at: number; position: number; left: number };

  constructor(
    readonly run: Run,
    readonly forecaster: Forecaster,
    readonly problem: Problem,
  ) {
    this.forecast = forecaster.forecast();
    if (problem.all && problem.start) this.#wholeTree = forecaster.subtree(Squares.of([problem.start]).coordinates);
  }

  /** Works for this long on the count that makes the forecast exact, and returns whether there was any to do. */
  refine(milliseconds: number): boolean {
    if (this.#isRefined) return false;
    const deadline = performance.now() + milliseconds;
    while (!this.#isRefined && performance.now() < deadline) this.#isRefined = !this.forecaster.refine();
    if (this.#isRefined) this.forecast = this.forecaster.forecast();
    return true;
  }

  get #total(): Placements | undefined {
    const { forecast } = this;
    return this.problem.all ? this.#wholeTree : forecast.status === "gave-up" ? undefined : forecast;
  }

  /** Nearly every placement is two steps: there, and back. */
  get willNotFinish(): boolean {
    return (2 * (this.#total?.placed ?? 0)) / this.fullSpeed > NEVER_SECONDS;
  }

  /** On a search that finishes, a move marked in advance would look like something that the algorithm knows. */
  get showsWrongMove(): boolean {
    return this.wantsWrongMove ?? this.willNotFinish;
  }

  /** The position of the last step. Each square placed is taken back again, unless it is on the final tour. */
  get end(): { position: number; exact: boolean } | undefined {
    const { forecast, problem } = this;
    if (!this.#total) return undefined;
    const kept = forecast.status === "found" && !problem.all ? forecast.path.length : 0;
    // A count also takes a step for each tour, and their number is not forecast.
    const exact = this.#total.exact && (!problem.all || forecast.status === "none");
    const position = 2 * this.#total.placed - kept + 1;
    const overtaken = this.run.snapshot.position + 2 * (this.#sized?.left ?? 1);
    return { position: exact ? position : Math.max(position, overtaken), exact };
  }

  /** The placements still to come. */
  left(isMoving: boolean): Placements | undefined {
    const [{ position, stats }, total, now] = [this.run.snapshot, this.#total, performance.now()];
    // A fresh estimate has its own error, which would make the figure jump about for no reason.
    if (!total || total.exact || stats.placed < total.placed / 4) {
      return total && { placed: total.placed - stats.placed, exact: total.exact };
    }
    if (!this.#sized || (this.#sized.position !== position && (!isMoving || now - this.#sized.at > SIZED_EVERY_MS))) {
      this.#sized = { at: now, position, left: this.#sizeLeft() };
    }
    return { placed: this.#sized.left, exact: false };
  }

  #sizeLeft(): number {
    const { source, snapshot } = this.run;
    const takenBack = snapshot.latest?.kind === "backtrack" && snapshot.latest.square;
    const branch = takenBack ? Squares.of([...source.path, takenBack]) : source.path;
    return Math.max(1, this.forecaster.remaining(branch.coordinates, Boolean(takenBack)));
  }

  /** Steps a second, when nothing holds the search back. */
  get fullSpeed(): number {
    const { width, height } = this.problem;
    return this.run.fullSpeed ?? USUAL_FULL_SPEED[Math.max(width, height) <= 8 ? "small" : "large"];
  }

  /** The earliest move on the present branch that can no longer lead to a tour. */
  firstDeadMove(notation: Notation): DeadBranch | undefined {
    const { source } = this.run;
    return source.once(`deadMove ${notation}`, () => this.forecaster.dead_branch(source.path.coordinates, notation));
  }

  /** The first such move that the search makes, whether or not it has got there yet. */
  firstWrongMove(notation: Notation): DeadBranch | undefined {
    const { forecast } = this;
    if (forecast.status !== "found" || !forecast.firstWrong) return undefined;
    const { move, square } = forecast.firstWrong;
    return this.forecaster.dead_branch(Squares.of([...forecast.path.slice(0, move - 1), square]).coordinates, notation);
  }

  showEnding(): void {
    if (this.forecast.status !== "found" || this.ending) return;
    const source = Source.ofWalk(this.problem, Squares.of(this.forecast.path), true);
    source.search.advance(Infinity);
    this.ending = new Run(source, { ...walk, title: "Forecast of the tour", can: () => false }, true);
  }

  hideEnding(): void {
    this.ending?.source.free();
    this.ending = undefined;
  }
}
