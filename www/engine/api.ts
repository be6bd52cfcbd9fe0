// The public functions. Each throws an Error that names the field, the value and what is allowed.

import { checker } from "./checker.ts";
import { SearchHandle } from "./search.ts";
import { withPackedWalls } from "./squares.ts";
import type {
  Board,
  DiagnoseOptions,
  Diagnosis,
  Forecast,
  ForecastOptions,
  Moves,
  PathOptions,
  PathStats,
  Search,
  SquareInput,
  TourAnswer,
  TourOptions,
  TourStats,
} from "./types.ts";
import { wasm } from "./wasm.ts";

/** Starts a step-wise search for a path. */
export function pathSearch(options: PathOptions): Search<PathStats> {
  return new SearchHandle(wasm().Source.for_path(withPackedWalls(options)), false);
}

/** Starts a step-wise search for a tour. */
export function tourSearch(options: TourOptions): Search<TourStats> {
  return new SearchHandle(wasm().Source.for_tour(options), true);
}

/** The fewest moves, or null if the target cannot be reached. */
export function distance(options: Board & { start: SquareInput; target: SquareInput; moves?: Moves }): number | null {
  return wasm().distance(withPackedWalls(options)) ?? null;
}

/** A tour, or the reason that there is none. On an empty board it takes linear time and never gives up. */
export function findTour(options: Board & { start: SquareInput; closed?: boolean }): TourAnswer {
  return wasm().find_tour(options);
}

/** What textbook backtracking will do, without doing it. */
export function forecast(options: ForecastOptions): Forecast {
  return wasm().forecast(options);
}

/** Checks a program's log, an event a line, against the rules that every right search keeps. */
export function diagnose(log: string, options: DiagnoseOptions): Diagnosis {
  const { findings, moveOrder, lastMove } = checker().report_log(log, options);
  return { findings, ...(moveOrder && { moveOrder }), ...(lastMove && { lastMove }) };
}
