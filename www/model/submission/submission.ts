// Puts somebody's own work on the board.
import type { Choice } from "../../engine/paste.ts";
import { edit } from "../editing/edit.ts";
import { show } from "../interaction.ts";
import type { Model } from "../model.ts";
import type { Replay } from "../playback/replay.ts";
import type { Settings } from "../settings.ts";
import type { State } from "../state.ts";
import { type Examined, examine, type Showing } from "./examine.ts";
import { linesIn, withoutLines } from "./lines.ts";

/** The replay of a text, which keeps how the text was read, for "Read as". */
interface TextReplay extends Replay {
  examined?: Examined;
}

export function examinedOf({ state }: { state: State }): Examined | undefined {
  const replay: TextReplay | undefined = state.session.replay;
  return replay?.examined;
}

/** A text that has opened its own problem is not then judged against that, so it gets the same verdict twice. */
export function examineOn(model: Model, text: string, choice?: Choice): Examined {
  const earlier = examinedOf(model);
  if (earlier?.text === text) return examine(text, earlier.base, choice);
  // A notation that the board only took from the last log says nothing of the next text.
  const { settings } = model.state;
  const isBorrowed = earlier && !earlier.choice.notation && earlier.showing?.change.notation === settings.notation;
  return examine(text, isBorrowed ? { ...settings, notation: earlier.base.notation } : settings, choice);
}

/** A link keeps only the text, so of a text with several blocks it keeps the one that was chosen, and no line that
 * was left out. */
function workOf({ text, blocks, choice }: Examined): string {
  const block = choice.block === undefined ? undefined : blocks[choice.block];
  const kept = withoutLines(text, choice.leftOut);
  return block ? linesIn(kept, block) : kept;
}

function replayOf(examined: Examined, steps?: Replay): TextReplay | undefined {
  return steps && { ...steps, work: workOf(examined), examined };
}

/** It throws if the board refuses, and then changes nothing. */
export function present(model: Model, examined: Examined, { change, replay: steps }: Showing): void {
  const replay = replayOf(examined, steps);
  // A notation that the user has named is the one that they read, so the board's labels follow it.
  const { notation } = examined.choice;
  if (!edit(model, { ...change, ...(notation && { notation }) }, { replay }))
    throw new Error(model.state.refusal?.message);
}

/** Reads the text on the board again, as the user has chosen. */
export function readAgain(model: Model, choice: Choice): void {
  const again = examineOn(model, examinedOf(model)?.text ?? "", choice);
  if (!again.showing) {
    show(model, { remark: again.note });
    return;
  }
  present(model, again, again.showing);
  model.player.seek(Infinity);
}

/** Opens the other problem that a text seems to be for. From then on that is the question. */
export function takeOffer(model: Model, examined: Examined): void {
  if (!examined.offer) return;
  const base = { ...examined.base, ...examined.offer.change };
  present(
    model,
    { ...examined, base, offer: undefined, note: undefined, reading: examined.offer.reading ?? {} },
    examined.offer,
  );
  model.player.seek(Infinity);
}

/** Judges a text against a problem, which stays. It throws if the text cannot be read so. */
export function checkedReplay(text: string, settings: Settings): Replay {
  const examined = examine(text, { ...settings, readonly: true });
  const replay = replayOf(examined, examined.showing?.replay);
  if (replay) return replay;
  const message = examined.cases ? "These are a judge's cases, not an answer." : examined.note;
  throw Object.assign(new Error(message), { field: "text" });
}

export function showWork(model: Model, text: string): void {
  edit(model, {}, { replay: checkedReplay(text, model.state.settings) });
}
