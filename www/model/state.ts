// Everything that is on show. The canvas and the panels read it, and only the model changes it.
import type { Fan } from "../engine/source.ts";
import type { Square } from "../engine/types.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";

/** What the user is doing to the board, which is no part of the problem. */
export interface Handling {
  /** The square under the pointer, or under a panel's hover or focus. */
  pointed?: Square;
  /** The keyboard's square, while the board has visible focus. */
  cursor?: Square;
  dragged?: { piece: "start" | "target"; square: Square };
  painting: boolean;
  showAllPaths: boolean;
  drawer?: "options" | "keys";
  /** A remark on the user's latest action, shown until the next. */
  remark?: string;
}

/** Why an attribute or an edit was refused. */
export interface Refusal {
  field: string;
  message: string;
  /** What was asked for, if that much could be read. */
  wanted?: Settings;
}

/** A button. One with no action is disabled. */
export type Action = [label: string, action: (() => void) | undefined];

/** Something for the learner to do. It takes over clicks on the board, and the sentence. */
export interface Activity {
  /** Called once the problem is on the board. */
  begin(): void;
  choose(square: Square): void;
  readonly sentence: string;
  /** A score, or how far the learner has come. */
  readonly standing: string;
  readonly actions: Action[];
  /** The moves to show in place of the latest step's. */
  readonly fan?: Fan;
  readonly hint?: Square;
  readonly mistake?: Square;
}

export interface Facts extends Handling {
  /** The last good ones. */
  settings: Settings;
  session: Session;
  activity?: Activity;
  refusal?: Refusal;
  readonly reducedMotion: boolean;
}

export type State = Readonly<Facts>;

/** What a panel gets: the state to read, and a way to point at the board. It cannot change the problem. */
export interface Display {
  readonly state: State;
  show(change: Partial<Handling>): void;
}
