// All that a panel gets: the state to read, and the changes that it may ask for.
import { edit, editTyped } from "./editing/edit.ts";
import { chooseAlgorithm, choosePiece, resize, switchMode, togglePanel, toggleRace } from "./editing/gestures.ts";
import { revisit } from "./editing/undo.ts";
import { switchToFasterSolver } from "./forecast/faster-solver.ts";
import { requestForecast, showEnding, showWrongMove } from "./forecast/forecasts.ts";
import { report, show, showAllPaths } from "./interaction.ts";
import type { Model } from "./model.ts";
import { play, playAfterEdit } from "./playback/playing.ts";
import type { State } from "./state.ts";
import { readAgain } from "./submission/submission.ts";

const ACTIONS = {
  show,
  report,
  showAllPaths,
  edit,
  editTyped,
  revisit,
  chooseAlgorithm,
  choosePiece,
  resize,
  switchMode,
  togglePanel,
  toggleRace,
  play,
  playAfterEdit,
  pause: ({ player }: Model) => player.pause(),
  seek: ({ player }: Model, position: number) => player.seek(position),
  requestForecast,
  showEnding,
  showWrongMove,
  switchToFasterSolver,
  readAgain,
};

/** A function of the model, with the model filled in. */
type Bound<Action> = Action extends (model: Model, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

export type Display = { readonly state: State } & {
  readonly [Name in keyof typeof ACTIONS]: Bound<(typeof ACTIONS)[Name]>;
};

export function displayOf(model: Model): Display {
  const bound = Object.entries<CallableFunction>(ACTIONS).map(([name, action]) => [
    name,
    (...rest: unknown[]) => action(model, ...rest),
  ]);
  return { state: model.state, ...Object.fromEntries(bound) };
}
