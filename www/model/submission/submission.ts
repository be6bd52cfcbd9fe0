// Puts somebody's own work on the board.
import { checkerStatus, whyNoChecker } from "../../engine/checker.ts";
import type { Choice } from "../../engine/paste.ts";
import { Squares } from "../../engine/squares.ts";
import { edit } from "../editing/edit.ts";
import { show } from "../interaction.ts";
import type { Model } from "../model.ts";
import { type Replay, walkReplay } from "../playback/replay.ts";
import { authoredWalk } from "../playback/walks.ts";
import { refuse } from "../refusal.ts";
import type { Settings } from "../settings.ts";
import type { State } from "../state.ts";
import { type Examined, examine } from "./examine.ts";

/** The replay of a text, which keeps how the text was read, for "Read as". */
interface TextReplay extends Replay {
  examined?: Examined;
}

export const examinedOf = ({ state }: { state: State }): Examined | undefined =>
  (state.session.replay as TextReplay | undefined)?.examined;

const replayOf = (examined: Examined, steps: Replay): TextReplay => ({ ...steps, work: examined.text, examined });

/** A text that has opened its own problem is not then judged against that, so it gets the same verdict twice. */
export function examineOn(model: Model, text: string, choice?: Choice): Examined {
  const earlier = examinedOf(model);
  const hasOpened = earlier?.text === text && earlier.change?.mode;
  return examine(text, hasOpened ? earlier.base : model.state.settings, choice ?? (hasOpened ? earlier.choice : {}));
}

/** It throws if the board refuses, and then changes nothing. */
export function present(model: Model, examined: Examined): void {
  const { change, replay, choice } = examined;
  // A notation that the user has named is the one that they read, so the board's labels follow it.
  const labels = choice.notation && { notation: choice.notation };
  if (!edit(model, { ...change, ...labels }, { replay: replay && replayOf(examined, replay) }))
    throw new Error(model.state.refusal?.message);
  if (replay) model.player.seek(Infinity);
}

/** Reads the text on the board again, as the user has chosen. */
export function readAgain(model: Model, choice: Choice): void {
  const again = examineOn(model, examinedOf(model)?.text ?? "", choice);
  if (again.change) present(model, again);
  else show(model, { remark: again.note });
}

/** Judges a text against the board's problem, which stays. It throws if the text cannot be read so. */
export function showWork(model: Model, text: string): void {
  const examined = examine(text, { ...model.state.settings, readonly: true });
  if (!examined.replay) throw Object.assign(new Error(examined.note), { field: "text" });
  edit(model, {}, { replay: replayOf(examined, examined.replay) });
}

/** What the settings themselves give to play in place of the search. An activity reads its own answer. */
export function storedReplay(settings: Settings): Replay | undefined {
  const { answer, walk, activity } = settings;
  if (!answer || activity) return walk && authoredWalk(settings, walk);
  // The element reads a refused `answer` again once the checker has come.
  if (checkerStatus() !== "started") refuse("answer", answer, whyNoChecker().replace(/\.$/, ""));
  const examined = examine(answer, { ...settings, readonly: true });
  // A link's problem opens even if its answer cannot be judged.
  const message = `This answer cannot be judged. ${examined.note}`;
  return replayOf(examined, examined.replay ?? walkReplay(Squares.none, false, { message, verdict: "unsure" }));
}
