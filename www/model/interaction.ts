// What is on show for the moment, and is no part of the problem: pointing, remarks and refusals.
import type { Model } from "./model.ts";
import { canRun, type Interaction, type Refusal } from "./state.ts";

/** A remark stays this long while the run plays, so that it can be read. */
const REMARK_MS = 3000;

export function show({ state, player, host }: Model, change: Partial<Interaction>): void {
  if (["remark", "painting", "drawer"].some((name) => name in change)) {
    // The user has moved on from whatever was last refused or remarked on.
    if (state.refusal?.isEdit) state.refusal = undefined;
    state.remark = undefined;
    state.remarked = { position: player.position, at: performance.now() };
  }
  Object.assign(state, change);
  host.changed();
}

/** Shows a refusal, or clears the last one. */
export function report({ state, player, host }: Model, refusal?: Refusal): void {
  state.refusal = refusal;
  if (player.playing && !canRun(state)) player.pause();
  if (refusal) host.emit("knight-error", { field: refusal.field, message: refusal.message });
  host.changed();
}

/** Draws every shortest path, or only the one that was found. */
export function showAllPaths({ state, host }: Model, shown: boolean): void {
  const { session, settings } = state;
  const counted = session.runs.find(({ source }) => source.pathCount);
  for (const run of session.runs) run.source.markShortest(shown && run === counted ? settings.target : undefined);
  state.showAllPaths = shown;
  host.changed();
}

/** Clears the remark, the forecast's tour and "all paths" once the run has left the step that they were for. */
export function clearOutdated(model: Model): void {
  const { state } = model;
  state.activity?.settle?.();
  const { session, remarked } = state;
  const { position, busy, done } = session.player;
  const hasMoved = position !== remarked.position;
  const wasRead = done || !busy || performance.now() - remarked.at > REMARK_MS;
  if (hasMoved && wasRead) state.remark = undefined;
  if (session.ending && (hasMoved || busy)) session.liveForecast?.hideEnding();
  if (state.showAllPaths && !session.runs.some(({ source }) => source.pathCount)) showAllPaths(model, false);
}
