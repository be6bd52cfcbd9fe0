// The one sentence: what to click, what the latest step did, or how a fast run is getting on.

import { same } from "../../engine/squares.ts";
import { Flag } from "../../engine/step-source.ts";
import type { Square, Step } from "../../engine/types.ts";
import { pieceStyle, thePiece } from "../../teaching/pieces.ts";
import type { StepContext } from "../../teaching/types.ts";
import { capitalised, duration, figure, plural } from "../../teaching/words.ts";
import { namer } from "../settings.ts";
import { liveForecastOf, type State } from "../state.ts";
import { raceResult } from "./race.ts";
import type { Run } from "./run.ts";

/** Above this many steps a second, nobody can read a sentence for each. */
export const READABLE_PACE = 4;

export function contextOf({ settings }: State, run: Run, step: Step): StepContext {
  const name = namer(settings);
  const [here, from] = [step.square ? name(step.square) : "", step.from ? name(step.from) : ""];
  return {
    step,
    here,
    from,
    value: step.value ?? 0,
    stats: run.snapshot.stats,
    problem: { ...settings, ...run.ordering },
    fan: run.source.fan,
    name,
  };
}

export function explain(state: State, run: Run): [line: number, sentence: string] | undefined {
  const step = run.snapshot.latest;
  return step && run.teaching.steps[step.kind]?.(contextOf(state, run, step));
}

function invitation({ settings, session }: State, { teaching, isTour }: Run): string {
  const [{ start, target, closed, readonly }, name] = [settings, namer(settings)];
  const canFlood = session.ready && pieceStyle(settings).ground === "maze";
  if (!start)
    return readonly
      ? "An empty board."
      : `Click a square to ${isTour ? "start a knight's tour there" : `place ${thePiece(settings)}`}.`;
  if (!isTour && !target && settings.activity)
    return readonly
      ? "This activity needs a target, and the board has none."
      : `The activity needs a target: click the square that ${thePiece(settings)} should reach.`;
  if (!isTour && !target && !(readonly && session.ready))
    return readonly
      ? `${capitalised(thePiece(settings))} has no target.`
      : `Now click the square it should reach${canFlood ? ", or press play to flood the maze" : ""}.`;
  const journey = `from ${name(start)}${target ? ` to ${name(target)}` : ""}`;
  return session.obstacle
    ? `No ${closed ? "closed " : ""}tour starts on ${name(start)}.`
    : `${teaching.title} ${journey}: press play, or step through it.`;
}

function progress({ settings }: State, { snapshot: { stats, layer, depth }, source, teaching }: Run): string {
  if (layer !== undefined && teaching.can("flood"))
    return `Spreading outward: layer ${figure(layer)} holds the squares ${plural(layer, "move")} away.`;
  if (!stats.placed) return `Searching: ${figure(stats.discovered)} discovered so far.`;
  if (settings.all) return `Counting: ${plural(stats.tours, "tour")} so far.`;
  if (!stats.backtracks) return `Moving on: ${plural(depth || stats.placed, "square")} covered so far.`;
  const { settled } = source.structure(0);
  return `Trying moves, and going back from dead ends.${settled > 1 ? ` The first ${figure(settled)} moves have not been reconsidered yet.` : ""}`;
}

export function narrate(state: State, run: Run): string {
  const { session } = state;
  const { player } = session;
  const { position } = run.snapshot;
  if (!run.running && session.replay) return session.replay.message;
  if (run.running && player.goal) {
    const liveForecast = liveForecastOf(state);
    const steps = Math.min(player.goal.position, liveForecast?.end?.position ?? 0) - position;
    const seconds = liveForecast ? steps / liveForecast.fullSpeed : 0;
    const wait = seconds > 1 ? ` That is about ${duration(seconds)} away.` : "";
    const goal = player.goal.position < Infinity ? `step ${figure(player.goal.position)}` : "the end";
    if (wait || player.goal.position < Infinity)
      return `Going to ${goal}: now at ${figure(position)}.${wait} Pause to stop.`;
  }
  // An activity that has not begun says why, however far the search has been played.
  if (position === 0 || (state.settings.activity && !state.activity)) return invitation(state, run);
  return run.running && player.pace > READABLE_PACE ? progress(state, run) : (explain(state, run)?.[1] ?? "");
}

/** The square that is pointed at, if a paused path search has not got to it. */
export function undiscoveredSquare(state: State, run: Run): Square | undefined {
  const { session, activity, painting, settings } = state;
  const square = state.pointed ?? state.cursor;
  const isSearching = !run.isTour && run.teaching.containers.length > 0 && run.snapshot.position > 0 && !session.replay;
  if (!square || !isSearching || session.player.busy || activity || painting) return undefined;
  const isBare = !(run.source.spot(square).flags & (Flag.Seen | Flag.Blocked)) && !same(square, settings.target);
  return isBare ? square : undefined;
}

/** Why a finished search has no number on the square that is pointed at. */
function whyUndiscovered(state: State, run: Run): string {
  const square = run.running ? undefined : undiscoveredSquare(state, run);
  if (!square) return "";
  const stoppedEarly = state.settings.target && run.snapshot.status === "found";
  return ` ${namer(state.settings)(square)} was not discovered${stoppedEarly ? ": the search stopped first" : ""}.`;
}

/** What stands above the board: one sentence, or one for each board of a race and then its result. */
export function sentences(state: State): string[] {
  const { session, remark, painting, activity } = state;
  const { runs, player } = session;
  if (session.ending)
    return ["How it ends: the tour that this search would find. It is a forecast, not a step of the run."];
  if (painting && !remark && player.position === 0 && !player.busy) {
    return ["Drag over squares to block or free them. Press the wall button again when done."];
  }
  const titled = (run: Run): string => (run.snapshot.position ? `${run.teaching.title}: ` : "") + narrate(state, run);
  const told = activity
    ? [activity.sentence]
    : runs.length > 1 && session.ready
      ? [...runs.map(titled), raceResult(state)].filter((line) => line !== undefined)
      : [narrate(state, runs[0]) + whyUndiscovered(state, runs[0])];
  if (!remark) return told;
  // A remark takes the place of any sentence but the answer.
  return player.done ? told.with(0, `${remark} ${told[0]}`) : [remark];
}
