// Finds which variables of a recording are the board and the queue, and how each holds its squares.
import type { Trace } from "../sandbox/protocol.ts";
import { type Pair, samePair } from "../squares.ts";
import type { Exercise } from "../types.ts";
import { DECODERS, type Decoder, PLAIN_DECODERS } from "./decoders.ts";
import { HABITS, type Habit, type LogEvent, type Move, printedEvents } from "./events.ts";
import { type Fit, fitOf, isJump } from "./fit.ts";
import { type Variable, variablesOf } from "./variables.ts";

/** A reading is fitted to this many of a variable's first moves, and checked against a longer stretch. */
const [SAMPLE, CHECKED] = [60, 1500];
const MOST_VARIABLES = 24;

/** What is known of the case. A program with a `main` of its own has a start that we do not know. */
export interface Anchor {
  size: number;
  start?: Pair;
}

/** One way to follow a program. It holds for every case that the program is given. */
export interface Reading extends Fit {
  role: "queue" | "board" | "printed";
  name: string;
  events(trace: Trace, anchor: Anchor): LogEvent[];
}

function eventsOf(moves: Move[], habit: Habit, decode: Decoder, { size, start }: Anchor): LogEvent[] {
  const decoded = moves.flatMap((move) => {
    const at = decode(move.numbers, size);
    return at ? [{ ...move, at }] : [];
  });
  const [first] = decoded;
  // A board may be made with its start already marked.
  if (first && start && habit.role === "board" && isJump(start, first.at)) {
    const [, name, line] = first.operation;
    decoded.unshift({ isOut: false, numbers: [], at: start, operation: ["had", name, line, -1, 0, [], []] });
  }
  return habit.events(decoded);
}

function bestReading(variable: Variable, habit: Habit, trace: Trace, anchor: Anchor): Reading | undefined {
  const moves = habit.moves(variable.operations, trace).slice(0, CHECKED);
  const { size, start } = anchor;
  const sample = moves.slice(0, SAMPLE);
  const tried = (start ? DECODERS : PLAIN_DECODERS).flatMap((decode) => {
    const first = moves[0] && decode(moves[0].numbers, size);
    if (!first || !sample.every(({ numbers }) => decode(numbers, size))) return [];
    const isAtStart = !start || samePair(first, start);
    if (!isAtStart && !(habit.role === "board" && isJump(start, first))) return [];
    return [{ decode, isAtStart, ...fitOf(eventsOf(sample, habit, decode, anchor)) }];
  });
  const [best] = tried.sort(
    (one, other) => one.oddKinds - other.oddKinds || Number(other.isAtStart) - Number(one.isAtStart),
  );
  if (!best) return undefined;
  return {
    role: habit.role,
    name: variable.name,
    ...fitOf(eventsOf(moves, habit, best.decode, anchor)),
    events(other, otherAnchor) {
      const operations = other.operations.filter(([, name, , container]) => container >= 0 && variable.names.has(name));
      return eventsOf(habit.moves(operations, other), habit, best.decode, otherAnchor);
    },
  };
}

/** Every variable that might hold squares, in each role that it might have; the one to follow comes first. */
export function readingsOf(trace: Trace, exercise: Exercise, anchor: Anchor): Reading[] {
  const variables = variablesOf(trace)
    .sort((one, other) => other.operations.length - one.operations.length)
    .slice(0, MOST_VARIABLES);
  const readings = variables.flatMap((variable) => {
    const own = HABITS[exercise].flatMap((habit) => bestReading(variable, habit, trace, anchor) ?? []);
    const queues = own.filter(({ role, isTrusted }) => role === "queue" && isTrusted);
    return queues.length ? queues : own;
  });
  const printed = printedEvents(trace).slice(0, CHECKED);
  if (printed.length)
    readings.push({ role: "printed", name: "printed lines", ...fitOf(printed), events: printedEvents });

  // The board of a search for a path shows less than its queue: squares are found, but never leave.
  const rankOf = ({ isTrusted, role }: Reading): number =>
    Number(!isTrusted) * 2 + Number(exercise === "path" && role === "board");
  const lengths = new Map(readings.map((reading) => [reading, reading.events(trace, anchor).length]));
  const lengthOf = (reading: Reading): number => lengths.get(reading) ?? 0;
  // Beside the search itself, a short list that happens to hold a few knight's moves is not evidence.
  const longest = Math.max(...readings.filter(({ isTrusted }) => isTrusted).map(lengthOf));
  for (const reading of readings) reading.isTrusted &&= lengthOf(reading) > 2 || lengthOf(reading) === longest;
  readings.sort((one, other) => rankOf(one) - rankOf(other) || lengthOf(other) - lengthOf(one));
  const isFirstOfItsKind = (reading: Reading): boolean =>
    readings.find(({ role, name }) => role === reading.role && name === reading.name) === reading;
  return readings.filter(isFirstOfItsKind);
}
