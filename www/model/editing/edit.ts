// Changes to the settings, by the user or by the page.
import { applySettings } from "../apply.ts";
import { report } from "../interaction.ts";
import type { Model } from "../model.ts";
import { goToOpening } from "../playback/playing.ts";
import type { Replay } from "../playback/replay.ts";
import { refusalOf } from "../refusal.ts";
import { beginsNewRun, type Change, changeBetween, isLive, type Settings } from "../settings.ts";
import type { Refusal, State } from "../state.ts";
import { resetsForEdit } from "./resets.ts";
import { presentEntry } from "./undo.ts";

export interface EditOptions {
  /** Steps to play in place of the search. */
  replay?: Replay;
  /** Names a series of edits of one kind. With `continues`, this one is undone together with the one before. */
  series?: string;
  continues?: boolean;
  sideEffect?: string;
  /** The board chose this edit's algorithm, not the user. */
  isSuggestion?: boolean;
}

/** Makes a user's edit, and returns whether it was good. A bad one changes nothing. */
export function edit(model: Model, asked: Change, options: EditOptions = {}): boolean {
  const { replay, series, continues, sideEffect, isSuggestion } = options;
  const { state } = model;
  const { history } = state;
  const change = replay ? asked : withRereading(state, asked);
  const before = presentEntry(state);
  const earlier = history.series?.name === series ? history.series : undefined;
  const restarts = replay !== undefined || beginsNewRun(change);
  const whole = { ...(restarts && resetsForEdit(before.settings, change, replay)), ...change };
  const refusal = applySettings(model, { ...before.settings, ...whole }, restarts, replay);
  report(model, refusal && { ...refusal, isEdit: true });
  if (refusal) return false;
  if ("algorithm" in change) state.suggestedAlgorithm = isSuggestion ? change.algorithm : undefined;
  if (restarts) {
    const differs = replay || before.replay || beginsNewRun(changeBetween(before.settings, state.settings));
    if (differs && !(continues && earlier)) history.record(before);
    history.series = series ? (earlier ?? { name: series, from: before.settings }) : undefined;
    state.sideEffect = sideEffect;
    if ((isLive(state.settings) || change.answer) && !replay) goToOpening(model);
    state.activity?.begin();
  }
  model.host.edited(whole);
  return true;
}

/** Makes an edit that throws if it cannot read what the user typed. */
export function editTyped(model: Model, makeEdit: () => void): void {
  try {
    makeEdit();
  } catch (error) {
    report(model, { ...refusalOf(error), isEdit: true });
  }
}

/** Puts a page's settings in force, or says why not and changes nothing. */
export function adopt(model: Model, settings: Settings): Refusal | undefined {
  const { state } = model;
  const before = presentEntry(state);
  const restarts = beginsNewRun(withRereading(state, changeBetween(state.settings, settings)));
  const refusal = applySettings(model, settings, restarts);
  if (refusal || !restarts) return refusal;
  // A page that replaces a user's own work leaves them a way back to it.
  if (state.history.has("undo")) state.history.record(before);
  state.painting = false;
  state.leftInPath = undefined;
  return undefined;
}

/** Pasted text is read in the notation in force, so another notation checks it again, as its link would. */
function withRereading({ session }: State, change: Change): Change {
  const { work } = session.replay ?? {};
  return work && "notation" in change && !beginsNewRun(change) ? { ...change, answer: work } : change;
}
