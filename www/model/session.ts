import { Forecaster } from "../engine/forecast.ts";
import { type AlgorithmName, type Obstacle, type Problem, tourObstacle } from "../engine/problem.ts";
import { lengthOf, Source } from "../engine/source.ts";
import { Squares } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Algorithm } from "../teaching/index.ts";
import { Lane } from "./lane.ts";
import { Outlook } from "./outlook.ts";
import { Player } from "./player.ts";
import { renamed } from "./refusal.ts";
import type { Replay } from "./replay.ts";
import { algorithmsOf, type Settings } from "./settings.ts";

/** A search this short is run once in advance, so that the timeline knows its length. */
const PROBE_STEPS = 40_000;
const PROBE_AREA = 10_000;
const FORECAST_AREA = 144;

/** One problem, with its sources and their player. An edit replaces it whole, so nothing stale survives. */
export class Session {
  /** The algorithm, and then the one that it is compared with. */
  readonly algorithms: [Algorithm, ...Algorithm[]];
  readonly lanes: [Lane, ...Lane[]];
  readonly player: Player;
  /** Whether there is a search to play; until then the lanes only show the empty board. */
  readonly ready: boolean;
  readonly obstacle?: Obstacle;
  readonly area: number;
  readonly problem: Problem;
  /** Whether its end is to be forecast. On a large board that takes a moment, so it waits to be asked for. */
  forecasts: boolean;
  #forecaster?: Forecaster;
  #outlook?: Outlook;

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

    const lanes: Lane[] = [];
    try {
      if (replay) lanes.push(new Lane(replay.open(settings), { ...replay.teaching, can: () => false }, isTour));
      for (const algorithm of replay ? [] : this.algorithms) {
        const source = this.ready ? Source.ofSearch(settings, algorithm.name) : emptyBoard(settings, algorithm.name);
        lanes.push(new Lane(source, { ...algorithm, ...(settings.closed && algorithm.whenClosed) }, isTour));
      }
    } catch (error) {
      for (const { source } of lanes) source.free();
      throw lanes.length ? renamed(error, "algorithm", "compare") : error;
    }
    this.lanes = lanes as [Lane, ...Lane[]];
    this.player = new Player(lanes, changed);
    this.player.limit = this.ready ? Infinity : 0;
    this.player.end = replay?.length ?? this.#probe(settings);
    for (const { source } of lanes) source.onMove = () => this.player.seek(source.snapshot.position);
  }

  /** The steps that the longest search takes, if that is quick to find out. */
  #probe(problem: Problem): number | undefined {
    if (!this.ready || this.area > PROBE_AREA) return undefined;
    const longest = Math.max(...this.algorithms.map(({ name }) => lengthOf(problem, name, PROBE_STEPS) ?? Infinity));
    return longest < Infinity ? longest : undefined;
  }

  /** A pace at which a run on this board is worth watching and does not outstay its welcome. */
  get naturalSpeed(): number {
    const [{ teaching, isTour }] = this.lanes;
    return teaching.pace?.(this.area) ?? Math.max(4, Math.round(this.area / (isTour ? 8 : this.area > 400 ? 3 : 5)));
  }

  /** The future of plain backtracking on this problem. On a large board, the first asking takes a moment. */
  get forecaster(): Forecaster {
    this.#forecaster ??= new Forecaster(this.problem);
    return this.#forecaster;
  }

  /** The lane whose end can be forecast. */
  get foreseeable(): Lane | undefined {
    return this.ready ? this.lanes.find(({ teaching }) => teaching.can("forecast")) : undefined;
  }

  get outlook(): Outlook | undefined {
    const lane = this.foreseeable;
    if (lane && this.forecasts) this.#outlook ??= new Outlook(lane, this.forecaster, this.problem);
    return this.#outlook;
  }

  /** The forecast's tour, while that is on show. */
  get ending(): Lane | undefined {
    return this.#outlook?.ending;
  }

  /** What each board shows. */
  get pictured(): Lane[] {
    return this.lanes.map((lane) => (lane === this.#outlook?.lane ? (this.ending ?? lane) : lane));
  }

  free(): void {
    this.#outlook?.hideEnding();
    this.#forecaster?.free();
    for (const { source } of this.lanes) source.free();
  }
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
