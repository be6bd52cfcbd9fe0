// A source of steps: one of our searches, given squares or a log. Viewers read it, and only the player moves it.

import type * as raw from "../../build/knightwalk.js";
import { Flag } from "../../build/knightwalk.js";
import { checker } from "./checker.ts";
import { type AlgorithmName, optionsOf, type Problem } from "./problem.ts";
import { type Owner, SearchHandle } from "./search.ts";
import { Squares } from "./squares.ts";
import type { Notation, PathCount, Search, Square, Step } from "./types.ts";
import { wasm } from "./wasm.ts";

export type { Entry, Fan, Frame, Ray, Stats, TreeNode, TreeWindow } from "../../build/knightwalk.js";
export { Flag } from "../../build/knightwalk.js";

/** Pixel values, as they lie in an `ImageData`. `near` and `far` are the ramps for values from each end. */
export type Colours = Record<"light" | "dark" | "blocked" | "culprit" | "frontier" | "shortest", number> &
  Record<"near" | "far", number[]>;

/** How one square looks. */
export interface Spot {
  square: Square;
  /** The distance or move number, or -1. */
  value: number;
  /** Its `Flag`s, added up. */
  flags: number;
  /** The `[dx, dy]` of each line that leaves it: to its parent, or along the tour. */
  links: readonly Square[];
}

/** Reads a byte with a bit for each of `steps`. */
function bitReader(steps: Square[]): (bits: number) => Square[] {
  const known: Square[][] = [];
  return (bits) => (known[bits] ??= steps.filter((_, index) => bits & (1 << index)));
}

// Subtracting from 0 avoids -0.
const opposite = ([dx, dy]: Square): Square => [0 - dx, 0 - dy];

export class Source implements Owner {
  /** Where it stands. Every move replaces it. */
  snapshot: raw.Snapshot;
  /** Its public face. */
  readonly search: Search;
  freed = false;
  /** Called when a script moves `search`. */
  onMove?: () => void;
  readonly #run: raw.Source;
  readonly #cache = new Map<string, unknown>();
  readonly #read: Record<"moves" | "links" | "farLinks", (bits: number) => Square[]>;

