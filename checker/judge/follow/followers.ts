// Finds which variable of a recording is the queue or the board, and how it holds its squares.
import type { Exercise } from "../exam.ts";
import type { Trace } from "../protocol.ts";
import { type Pair, samePair } from "../squares.ts";
import { DECODERS, type Decoder, PLAIN_DECODERS } from "./decoders.ts";
import { type LogEvent, type Move, USAGES, type Usage } from "./events.ts";
import { fitOf, isJump } from "./fit.ts";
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
  role: Usage["role"];
  events: LogEvent[];
  /** It begins on the start in the program's own numbers, and shows the order of the search. Only then can it show a fault. */
  isEvidence: boolean;
}

function eventsOf(moves: Move[], usage: Usage, decode: Decoder, { width, start, steps }: KnownCase): LogEvent[] {
  const decoded = moves.flatMap((move) => {
    const at = decode(move.numbers, width);
    return at ? [{ ...move, at }] : [];
  });
  const [first] = decoded;
  // A board may be made with its start already marked.
  if (first && usage.role === "board" && isJump(start, first.at, steps)) {
    decoded.unshift({
      isOut: false,
      numbers: [],
      at: start,
      operation: { ...first.operation, kind: "had", depth: 0, now: undefined },
    });
  }
  return usage.events(decoded);
}

/** It gives nothing unless the variable, read in some way, holds a search from the start. */
function followedAs(variable: Variable, usage: Usage, trace: Trace, knownCase: KnownCase): Followed | undefined {
  const moves = usage.moves(variable.operations, trace);
  const { width, start, steps } = knownCase;
  const sample = moves.slice(0, SAMPLE);
  const tried = DECODERS.flatMap((decode) => {
    const first = moves[0] && decode(moves[0].numbers, width);
    if (!first || !sample.every(({ numbers }) => decode(numbers, width))) return [];
    const isAtStart = samePair(first, start);
    if (!isAtStart && !(usage.role === "board" && isJump(start, first, steps))) return [];
    return [{ decode, isAtStart, ...fitOf(eventsOf(sample, usage, decode, knownCase), steps) }];
  });
  const [best] = tried.sort(
    (one, other) => one.oddKinds - other.oddKinds || Number(other.isAtStart) - Number(one.isAtStart),
  );
  if (!best) return undefined;
  const events = eventsOf(moves, usage, best.decode, knownCase);
  if (!fitOf(events.slice(0, CHECKED), steps).isTrusted) return undefined;
  const isEvidence = usage.showsOrder && best.isAtStart && PLAIN_DECODERS.includes(best.decode);
  return { name: variable.name, role: usage.role, events, isEvidence };
}

/** The variable that shows the most of the search. */
export function follow(trace: Trace, mode: Exercise["mode"], knownCase: KnownCase): Followed | undefined {
  const variables = variablesOf(trace).sort((one, other) => other.operations.length - one.operations.length);
  const all = variables
    .slice(0, MOST_VARIABLES)
    .flatMap((variable) => USAGES[mode].flatMap((usage) => followedAs(variable, usage, trace, knownCase) ?? []))
    .sort((one, other) => other.events.length - one.events.length);
  // The marks of a search for a path show less than its queue: squares are found, but never leave.
  return all.find(({ role, events }) => role === "queue" && events.length > 2) ?? all[0];
}
