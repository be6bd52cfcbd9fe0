import type { Replay } from "../playback/replay.ts";
import type { Settings } from "../settings.ts";

const MOST_ENTRIES = 100;

/** A problem as it stood before an edit, with the step that it had reached. */
export interface Moment {
  settings: Settings;
  replay?: Replay;
  position: number;
}

/** The problems that edits have replaced, and those that undoing has. */
export class History {
  readonly #stacks: Record<"undo" | "redo", Moment[]> = { undo: [], redo: [] };

  has(way: "undo" | "redo"): boolean {
    return this.#stacks[way].length > 0;
  }

  record(replaced: Moment): void {
    this.#stacks.undo = [...this.#stacks.undo, replaced].slice(-MOST_ENTRIES);
    this.#stacks.redo = [];
  }

  /** Trades the present for the nearest moment in one direction. */
  travel(way: "undo" | "redo", present: Moment): Moment | undefined {
    const moment = this.#stacks[way].pop();
    if (moment) this.#stacks[way === "undo" ? "redo" : "undo"].push(present);
    return moment;
  }
}
