// Finds which variables of a recording are the board and the queue, and how each holds its squares.
import type { Exercise } from "../exam.ts";
import type { Trace } from "../protocol.ts";
import { type Pair, samePair } from "../squares.ts";
import { DECODERS, type Decoder } from "./decoders.ts";
import { type LogEvent, type Move, printedEvents, USAGES, type Usage } from "./events.ts";
import { type Fit, fitOf, isJump } from "./fit.ts";
import { type Variable, variablesOf } from "./variables.ts";

/** A follower is fitted to this many of a variable's first moves, and checked against a longer stretch. */
const [SAMPLE, CHECKED] = [60, 1500];
const MOST_VARIABLES = 24;

/** What is known of the case, in the program's own coordinates. */
export interface KnownCase {
  width: number;
  start: Pair;
  /** The piece's moves. */
  steps: Pair[];
}

/** One way to follow a program. It holds for every case that the program is given. */
export interface Follower extends Fit {
  role: "queue" | "board" | "printed";
  name: string;
  events(trace: Trace, knownCase: KnownCase): LogEvent[];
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

function bestFollower(variable: Variable, usage: Usage, trace: Trace, knownCase: KnownCase): Follower | undefined {
  const moves = usage.moves(variable.operations, trace).slice(0, CHECKED);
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
  return {
    role: usage.role,
    name: variable.name,
    ...fitOf(eventsOf(moves, usage, best.decode, knownCase), steps),
    events(other, otherAnchor) {
      const operations = other.operations.filter(({ name, container }) => container >= 0 && variable.names.has(name));
      return eventsOf(usage.moves(operations, other), usage, best.decode, otherAnchor);
    },
  };
}

/** Every variable that might hold squares, in each role that it might have; the one to follow comes first. */
export function followersOf(trace: Trace, mode: Exercise["mode"], knownCase: KnownCase): Follower[] {
  const variables = variablesOf(trace)
    .sort((one, other) => other.operations.length - one.operations.length)
    .slice(0, MOST_VARIABLES);
  const followers = variables.flatMap((variable) => {
    const own = USAGES[mode].flatMap((usage) => bestFollower(variable, usage, trace, knownCase) ?? []);
    const queues = own.filter(({ role, isTrusted }) => role === "queue" && isTrusted);
    return queues.length ? queues : own;
  });
  const printed = printedEvents(trace).slice(0, CHECKED);
  if (printed.length)
    followers.push({
      role: "printed",
      name: "printed lines",
      ...fitOf(printed, knownCase.steps),
      events: printedEvents,
    });

  // The board of a search for a path shows less than its queue: squares are found, but never leave.
  const rankOf = ({ isTrusted, role }: Follower): number =>
    Number(!isTrusted) * 2 + Number(mode === "path" && role === "board");
  const lengths = new Map(followers.map((follower) => [follower, follower.events(trace, knownCase).length]));
  const lengthOf = (follower: Follower): number => lengths.get(follower) ?? 0;
  // Beside the search itself, a short list that happens to hold a few moves is not evidence.
  const longest = Math.max(...followers.filter(({ isTrusted }) => isTrusted).map(lengthOf));
  for (const follower of followers) follower.isTrusted &&= lengthOf(follower) > 2 || lengthOf(follower) === longest;
  followers.sort((one, other) => rankOf(one) - rankOf(other) || lengthOf(other) - lengthOf(one));
  const isFirstOfItsKind = (follower: Follower): boolean =>
    followers.find(({ role, name }) => role === follower.role && name === follower.name) === follower;
  return followers.filter(isFirstOfItsKind);
}
