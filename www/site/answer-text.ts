// The board's answer as text.
import { writeAnswer, writeDistances } from "../engine/text.ts";
import type { State } from "../model/state.ts";
import { internals } from "./board-internals.ts";

/** A search with no target has a table of distances for its answer. */
export const isFlood = ({ settings, session }: State): boolean =>
  settings.mode === "path" && !settings.target && session.ready && !session.replay;

export function answerAsText(format: string): string {
  const { state } = internals().model;
  if (isFlood(state)) return writeDistances(format, state.settings);
  const { path } = (state.session.pictured[0] ?? state.session.runs[0]).source;
  if (!path.length) throw new Error("There is no path or tour on the board yet: finish the search first.");
  return writeAnswer(format, state.settings, path);
}
