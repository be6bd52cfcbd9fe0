// What plain backtracking costs from every start of one board, worked out a few starts a frame.
import { type StartCost, startCost } from "../../engine/forecast.ts";
import type { Problem } from "../../engine/problem.ts";
import { keyOf } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { amount } from "../../teaching/words.ts";
import type { Run } from "../playback/run.ts";
import type { SessionView } from "../playback/session.ts";
import { changeBetween, type Settings } from "../settings.ts";

export const MOST_MAPPED_AREA = 144;
/** The settings on which the costs depend. */
const INPUTS = ["width", "height", "blocked", "moveOrder", "closed"];

export interface SquareCost {
  square: Square;
  cost: StartCost;
}

export class StartCosts {
  readonly #known = new Map<number, SquareCost>();
  readonly #pending: Square[];

  constructor(readonly settings: Settings) {
    const { width, height, blocked } = settings;
    const squares = Array.from(
      { length: width * height },
      (_, index): Square => [width - (index % width), 1 + Math.floor(index / width)],
    );
    this.#pending = squares.filter((square) => !blocked.has(square));
  }

  isFor(settings: Settings): boolean {
    const change = changeBetween(this.settings, settings);
    return !INPUTS.some((name) => name in change);
  }

  /** Works for about this long, and returns whether there was anything to do. */
  work(milliseconds: number): boolean {
    const [deadline, before] = [performance.now() + milliseconds, this.#pending.length];
    while (performance.now() < deadline) {
      const square = this.#pending.pop();
      if (!square) break;
      const problem: Problem = { ...this.settings, start: square };
      this.#known.set(keyOf(square), { square, cost: startCost(problem) });
    }
    return this.#pending.length < before;
  }

  /** Takes a start's figure from its own forecast, which may have been counted exactly. */
  correct(square: Square, cost: StartCost): void {
    this.#known.set(keyOf(square), { square, cost });
  }

  get known(): SquareCost[] {
    return [...this.#known.values()];
  }

  at(square: Square): StartCost | undefined {
    return this.#known.get(keyOf(square))?.cost;
  }

  /** The start with a tour that costs least, once all are known. */
  get cheapest(): SquareCost | undefined {
    const placed = ({ cost }: SquareCost): number => (cost.status === "found" ? cost.placed : Infinity);
    const [least] = this.known
      .filter((each) => placed(each) < Infinity)
      .sort((one, other) => placed(one) - placed(other));
    return this.#pending.length ? undefined : least;
  }
}

/** The run on whose board the costs are drawn, if they are wanted and mean something. */
export function costedRun({ panels, all, activity }: Settings, session: SessionView): Run | undefined {
  return panels.has("costs") && !all && !activity
    ? session.runs.find(({ teaching }) => teaching.can("forecast"))
    : undefined;
}

/** The power of ten that a cost has reached. */
export const exponentOf = (cost: StartCost): number | undefined =>
  cost.status === "gave-up" ? undefined : Math.floor(Math.log10(cost.placed));

export function describeCost(cost: StartCost): string {
  if (cost.status === "gave-up") return "the forecast cannot tell";
  return `${amount(cost)} placements${cost.status === "none" ? ", and no tour" : ""}`;
}
