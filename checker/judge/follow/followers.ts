// Finds which variable of a recording is the queue or the board, and how it holds its squares.
import { same } from "../../../www/engine/squares.ts";
import type { Exercise } from "../exam.ts";
import type { Trace } from "../protocol.ts";
import type { Pair } from "../squares.ts";
import { DECODERS, type Decoder } from "./decoders.ts";
import { type Decoded, type LogEvent, type Move, USAGES, type Usage } from "./events.ts";
import { fitOf } from "./fit.ts";
import { type Variable, variablesOf } from "./variables.ts";

/** A reading is fitted to this many of a variable's first moves, and checked against a longer stretch. */
const [SAMPLE, CHECKED] = [60, 1500];
const MOST_VARIABLES = 24;

/** What is known of the case, in the program's own coordinates. */
export interface KnownCase {
  width: number;
  start: Pair;
  /** The piece's moves. */
  steps: Pair[];
}

/** A variable that holds the search, and what was done to it. */
export interface Followed {
  name: string;
  events: LogEvent[];
}

const isDecoded = (move: Move & { at?: Pair }): move is Decoded => move.at !== undefined;

/** It gives nothing unless the variable holds a search from the start, in the program's own numbers. */
function followedAs(variable: Variable, usage: Usage, trace: Trace, knownCase: KnownCase): Followed | undefined {
  const { width, start, steps } = knownCase;
  const moves = usage.moves(variable.operations, trace);
  const sample = moves.slice(0, SAMPLE);
  const eventsOf = (some: Move[], decode: Decoder): LogEvent[] =>
    usage.events(some.map((move) => ({ ...move, at: decode(move.numbers, width) })).filter(isDecoded));
  const fits = (decode: Decoder): boolean =>
    same(decode(moves[0]?.numbers ?? [], width), start) && sample.every(({ numbers }) => decode(numbers, width));
  const oddness = (decode: Decoder): number => fitOf(eventsOf(sample, decode), steps).oddKinds;
  const [best] = DECODERS.filter(fits).sort((one, other) => oddness(one) - oddness(other));
  const events = best ? eventsOf(moves, best) : [];
  return fitOf(events.slice(0, CHECKED), steps).isTrusted ? { name: variable.name, events } : undefined;
}

/** The variable that shows the most of the search. */
export function follow(trace: Trace, mode: Exercise["mode"], knownCase: KnownCase): Followed | undefined {
  const variables = variablesOf(trace).sort((one, other) => other.operations.length - one.operations.length);
  return variables
    .slice(0, MOST_VARIABLES)
    .flatMap((variable) => USAGES[mode].flatMap((usage) => followedAs(variable, usage, trace, knownCase) ?? []))
    .sort((one, other) => other.events.length - one.events.length)[0];
}
