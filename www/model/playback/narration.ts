// The one sentence: what to click, what the latest step did, or how a fast run is getting on.
import type { Step } from "../../engine/types.ts";
import type { Moment } from "../../teaching/types.ts";
import { duration, figure, plural } from "../../teaching/words.ts";
import { namer } from "../settings.ts";
import { outlookOf, type State } from "../state.ts";
import type { Lane } from "./lane.ts";

/** Above this many steps a second, nobody can read a sentence for each. */
export const READABLE_PACE = 4;

export function momentOf({ settings }: State, lane: Lane, step: Step): Moment {
  const name = namer(settings);
  const [here, from] = [step.square ? name(step.square) : "", step.from ? name(step.from) : ""];
  return {
    step,
    here,
    from,
    value: step.value ?? 0,
    stats: lane.snapshot.stats,
    problem: { ...settings, ...lane.ordering },
    fan: lane.source.fan,
    name,
  };
}

export function explain(state: State, lane: Lane): [line: number, sentence: string] | undefined {
  const step = lane.snapshot.latest;
  return step && lane.teaching.steps[step.kind]?.(momentOf(state, lane, step));
}

function invitation({ settings, session }: State, { teaching, isTour }: Lane): string {
  const [{ start, target, closed, readonly }, name] = [settings, namer(settings)];
  if (!start)
    return readonly
      ? "An empty board."
      : `Click a square to ${isTour ? "start a knight's tour there" : "place the knight"}.`;
  if (!isTour && !target && !(readonly && session.ready))
    return readonly ? "The knight has no target." : "Now click the square it should reach.";
  const journey = `from ${name(start)}${target ? ` to ${name(target)}` : ""}`;
  return session.obstacle
    ? `No ${closed ? "closed " : ""}tour starts on ${name(start)}.`
    : `${teaching.title} ${journey}: press play, or step through it.`;
}

function progress({ settings }: State, { snapshot: { stats, layer, depth }, source, teaching }: Lane): string {
  if (layer !== undefined && teaching.can("flood"))
    return `Spreading outward: layer ${figure(layer)} holds the squares ${plural(layer, "move")} away.`;
  if (!stats.placed) return `Searching: ${figure(stats.discovered)} discovered so far.`;
  if (settings.all) return `Counting: ${plural(stats.tours, "tour")} so far.`;
  if (!stats.backtracks) return `Moving on: ${plural(depth || stats.placed, "square")} covered so far.`;
  const { settled } = source.structure(0);
  return `Trying moves and backing out of dead ends.${settled > 1 ? ` The first ${figure(settled)} moves have not been reconsidered yet.` : ""}`;
}

export function narrate(state: State, lane: Lane): string {
  const { session } = state;
  const { player } = session;
  const { position } = lane.snapshot;
  if (!lane.running && session.replay) return session.replay.message;
  if (lane.running && player.goal) {
    const outlook = outlookOf(state);
    const steps = Math.min(player.goal.position, outlook?.end?.position ?? 0) - position;
    const seconds = outlook ? steps / outlook.fullSpeed : 0;
    const wait = seconds > 1 ? ` That is about ${duration(seconds)} away.` : "";
    const goal = player.goal.position < Infinity ? `step ${figure(player.goal.position)}` : "the end";
    if (wait || player.goal.position < Infinity)
      return `Going to ${goal}: now at ${figure(position)}.${wait} Pause to stop.`;
  }
  if (position === 0) return invitation(state, lane);
  return lane.running && player.pace > READABLE_PACE ? progress(state, lane) : (explain(state, lane)?.[1] ?? "");
}

/** What stands above the board: one sentence, or one for each board of a comparison. */
export function sentences(state: State): string[] {
  const { session, remark, painting, activity } = state;
  const { lanes, player } = session;
  if (session.ending)
    return ["How it ends: the tour that this search would find. It is a forecast, not a step of the run."];
  if (painting && !remark && player.position === 0 && !player.busy) {
    return ["Drag over squares to block or free them. Press the wall button again when done."];
  }
  const titled = (lane: Lane): string =>
    (lane.snapshot.position ? `${lane.teaching.title}: ` : "") + narrate(state, lane);
  const told = activity
    ? [activity.sentence]
    : lanes.length > 1 && session.ready
      ? lanes.map(titled)
      : [narrate(state, lanes[0])];
  if (!remark) return told;
  // A remark takes the place of any sentence but the answer.
  return player.done ? told.with(0, `${remark} ${told[0]}`) : [remark];
}
