import { applySettings } from "../apply.ts";
import { report } from "../interaction.ts";
import type { Model } from "../model.ts";
import { changeBetween, RUN_SETTINGS, type Settings } from "../settings.ts";
import type { State } from "../state.ts";
import type { HistoryEntry } from "./history.ts";

export const presentEntry = ({ settings, session, activity }: State): HistoryEntry => ({
  settings,
  replay: activity ? undefined : session.replay,
  position: session.player.position,
});

/** Undoes or redoes an edit. */
export function revisit(model: Model, way: "undo" | "redo"): void {
  const { state } = model;
  const { settings } = state;
  const entry = settings.readonly ? undefined : state.history.travel(way, presentEntry(state));
  if (!entry) return;
  const restored = [...RUN_SETTINGS, "loop" as const, "marks" as const].map((name) => [name, entry.settings[name]]);
  const wanted: Settings = { ...settings, ...Object.fromEntries(restored), step: undefined, layer: undefined };
  report(model, applySettings(model, wanted, true, entry.replay));
  if (state.settings.activity !== "play") model.player.seek(entry.position, false);
  state.activity?.begin();
  model.host.edited(changeBetween(settings, state.settings));
}
