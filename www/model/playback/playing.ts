// When a run plays, and the step at which it opens.
import { show } from "../interaction.ts";
import type { Model } from "../model.ts";
import { isLive } from "../settings.ts";
import { canRun, type State } from "../state.ts";

export function play(model: Model): void {
  if (!canRun(model.state)) return;
  show(model, { remark: undefined });
  model.player.play();
}

/** Plays after an edit, unless the user or the board has a reason to wait. */
export function playAfterEdit(model: Model): void {
  const { session, settings, activity } = model.state;
  const { startPaused, autoplay, speed, mode, target } = settings;
  if (isLive(settings)) return;
  const waits = session.obstacle && !autoplay && speed !== Infinity;
  if (session.obstacle && session.algorithms[0].can("build")) model.player.seek(Infinity);
  else if (!startPaused && !waits && !activity && (mode === "tour" || target)) play(model);
}

/** The position that the settings open at. A live board or a replay opens at its end. */
export function openingOf({ settings, session }: State): number {
  const isFinished = (isLive(settings) || session.replay) && !settings.autoplay;
  return settings.step ?? settings.loop?.[0] ?? (isFinished ? Infinity : 0);
}

/** Goes to the step or the layer that the settings name. A learner who plays has only their own moves. */
export function goToOpening({ state, player }: Model): void {
  const { activity, layer } = state.settings;
  if (activity === "play" && state.activity) return;
  if (layer === undefined) player.seek(openingOf(state), false);
  else player.seekLayer(layer);
}
