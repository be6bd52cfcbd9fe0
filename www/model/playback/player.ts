import type { Range } from "../settings.ts";
import type { Run } from "./run.ts";

/** A seek first gets this long at once, so that a short one is done before the next frame. */
const FIRST_SLICE_MS = 6;
const LOOP_REST_MS = 1200;
/** From this speed on, single steps blur and the picture shows where the time goes. */
const HEAT_SPEED = 100;

/** Moves one or two runs through time together. */
export class Player {
  playing = false;
  speed = 1;
  loop?: Range;
  /** Where a seek is heading. An `urgent` one goes on while the board is off screen. */
  goal?: { position: number; urgent: boolean; layer?: number };
  /** Where the latest seek to a layer arrived. */
  layerEnd?: number;
  /** The position of the last step, once known. */
  end?: number;
  /** No move goes past this. */
  limit = Infinity;
  furthest = 0;
  /** Whether the present ending has been reported. Leaving the end, however briefly, clears it. */
  endIsAnnounced = false;
  #until = Infinity;
  /** The fraction of a step that is owed from earlier frames. */
  #owed = 0;
  #lastTick?: number;

  constructor(
    readonly runs: Run[],
    readonly changed: () => void,
  ) {}

  /** The run that is furthest behind sets the position; one that has ended waits for the other. */
  get position(): number {
    const running = this.runs.filter((run) => run.running).map((run) => run.snapshot.position);
    return running.length ? Math.min(...running) : Math.max(...this.runs.map((run) => run.snapshot.position));
  }

  get done(): boolean {
    return !this.runs.some((run) => run.running);
  }

  get busy(): boolean {
    return this.playing || this.goal !== undefined;
  }

  /** Steps a second right now. */
  get pace(): number {
    return this.goal ? Infinity : this.playing ? this.speed : 0;
  }

  /** Plays on, from the beginning if at the end, and pauses at `until`. */
  play(until = Infinity): void {
    if (this.done) this.seek(this.loop?.[0] ?? 0);
    [this.playing, this.#until, this.#owed, this.#lastTick] = [true, until, 1, undefined];
    this.changed();
  }

  pause(): void {
    this.seek(this.position);
  }

  seek(position: number, urgent = true): void {
    this.playing = false;
    this.goal = { position: Math.min(position, this.limit), urgent };
    this.#continueSeek(FIRST_SLICE_MS);
    this.changed();
  }

  /** Seeks the end of a layer, which is found by going through those before it. */
  seekLayer(layer: number): void {
    this.playing = false;
    this.goal = { position: 0, urgent: false, layer };
    this.#continueSeek(FIRST_SLICE_MS);
    this.changed();
  }

  stepBy(steps: number): void {
    const heading = this.goal?.position ?? Infinity;
    this.seek(Math.max(0, (heading < Infinity ? heading : this.position) + steps));
  }

  nextLayer(): void {
    this.pause();
    const layered = this.runs.find((run) => run.running && run.snapshot.layer !== undefined);
    layered?.source.finishLayer();
    this.seek(layered?.snapshot.position ?? this.position + 1);
  }

  /** Does a frame's work, within `budget` milliseconds. */
  tick(now: number, budget: number): void {
    // After a long gap, such as time off screen, it carries on rather than catching up.
    const elapsed = Math.min(now - (this.#lastTick ?? now), 250);
    this.#lastTick = now;
    if (this.goal) {
      this.#continueSeek(budget);
    } else if (this.playing) {
      this.#playOn(elapsed, budget);
    }
  }

  #playOn(elapsed: number, budget: number): void {
    const stop = Math.min(this.#until, this.limit, this.loop?.[1] ?? Infinity);
    if (this.done || this.position >= stop) {
      if (!this.loop) {
        this.pause();
        return;
      }
      // A loop rests before it repeats. `#owed` counts that time, as negative milliseconds.
      this.#owed = Math.min(this.#owed, 0) - elapsed;
      if (this.#owed > -LOOP_REST_MS) return;
      this.seek(this.loop[0], false);
      [this.playing, this.#owed] = [true, 0];
      return;
    }
    this.#owed = this.speed === Infinity ? 0 : Math.max(this.#owed, 0) + (this.speed * elapsed) / 1000;
    const steps = this.speed === Infinity ? Infinity : Math.floor(this.#owed);
    this.#owed %= 1;
    if (steps > 0) this.#travel(Math.min(this.position + steps, stop), budget, this.speed >= HEAT_SPEED);
    if ((this.done || this.position >= stop) && !this.loop) this.pause();
  }

  #continueSeek(budget: number): void {
    const { goal } = this;
    if (!goal) return;
    const deadline = performance.now() + budget;
    let arrived = this.#travel(goal.position, budget, goal.position > this.position && budget !== FIRST_SLICE_MS);
    while (arrived && goal.layer !== undefined) {
      const { layer } = goal;
      const layered = this.runs.find(({ teaching }) => teaching.can("layers"));
      if (!layered?.running || (layered.snapshot.layer ?? Infinity) > layer) {
        this.layerEnd = this.position;
        break;
      }
      layered.source.finishLayer();
      goal.position = layered.snapshot.position;
      const left = deadline - performance.now();
      arrived = left > 0 && this.#travel(goal.position, left, false);
    }
    if (!arrived) return;
    this.goal = undefined;
    for (const run of this.runs) run.heat.clear();
  }

  #travel(goal: number, budget: number, warm: boolean): boolean {
    let reach = goal;
    const slowestFirst = this.runs.toSorted((one, other) => one.snapshot.position - other.snapshot.position);
    const share = budget / Math.max(1, this.runs.filter((run) => run.running).length);
    const arrivals = slowestFirst.map((run) => {
      // A run that is ahead waits for the other, so that the comparison stays fair.
      const own = Math.min(goal, Math.max(reach, run.snapshot.position));
      const arrived = run.travel(own, share, warm && run.snapshot.stats.backtracks > 0);
      if (!arrived) reach = run.snapshot.position;
      return arrived && own === goal;
    });
    this.furthest = Math.max(this.furthest, this.position);
    if (this.done) this.end = this.position;
    else this.endIsAnnounced = false;
    return arrivals.every(Boolean);
  }
}
