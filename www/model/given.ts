// Puts somebody's own work on the board.
import type { Choice } from "../engine/paste.ts";
import { type Examined, examine, type Showing } from "./examine.ts";
import type { Model } from "./model.ts";
import type { Replay } from "./replay.ts";

/** How the text behind a replay was read, for "Read as". */
const readings = new WeakMap<Replay, Examined>();

export const examinedOf = ({ state: { session } }: Model): Examined | undefined =>
  session.replay && readings.get(session.replay);

/** A text that has opened its own problem is not then judged against that, so it gets the same verdict twice. */
export function examineOn(model: Model, text: string, choice?: Choice): Examined {
  const earlier = examinedOf(model);
  return examine(text, earlier?.text === text ? earlier.base : model.state.settings, choice);
}

/** It throws if the board refuses, and then changes nothing. */
export function present(model: Model, examined: Examined, { change, replay: steps }: Showing): void {
  const replay = steps && { ...steps, work: examined.text };
  if (replay) readings.set(replay, examined);
  // A notation that the user has named is the one that they read, so the board's labels follow it.
  const { notation } = examined.choice;
  if (!model.edit({ ...change, ...(notation && { notation }) }, { replay }))
    throw new Error(model.state.refusal?.message);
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

/** Judges a text against the board's problem, which stays. It throws if the text cannot be read so. */
export function showWork(model: Model, text: string): void {
  const examined = examine(text, { ...model.state.settings, readonly: true });
  if (!examined.showing)
    throw Object.assign(new Error(examined.cases ? "These are a judge's cases, not an answer." : examined.note), {
      field: "text",
    });
  present(model, examined, examined.showing);
}
