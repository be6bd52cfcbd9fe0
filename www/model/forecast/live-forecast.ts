import type { DeadBranch, Forecaster, Placements } from "../../engine/forecast.ts";
import type { Problem } from "../../engine/problem.ts";
import { Squares } from "../../engine/squares.ts";
import { Source } from "../../engine/step-source.ts";
import type { Forecast, Notation } from "../../engine/types.ts";
import { algorithmThatCan } from "../../teaching/index.ts";
import { walk } from "../../teaching/replays.ts";
import { Run } from "../playback/run.ts";

/** Steps a second on a laptop, until this machine has been timed. Boards up to 8×8 have a faster loop. */
const USUAL_FULL_SPEED = { small: 2e8, large: 4e7 };

/** An estimate of up to this many placements is replaced by a count. */
const MOST_COUNTED = 1e7;
/** No one leaves a page open for longer. */
const NEVER_SECONDS = 7 * 86_400;

/** The future of one run's search: how it ends, what is left of it, and where it has gone wrong. */
export class LiveForecast {
  /** The tour that the search will end with, while that is on the board in its place. */
  ending?: Run;
  /** Whether the user has asked for the wrong move to be shown, or to be hidden. */
  wantsWrongMove?: boolean;
  forecast: Forecast;
  /** The size of the whole tree, which a count of every tour walks. */
  #wholeTree?: Placements;
  /** A second run of the search, out of sight, which turns a small estimate into a count. */
  #counter?: Source;

  constructor(
    readonly run: Run,
    readonly forecaster: Forecaster,
    readonly problem: Problem,
  ) {
    this.forecast = forecaster.forecast();
    if (problem.all && problem.start) this.#wholeTree = forecaster.subtree(Squares.of([problem.start]).coordinates);
    const total = this.#total;
    if (total && !total.exact && total.placed <= MOST_COUNTED)
      this.#counter = Source.ofSearch(problem, algorithmThatCan("forecast").name);
  }

  /** Counts for about this long, and returns whether there was anything to do. */
  work(milliseconds: number): boolean {
    const counter = this.#counter;
    // The limit keeps a wrong estimate from starting a count that never ends.
    if (!counter?.travel(4 * MOST_COUNTED, milliseconds).arrived) return counter !== undefined;
    const { status, stats } = counter.snapshot;
    const counted = { placed: stats.placed, exact: status !== "running" };
    if (this.problem.all) this.#wholeTree = counted;
    else this.forecast = { ...this.forecast, ...counted };
    this.stopCounting();
    return true;
  }

  stopCounting(): void {
    this.#counter?.free();
    this.#counter = undefined;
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
    return { position: exact ? position : Math.max(position, this.run.snapshot.position + 1), exact };
  }

  /** The placements still to come, if they have been counted. An estimate is too rough to count down, so it stays whole. */
  get ahead(): Placements | undefined {
    const total = this.#total;
    return total?.exact ? { ...total, placed: total.placed - this.run.snapshot.stats.placed } : total;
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
