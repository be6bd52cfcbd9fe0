import type { Replay } from "../playback/replay.ts";
import type { Settings } from "../settings.ts";

const MOST_ENTRIES = 100;

/** A problem as it stood before an edit, with the step that it had reached. */
export interface HistoryEntry {
  settings: Settings;
  replay?: Replay;
  position: number;
}

/** The problems that edits have replaced, and those that undoing has. */
export class History {
  readonly #stacks: Record<"undo" | "redo", HistoryEntry[]> = { undo: [], redo: [] };
  /** The settings before the present series of edits, such as a drag, which is undone as one. */
  series?: { name: string; from: Settings };

  has(way: "undo" | "redo"): boolean {
    return this.#stacks[way].length > 0;
  }

  record(replaced: HistoryEntry): void {
    this.#stacks.undo = [...this.#stacks.undo, replaced].slice(-MOST_ENTRIES);
    this.#stacks.redo = [];
  }

  /** Trades the present for the nearest entry in one direction. */
  travel(way: "undo" | "redo", present: HistoryEntry): HistoryEntry | undefined {
    const entry = this.#stacks[way].pop();
    if (entry) this.#stacks[way === "undo" ? "redo" : "undo"].push(present);
    return entry;
  }
}
