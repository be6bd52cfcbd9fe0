import { type Forecaster, forecasterOf } from "../../engine/forecast.ts";
import { type AlgorithmName, type Obstacle, type Problem, tourObstacle } from "../../engine/problem.ts";
import { Squares } from "../../engine/squares.ts";
import { lengthOf, Source } from "../../engine/step-source.ts";
import type { Square } from "../../engine/types.ts";
import type { Algorithm } from "../../teaching/index.ts";
import { LiveForecast } from "../forecast/live-forecast.ts";
import { renamed } from "../refusal.ts";
import { algorithmsOf, type Settings } from "../settings.ts";
import { Player } from "./player.ts";
import type { Replay } from "./replay.ts";
import { type Ordering, Run } from "./run.ts";

/** A search this short is run once in advance, so that the timeline knows its length. */
const PROBE_STEPS = 40_000;
const PROBE_AREA = 10_000;
const FORECAST_AREA = 144;

/** One problem, with its sources and their player. An edit replaces it whole, so nothing stale survives. */
export class Session {
  /** The algorithm, and then the one that it is compared with. */
  readonly algorithms: [Algorithm, ...Algorithm[]];
  readonly runs: [Run, ...Run[]];
  readonly player: Player;
  /** Whether there is a search to play; until then the runs only show the empty board. */
  readonly ready: boolean;
  readonly obstacle?: Obstacle;
  readonly area: number;
  readonly problem: Problem;
  /** Whether its end is to be forecast. On a large board that takes a moment, so it waits to be asked for. */
  forecasts: boolean;
  liveForecast?: LiveForecast;
  #forecaster?: Forecaster;

  constructor(
    settings: Settings,
    changed: () => void,
    readonly replay?: Replay,
  ) {
    const { width, height, start, target } = settings;
    const isTour = settings.mode === "tour";
    this.algorithms = algorithmsOf(settings);
    this.problem = settings;
    this.area = width * height;
    this.forecasts = this.area <= FORECAST_AREA;
    const complete = isTour || target || this.algorithms.every((algorithm) => algorithm.can("flood"));
    this.ready = Boolean(replay || (start && complete));
    if (isTour && start && !replay) this.obstacle = tourObstacle(settings);

    const runs: Run[] = [];
    try {
      if (replay) runs.push(new Run(replay.open(settings), { ...replay.teaching, can: () => false }, isTour));
      for (const [index, algorithm] of replay ? [] : this.algorithms.entries()) {
        const ordering = orderingOf(settings, index);
        const problem = { ...settings, ...ordering };
        const source = this.ready ? Source.ofSearch(problem, algorithm.name) : emptyBoard(problem, algorithm.name);
        const title = titleOf(settings, algorithm, index);
        runs.push(new Run(source, { ...algorithm, ...algorithm.forProblem?.(problem), title }, isTour, ordering));
      }
    } catch (error) {
      for (const { source } of runs) source.free();
      throw runs.length ? renamed(renamed(error, "algorithm", "compare"), "rule", "compare-rule") : error;
    }
    this.runs = runs as [Run, ...Run[]];
    this.player = new Player(runs, changed);
    this.player.limit = this.ready ? Infinity : 0;
    this.player.end = replay?.length ?? this.#probe(settings);
    for (const { source } of runs) source.onMove = () => this.player.seek(source.snapshot.position);
  }

  /** The steps that the longest search takes, if that is quick to find out. */
  #probe(settings: Settings): number | undefined {
    if (!this.ready || this.area > PROBE_AREA) return undefined;
    const lengths = this.algorithms.map(
      ({ name }, index) => lengthOf({ ...settings, ...orderingOf(settings, index) }, name, PROBE_STEPS) ?? Infinity,
    );
    const longest = Math.max(...lengths);
    return longest < Infinity ? longest : undefined;
  }

  /** The default steps a second: slow enough to follow, and faster on a larger board. */
  get naturalSpeed(): number {
    const [{ teaching, isTour }] = this.runs;
    return teaching.pace?.(this.area) ?? Math.max(4, Math.round(this.area / (isTour ? 8 : this.area > 400 ? 3 : 5)));
  }

  /** The future of plain backtracking on this problem. On a large board, the first asking takes a moment. */
  get forecaster(): Forecaster {
    this.#forecaster ??= forecasterOf({ ...this.problem, ...this.forecastable?.ordering });
    return this.#forecaster;
  }

  /** The run whose end can be forecast. There is none if two could be, as a forecast would not say whose it is. */
  get forecastable(): Run | undefined {
    const [run, rival] = this.runs.filter(({ teaching }) => teaching.can("forecast"));
    return this.ready && !rival ? run : undefined;
  }

  /** Makes the forecast if it is due, and returns whether it did. */
  beginForecast(): boolean {
    const run = this.forecastable;
    if (!run || !this.forecasts || this.liveForecast) return false;
    this.liveForecast = new LiveForecast(run, this.forecaster, { ...this.problem, ...run.ordering });
    return true;
  }

  /** The forecast's tour, while that is on show. */
  get ending(): Run | undefined {
    return this.liveForecast?.ending;
  }

  /** What each board shows. */
  get pictured(): Run[] {
    return this.runs.map((run) => (run === this.liveForecast?.run ? (this.ending ?? run) : run));
  }

  free(): void {
    this.liveForecast?.hideEnding();
    this.liveForecast?.stopCounting();
    this.#forecaster?.free();
    for (const { source } of this.runs) source.free();
  }
}

/** What can be read of a session. */
export interface SessionView extends Readonly<Omit<Session, "player" | "beginForecast" | "free">> {
  readonly player: Readonly<Omit<Player, "play" | "pause" | "seek" | "seekLayer" | "stepBy" | "nextLayer" | "tick">>;
}

const orderingOf = ({ moveOrder, rule, compareMoveOrder, compareRule }: Settings, index: number): Ordering =>
  index ? { moveOrder: compareMoveOrder ?? moveOrder, rule: compareRule ?? rule } : { moveOrder, rule };

/** In a comparison, a title says what sets its board apart. */
function titleOf(settings: Settings, { title, can }: Algorithm, index: number): string {
  const { moveOrder, rule } = orderingOf(settings, index);
  const differences = [
    settings.compareMoveOrder && `${index ? "second" : moveOrder ? "first" : "default"} order`,
    settings.compareRule && can("rank") && (rule ? `“${rule}”` : "default rule"),
  ];
  return [title, ...differences].filter(Boolean).join(", ");
}

/** The algorithm is tried on a stand-in problem, so that a refusal comes now and not after two clicks. */
function emptyBoard(problem: Problem, algorithm: AlgorithmName): Source {
  const { width, height, blocked } = problem;
  for (let index = 0; index < width * height; index++) {
    const square: Square = [(index % width) + 1, Math.floor(index / width) + 1];
    if (blocked.has(square)) continue;
    Source.ofSearch({ ...problem, start: square, target: square }, algorithm).free();
    break;
  }
  return Source.ofWalk(problem, Squares.none, false);
}
