// The public types. What the engine returns is generated from its Rust; what a caller passes is written here.
import type {
  Finding,
  Notation,
  PathAlgorithm,
  PathCount,
  Square,
  Stats,
  Status,
  Step,
  TourAlgorithm,
} from "../../build/knightwalk.js";

export type {
  Cause,
  Finding,
  Forecast,
  Notation,
  PathCount,
  Square,
  Status,
  Step,
  StepKind,
  TourAnswer,
} from "../../build/knightwalk.js";

/** A square as `[x, y]`, `"e4"` or `"5,4"`. */
export type SquareInput = readonly [x: number, y: number] | string;

/** Sides run from 1 to 4096. */
export interface Board {
  width: number;
  height: number;
  blocked?: readonly SquareInput[];
}

/** Each `[dx, dy]` of the piece, in the order to try them. */
export type MoveOrder = readonly (readonly [dx: number, dy: number])[];

/** `"knight"`, `"grid"`, `"king"`, `"leaper 1,3"`, or one to eight `[dx, dy]`, which may be text: `"1,2 2,1"`. */
export type Moves = "knight" | "grid" | "king" | (string & {}) | MoveOrder;

export interface PathOptions extends Board {
  /** Without it, a knight's. */
  moves?: Moves;
  start: SquareInput;
  /** Without one, `bfs` floods the board. */
  target?: SquareInput;
  algorithm?: PathAlgorithm;
  moveOrder?: MoveOrder;
}

export interface TourOptions extends Board {
  start: SquareInput;
  algorithm?: TourAlgorithm;
  moveOrder?: MoveOrder;
  /** How `warnsdorff` and `pruned` rank moves, such as `"onward -centre"` or `["onward", "pohl"]`. */
  rule?: string | readonly string[];
  /** The last square must be a knight's move from the first. */
  closed?: boolean;
  /** Go on after the first tour, and count them all. */
  all?: boolean;
}

export interface ForecastOptions extends Board {
  start: SquareInput;
  moveOrder?: MoveOrder;
  closed?: boolean;
  /** How reasons name squares. */
  notation?: Notation;
}

/** What is known of the program behind a log. */
export interface DiagnoseOptions extends Board {
  kind: "path" | "tour";
  start?: SquareInput;
  target?: SquareInput;
  /** How the log writes its squares as numbers. The default is `rowcol`. */
  notation?: Notation;
  /** The piece, for a path. The default is the knight. */
  moves?: Moves;
  /** Whether the program looks for a closed tour. */
  closed?: boolean;
}

export interface Diagnosis {
  /** The first rule that is broken, after any sign of slowness on an earlier line. */
  findings: Finding[];
  /** For a tour: an order in which textbook backtracking does what the log does, if there is one. */
  moveOrder?: MoveOrder;
  /** For a tour: signs that its test for the last move is out by one. A log that is cut short can show them too. */
  lastMove?: { line: number; message: string };
}

export type PathStats = Pick<Stats, "discovered" | "expanded">;

export type TourStats = Pick<Stats, "placed" | "backtracks" | "tours">;

/** A search in progress: an iterator of steps that can also jump to any position, either way. */
export interface Search<Counts = PathStats | TourStats> extends IterableIterator<Step> {
  /** Takes up to `steps` steps and returns how many it took. `Infinity` runs to the end. */
  advance(steps: number): number;
  /** Moves backwards or forwards to `position`, or to the end if that comes first. */
  seek(position: number): void;
  /** Steps taken so far. */
  readonly position: number;
  readonly status: Status;
  readonly stats: Counts;
  /** The answer, or the partial tour; start first. */
  path(): Square[];
  /** Top row first: the distance from 0, or the move number from 1; -1 for none. */
  grid(): Int32Array;
  /** `bfs`: a shortest path to any square discovered so far. Otherwise empty. */
  pathTo(square: SquareInput): Square[];
  /** `bfs`: how many shortest paths lead to a square discovered so far. Otherwise null. */
  countPaths(square: SquareInput): PathCount | null;
  /** Frees the search's memory now, without waiting for garbage collection. */
  dispose(): void;
}

/** What an answer is checked against. With a target it is judged as a path, and otherwise as a tour. */
export interface Question extends Partial<Board> {
  start?: SquareInput;
  target?: SquareInput;
  closed?: boolean;
  /** How the text's numbers name squares, and how the message does. */
  notation?: Notation;
  kind?: "path" | "tour" | "distances";
  /** The piece that a path or a table is for. The default is the knight. */
  moves?: Moves;
}

export interface Verdict {
  valid: boolean;
  /** Whether nothing chose between readings that give different verdicts. The message then gives both. */
  ambiguous: boolean;
  reading: { kind: "path" | "tour" | "distances"; notation?: Notation; width: number; height: number };
  /** For a table of distances, each cell that does not hold the fewest moves. */
  wrongCells?: { square: Square; got?: number; expected?: number }[];
  message: string;
  /** The squares read; for a faulty answer, those before the fault. */
  path: Square[];
  /** Where the first fault is, if it is at a square. */
  fault?: Square;
}