  constructor(run: raw.Source, { mode }: Problem) {
    this.#run = run;
    this.snapshot = run.snapshot();
    const { moves, fromTarget } = run.directions();
    this.#read = {
      moves: bitReader(moves),
      links: bitReader(moves.map(opposite)),
      farLinks: bitReader(fromTarget.map(opposite)),
    };
    this.search = new SearchHandle(run, mode === "tour", this);
  }

  static ofSearch(problem: Problem, algorithm: AlgorithmName): Source {
    const options = optionsOf({ ...problem, algorithm });
    return new Source(
      problem.mode === "tour" ? wasm().Source.for_tour(options) : wasm().Source.for_path(options),
      problem,
    );
  }

  /** It ends "found" if the squares `solve` the problem. */
  static ofWalk(problem: Problem, squares: Squares, solves: boolean): Source {
    const run = wasm().Source.for_walk(optionsOf(problem), squares.coordinates, problem.mode === "tour", solves);
    return new Source(run, problem);
  }

  /** It ends at the first broken rule, or "found" if there is none. */
  static ofLog(problem: Problem, log: string, notation: Notation): Source {
    return new Source(checker().play_log(log, optionsOf({ ...problem, kind: problem.mode, notation })), problem);
  }

  /** Moves toward a position for at most this long, and reports up to `samples` squares that it passed. */
  travel(goal: number, milliseconds: number, samples = 0): { arrived: boolean; passed: Squares } {
    const { arrived, passed } = this.#run.travel(goal, milliseconds, samples);
    this.#refresh();
    return { arrived, passed: new Squares(passed) };
  }

  finishLayer(): void {
    this.#run.finish_layer();
    this.#refresh();
  }

  moved(): void {
    this.#refresh();
    this.onMove?.();
  }

  #refresh(): void {
    const before = this.snapshot.position;
    this.snapshot = this.#run.snapshot();
    if (this.snapshot.position !== before) this.#cache.clear();
  }

  /** Works something out once for each position. */
  once<Value>(name: string, work: () => Value): Value {
    if (!this.#cache.has(name)) this.#cache.set(name, work());
    return this.#cache.get(name) as Value;
  }

  /** The position of the next step that passes `test`, or Infinity. The source stays where it is. */
  positionOfNext(test: (step: Step) => boolean): number {
    let [position, step] = [this.snapshot.position + 1, this.#run.step()];
    while (step && !test(step)) [position, step] = [position + 1, this.#run.step()];
    this.#run.seek(this.snapshot.position);
    return step ? position : Infinity;
  }

  /** The moves that the latest step chose among. */
  get fan(): raw.Fan | undefined {
    return this.once("fan", () => this.#run.latest_fan());
  }

  fanFrom([x, y]: Square): raw.Fan {
    return this.#run.fan(x, y);
  }

  /** The answer, or the walk so far. */
  get path(): Squares {
    return this.once("path", () => new Squares(this.#run.path()));
  }

  /** A shortest path to a square, if the source knows one. */
  pathTo(square: Square): Squares {
    return new Squares(this.#run.path_to(square));
  }

  /** How many shortest paths it has found, if it has ended and can count them. */
  get pathCount(): PathCount | undefined {
    const { status, latest } = this.snapshot;
    return this.once("count", () =>
      status === "found" && latest?.square ? this.#run.count_paths(latest.square) : undefined,
    );
  }

  /** Flags every shortest path to a square, or none. */
  markShortest(square?: Square): void {
    this.#run.mark_shortest(square);
  }

  estimate([x, y]: Square): number | undefined {
    return this.#run.estimate(x, y);
  }

  /** What it keeps beside the board, cut to `limit` entries. */
  structure(limit: number): raw.Structure {
    return this.once(`structure ${limit}`, () => this.#run.structure(limit));
  }

  /** The newest calls of a recursive search, newest first. */
  frames(limit: number): raw.Frame[] {
    return this.once(`frames ${limit}`, () => this.#run.frames(limit));
  }

  /** A window on each tree that it grows, of which there may be none. */
  trees(columns: number, countsLayers = false): raw.TreeWindow[] {
    return this.#run.trees(columns, countsLayers);
  }

  /** For each square of a region, top row first, the `[dx, dy]` of every move that the board allows from it. */
  moves(region: Omit<raw.Region, "gap">): Square[][] {
    return Array.from(this.#run.legal_moves({ ...region, gap: 1 }), this.#read.moves);
  }

  /** With `startsClosed`, it flags the squares from which an open or a closed tour exists. */
  spots(region: Omit<raw.Region, "gap">, startsClosed?: boolean): Spot[] {
    const { values, flags, links } = this.#run.looks({ ...region, gap: 1 }, startsClosed);
    const { corner, columns } = region;
    return Array.from(values, (value, index) => ({
      square: [corner[0] + (index % columns), corner[1] - Math.floor(index / columns)],
      value,
      flags: flags[index] ?? 0,
      links: this.#read[(flags[index] ?? 0) & Flag.Far ? "farLinks" : "links"](links[index] ?? 0),
    }));
  }

  spot(square: Square): Spot {
    return this.spots({ corner: square, columns: 1, rows: 1 })[0] ?? { square, value: -1, flags: 0, links: [] };
  }

  pixels(region: raw.Region, colours: Colours): ImageData {
    const { buffer } = this.#run.pixels(region, colours);
    return new ImageData(new Uint8ClampedArray(buffer as ArrayBuffer), region.columns, region.rows);
  }

  free(): void {
    this.freed = true;
    this.#run.free();
  }
}

/** The steps that a search takes, if that is at most `limit`. */
export function lengthOf(problem: Problem, algorithm: AlgorithmName, limit: number): number | undefined {
  const source = Source.ofSearch(problem, algorithm);
  const taken = source.search.advance(limit + 1);
  source.free();
  return taken > limit ? undefined : taken;
}
