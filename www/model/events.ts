import type { PathStats, Square, Status, Step, TourStats } from "../engine/types.ts";

/** The help that a learner took. */
export interface Help {
  /** In `play`, hints shown. In `predict`, answers given after the board or a panel had shown their step. */
  hints: number;
  /** Uses of "Finish it from here". */
  finishes: number;
}

/** How an activity ended. */
export interface Result {
  activity: "predict" | "play";
  /** The knight's squares from the start, or the answers in the order of their questions. */
  squares: Square[];
  /** Right answers. In `play`, 1 for a tour or a shortest path that was never finished by the computer. */
  score: number;
  /** The best possible score. Null if the run has more than 40,000 steps. */
  total: number | null;
  help: Help;
  message: string;
}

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
  /** An activity ended. `attributes` hold the learner's work: a board or a link with them judges it afresh. */
  "knight-result": CustomEvent<Result & { attributes: Record<string, string> }>;
  /** The pointer or the keyboard's cursor came to another square, or left the board. */
  "knight-point": CustomEvent<{ square: Square | null }>;
  /** An attribute or an edit was refused, and the last good board stays. */
  "knight-error": CustomEvent<{ field: string; message: string }>;
}

export type Emit = <Name extends keyof KnightWalkEvents>(name: Name, detail: KnightWalkEvents[Name]["detail"]) => void;
