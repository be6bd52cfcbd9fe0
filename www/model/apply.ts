// Puts settings in force. Those that begin a new run replace the session whole.
import { checkedSetup } from "../engine/problem.ts";
import type { Model } from "./model.ts";
import type { Replay } from "./playback/replay.ts";
import { Session } from "./playback/session.ts";
import { refusalOf } from "./refusal.ts";
import type { Change, Settings } from "./settings.ts";
import type { Refusal } from "./state.ts";

/** Puts `wanted` in force, or says why not and changes nothing. */
export function applySettings(model: Model, wanted: Settings, restarts: boolean, replay?: Replay): Refusal | undefined {
  const { state, host } = model;
  try {
    const settings = restarts ? { ...wanted, ...checkedSetup(wanted) } : wanted;
    if (restarts) replaceSession(model, settings, replay ?? host.storedReplay(settings));
    state.settings = settings;
  } catch (error) {
    return { ...refusalOf(error), wanted };
  }
  if (restarts) {
    state.pointed = state.dragged = undefined;
    state.activity = state.session.ready && !state.session.replay ? host.startActivity() : undefined;
  }
  state.painting &&= !wanted.readonly;
  if (wanted.readonly && state.drawer === "options") state.drawer = undefined;
  setUpPlayer(model);
  return undefined;
}

/** Shows other squares on the same problem: a learner's moves. */
export function showReplay(model: Model, replay: Replay): void {
  replaceSession(model, model.state.settings, replay);
  setUpPlayer(model);
}

/** Records where the run has come to rest, or what the learner has done. Neither begins a new run. */
export function note({ state, host }: Model, change: Pick<Change, "step" | "layer" | "answer">): void {
  state.settings = { ...state.settings, ...change };
  host.noted(change);
}

function replaceSession({ state, host }: Model, settings: Settings, replay?: Replay): void {
  const session = new Session(settings, () => host.changed(), replay);
  state.session.free();
  Object.assign(state, { session, remark: undefined, sideEffect: undefined, showAllPaths: false });
  state.history.series = undefined;
}

function setUpPlayer({ state, player, host }: Model): void {
  const { settings, session, activity, reducedMotion } = state;
  player.speed = settings.speed ?? session.naturalSpeed;
  player.loop = reducedMotion || activity ? undefined : settings.loop;
  host.changed();
}
