// Everything that is on show. The canvas and the panels read it, and only the model changes it.
import type { Action } from "../dom.ts";
import type { DeadBranch } from "../engine/forecast.ts";
import type { Fan } from "../engine/step-source.ts";
import type { Square } from "../engine/types.ts";
import type { History } from "./editing/history.ts";
import type { Result } from "./events.ts";
import type { LiveForecast } from "./forecast/live-forecast.ts";
import type { StartCosts } from "./forecast/start-costs.ts";
import type { Run } from "./playback/run.ts";
import type { Session, SessionView } from "./playback/session.ts";
import { type Change, notationOf, type Settings } from "./settings.ts";

/** What the user is doing to the board, which is no part of the problem. */
export interface Interaction {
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
  /** What the latest edit did beyond what was asked, which undoing it takes back. */
  sideEffect?: string;
}

/** Why an attribute or an edit was refused. */
export interface Refusal {
  field: string;
  message: string;
  /** What was asked for, if that much could be read. */
  wanted?: Settings;
  /** A user's edit is forgotten when they move on; a page's attribute stays bad until it is mended. */
  isEdit?: boolean;
}

export type { Action };

/** A number shown on a square to help answer a question. With no number, it rules the square out. */
export interface Clue {
  square: Square;
  number?: number;
  meaning: string;
}

/** Something for the learner to do. It takes over clicks on the board, and the sentence. */
export interface Activity {
  /** Called once the problem is on the board. */
  begin(): void;
  choose(square: Square): void;
  /** Called before each picture. */
  settle?(): void;
  /** How it ended, the first time that this is asked after it has. */
  takeResult(): Result | undefined;
  readonly sentence: string;
  /** A score, or how far the learner has come. */
  readonly standing: string;
  readonly actions: Action[];
  /** Takes back the learner's latest action, if there is one to take back. */
  readonly undo?: () => void;
  /** The learner is moving the knight, so the player's controls are off. */
  readonly locksPlayer?: boolean;
  /** The moves to show in place of the latest step's. */
  readonly fan?: Fan;
  readonly clues?: Clue[];
  readonly hint?: Square;
  readonly mistake?: Square;
}

export interface WritableState extends Interaction {
  /** The last good ones. */
  settings: Settings;
  session: Session;
  readonly history: History;
  /** Where the run stood when the remark, or the forecast's tour, went up. */
  remarked: { position: number; at: number };
  activity?: Activity;
  refusal?: Refusal;
  /** The cost of each start, while that is on show. It outlasts the session, which a new start replaces. */
  startCosts?: StartCosts;
  /** The algorithm that the board last chose for the user, until they choose one themselves. */
  suggestedAlgorithm?: Settings["algorithm"];
  /** What a change to Tour took away, which the change back restores. */
  leftInPath?: Change;
  readonly reducedMotion: boolean;
}

/** The state as the canvas and the panels have it, with no way to change it or to move the player. */
export interface State extends Readonly<Omit<WritableState, "session" | "history">> {
  readonly session: SessionView;
  readonly history: Pick<History, "has">;
}

/** Another piece stands in for one that is refused, and its search is not the one that was asked for. */
export const canRun = ({ session, refusal }: State): boolean => session.ready && refusal?.field !== "moves";

/** There is no forecast if it is hidden, is for a piece that was not asked for, or would spoil an activity or slow painting. */
export const wantsForecast = ({ settings, activity, painting, refusal }: State): boolean =>
  !activity && !painting && refusal?.field !== "moves" && !settings.hide.has("forecast");

export const liveForecastOf = (state: State): LiveForecast | undefined =>
  wantsForecast(state) ? state.session.liveForecast : undefined;

/** The move at which a run's branch went wrong, if that is on show. With no tour at all, no move is to blame. */
export function firstDeadMoveOf(state: State, run: Run): DeadBranch | undefined {
  const forecast = run.teaching.can("forecast") && run.running ? liveForecastOf(state) : undefined;
  const isShown = forecast?.run === run && forecast.showsWrongMove;
  const deadMove = isShown ? forecast.firstDeadMove(notationOf(state.settings)) : undefined;
  return deadMove && deadMove.move > 1 ? deadMove : undefined;
}
