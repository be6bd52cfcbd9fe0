// How a race ends.
import { figure, plural } from "../../teaching/words.ts";
import type { State } from "../state.ts";
import type { Run } from "./run.ts";

/** A search's work is the squares that it placed in a tour, or expanded on the way to a target. */
const workOf = ({ isTour, snapshot: { stats } }: Run): number => (isTour ? stats.placed : stats.expanded);

/** Says which board did less, once both have ended. */
export function raceResult({ session: { runs, player, ready } }: State): string | undefined {
  const [less, more] = runs.toSorted((one, other) => workOf(one) - workOf(other));
  if (!ready || !player.done || !less || !more) return undefined;
  const work = `${plural(workOf(less), "square")} ${less.isTour ? "placed" : "expanded"}`;
  if (workOf(less) === workOf(more)) return `Both did the same work: ${work}.`;
  return `${less.teaching.title} did less work: ${work}, against ${figure(workOf(more))}.`;
}
