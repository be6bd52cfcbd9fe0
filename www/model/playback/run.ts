import type { Problem } from "../../engine/problem.ts";
import { keyOf } from "../../engine/squares.ts";
import type { Source } from "../../engine/step-source.ts";
import type { Square } from "../../engine/types.ts";
import type { Taught } from "../../teaching/index.ts";

const HEAT_SAMPLES = 96;
/** The share of the heat that is left after a frame. */
const COOLING = 0.96;
/** The part of each second that goes to searching. Drawing takes the rest. */
const SEARCHING_MS_A_SECOND = 700;
/** A speed that was timed for less than this is too low, since the engine is still warming up. */
const LEAST_TIMED_MS = 300;

export type Ordering = Pick<Problem, "moveOrder" | "rule">;

/** One source of steps on the board, and what it says of itself. A comparison has two. */
export class Run {
  /** How often the search was lately seen on each square. */
  readonly heat = new Map<number, { square: Square; warmth: number }>();
  #timed = { milliseconds: 0, speed: 0 };

  constructor(
    readonly source: Source,
    readonly teaching: Taught,
    readonly isTour: boolean,
    /** Its own move order and rule, which the second board of a comparison may have. */
    readonly ordering?: Ordering,
  ) {}

  get snapshot(): Source["snapshot"] {
    return this.source.snapshot;
  }

  /** Steps a second with nothing holding it back, once that has been seen for long enough. */
  get fullSpeed(): number | undefined {
    return this.#timed.milliseconds > LEAST_TIMED_MS ? this.#timed.speed : undefined;
  }

  get running(): boolean {
    return this.snapshot.status === "running";
  }

  /** Moves toward a position for at most this long, and returns whether it arrived. */
  travel(goal: number, milliseconds: number, warm = false): boolean {
    const [from, began] = [this.snapshot.position, performance.now()];
    const { arrived, passed } = this.source.travel(goal, milliseconds, warm ? HEAT_SAMPLES : 0);
    if (!arrived && warm) this.#time(this.snapshot.position - from, performance.now() - began);
    for (const [key, spot] of this.heat) {
      if (warm && spot.warmth > 0.2) spot.warmth *= COOLING;
      else this.heat.delete(key);
    }
    for (const square of passed) {
      this.heat.set(keyOf(square), { square, warmth: (this.heat.get(keyOf(square))?.warmth ?? 0) + 1 });
    }
    return arrived;
  }

  /** Follows the best of recent frames, since a slow one says more about the browser than about the search. */
  #time(steps: number, milliseconds: number): void {
    if (steps <= 0 || milliseconds < 2) return;
    const speed = Math.max((steps / milliseconds) * SEARCHING_MS_A_SECOND, this.#timed.speed * 0.999);
    this.#timed = { milliseconds: this.#timed.milliseconds + milliseconds, speed };
  }
}
