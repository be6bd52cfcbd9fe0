import type { Source } from "../engine/source.ts";
import { keyOf } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Taught } from "../teaching/index.ts";

const HEAT_SAMPLES = 96;
/** The share of the heat that is left after a frame. */
const COOLING = 0.96;

/** One source of steps on the board, and what it says of itself. A comparison has two. */
export class Lane {
  /** How often the search was lately seen on each square. */
  readonly heat = new Map<number, { square: Square; warmth: number }>();

  constructor(
    readonly source: Source,
    readonly teaching: Taught,
    readonly isTour: boolean,
  ) {}

  get snapshot(): Source["snapshot"] {
    return this.source.snapshot;
  }

  get running(): boolean {
    return this.snapshot.status === "running";
  }

  /** Moves toward a position for at most this long, and returns whether it arrived. */
  travel(goal: number, milliseconds: number, warm = false): boolean {
    const { arrived, passed } = this.source.travel(goal, milliseconds, warm ? HEAT_SAMPLES : 0);
    for (const [key, spot] of this.heat) {
      if (warm && spot.warmth > 0.2) spot.warmth *= COOLING;
      else this.heat.delete(key);
    }
    for (const square of passed) {
      this.heat.set(keyOf(square), { square, warmth: (this.heat.get(keyOf(square))?.warmth ?? 0) + 1 });
    }
    return arrived;
  }
}
