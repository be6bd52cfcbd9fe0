import type { PathStats, Square, Status, Step, TourStats } from "../engine/types.ts";

/** The element's events. All of them bubble and are composed. */
export interface KnightWalkEvents {
  /** The problem or a setting changed. `attributes` are the ones now in force. */
  "knight-change": CustomEvent<{ attributes: Record<string, string> }>;
  /** The position changed; at most one a frame. `step` is the one that led there. */
  "knight-step": CustomEvent<{ position: number; step: Step | null }>;
  /** The run reached its end. */
  "knight-done": CustomEvent<{ status: Status; position: number; stats: PathStats | TourStats }>;
  /** The learner answered in `activity="predict"`. */
  "knight-answer": CustomEvent<{
    correct: boolean;
    square: Square;
    expected: Square;
    message: string;
    /** Right answers so far, out of `asked`. */
    score: number;
    asked: number;
  }>;
  /** An attribute or an edit was refused, and the last good board stays. */
  "knight-error": CustomEvent<{ field: string; message: string }>;
}

export type Emit = <Name extends keyof KnightWalkEvents>(name: Name, detail: KnightWalkEvents[Name]["detail"]) => void;
