import type { Snapshot, Source } from "../../build/knightwalk.js";
import { Squares } from "./squares.ts";
import type { PathCount, PathStats, Search, Square, SquareInput, Status, Step, TourStats } from "./types.ts";

/** An element's source of steps, which draws the run and decides when it is freed. */
export interface Owner {
  moved(): void;
  readonly freed: boolean;
}

/** The public face of a source. */
export class SearchHandle<Stats = PathStats | TourStats> implements Search<Stats> {
  #source: Source | undefined;
  readonly #isTour: boolean;
  readonly #owner: Owner | undefined;

  constructor(source: Source, isTour: boolean, owner?: Owner) {
    this.#source = source;
    this.#isTour = isTour;
    this.#owner = owner;
  }

  get #live(): Source {
    if (!this.#source || this.#owner?.freed) throw new Error("This search has been disposed.");
    return this.#source;
  }

  get #snapshot(): Snapshot {
    return this.#live.snapshot();
  }

  get position(): number {
    return this.#snapshot.position;
  }

  get status(): Status {
    return this.#snapshot.status;
  }

  get stats(): Stats {
    const { discovered, expanded, placed, backtracks, tours } = this.#snapshot.stats;
    return (this.#isTour ? { placed, backtracks, tours } : { discovered, expanded }) as Stats;
  }

  next(): IteratorResult<Step, undefined> {
    const step = this.#live.step();
    this.#owner?.moved();
    return step ? { done: false, value: step } : { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }

  advance(steps: number): number {
    const taken = this.#live.advance(steps);
    this.#owner?.moved();
    return taken;
  }

  seek(position: number): void {
    this.#live.seek(position);
    this.#owner?.moved();
  }

  path(): Square[] {
    return new Squares(this.#live.path()).toArray();
  }

  grid(): Int32Array {
    return this.#live.grid();
  }

  pathTo(square: SquareInput): Square[] {
    return new Squares(this.#live.path_to(square)).toArray();
  }

  countPaths(square: SquareInput): PathCount | null {
    return this.#live.count_paths(square) ?? null;
  }

  dispose(): void {
    if (this.#owner) return;
    this.#source?.free();
    this.#source = undefined;
  }
}
