// Works out from a recording which problem a program with a `main` of its own has set itself.
import type { LogEvent } from "../follow/events.ts";
import { type Reading, readingsOf } from "../follow/readings.ts";
import type { Operation, Trace } from "../sandbox/protocol.ts";
import { fromPair, type Pair, samePair } from "../squares.ts";
import type { Exercise } from "../types.ts";
import type { Recording, Scene } from "./report.ts";

const LARGEST_SIDE = 4096;

export interface Guess {
  /** The problems that it may have meant, likeliest first, each with the recording. */
  scenes: Scene[];
  /** The targets were passed to its search. Otherwise they are only where it stopped. */
  isTargetStated: boolean;
  /** The part of the output that belongs to its first search. */
  printed: [from: number, to?: number];
}

/** A `main` may try several cases. This keeps the first call of the function that was given one. */
function firstSearch(trace: Trace): [Trace, Operation | undefined, Guess["printed"]] {
  const { operations } = trace;
  const calls = operations.filter(([kind]) => kind === "call");
  const call = calls.find(([, , , , , , given]) => given.length >= 4);
  const again = calls.find((other) => other !== call && other[1] === call?.[1] && other[4] === call[4]);
  const kept = again ? operations.slice(0, operations.indexOf(again)) : operations;
  return [{ ...trace, operations: kept }, call, [call?.[5][0] ?? 0, again?.[5][0]]];
}

/** The sides that its containers' lengths suggest: a grid's rows, or the root of a flat array. */
function sidesIn({ operations, containers }: Trace): number[] {
  const stores = operations.filter(([kind, , , container]) => kind === "set" && containers[container]?.[0]);
  const sides = stores.map(([, , , container, , key]) => (containers[container]?.[1] ?? 0) ** (key.length / 2));
  return [...new Set(sides)].filter((side) => side > 0 && Number.isInteger(side));
}

/** The lab's boards are square, so it judges nothing by a recording of any other. */
const isOblong = ({ operations, containers }: Trace): boolean =>
  operations.some(([kind, , , container, , key]) => {
    const [, rows, columns] = containers[container] ?? [];
    return kind === "set" && key.length === 2 && columns && rows !== columns;
  });

/** Given a size and two squares in any order, of which one is the start, the other square and the size. */
function statedIn(given: number[], start: Pair): { target: Pair; size?: number }[] {
  const places = given.length === 4 ? [4] : given.length === 5 ? [0, 4, 2] : [];
  return places.flatMap((place) => {
    const [a = 0, b = 0, c = 0, d = 0] = given.toSpliced(place, 1);
    const size = given[place];
    if (size !== undefined && size < Math.max(a, b, c, d)) return [];
    return samePair([a, b], start)
      ? [{ target: [c, d], size }]
      : samePair([c, d], start)
        ? [{ target: [a, b], size }]
        : [];
  });
}

function lastSquares(events: LogEvent[]): { target: Pair; size?: number }[] {
  const lasts = ["expand", "discover"].map((kind) => events.findLast(({ word }) => word === kind));
  return lasts.flatMap((event) => (event ? [{ target: event.at }] : []));
}

/** `printedSide` is the side of a tour that it printed. */
export function guessProblem(whole: Trace, end: Recording["end"], exercise: Exercise, printedSide?: number): Guess {
  const [trace, call, printed] = exercise === "path" ? firstSearch(whole) : [whole, undefined, [0] as [number]];
  const sides = printedSide ? [printedSide] : sidesIn(trace);
  const anchor = { size: sides[0] ?? 8 };
  const readings = readingsOf(trace, exercise, anchor);
  const chosen: Reading | undefined = readings.find(({ isTrusted }) => isTrusted);
  const events = chosen?.events(trace, anchor) ?? [];
  const start = events[0]?.at;
  if (!start || isOblong(trace)) return { scenes: [], isTargetStated: false, printed };

  const stated = statedIn(call?.[6] ?? [], start).slice(0, 1);
  const ends = exercise === "tour" ? [{}] : stated.length ? stated : lastSquares(events);
  const numbers = events.flatMap(({ at }) => at);
  const [least, most] = [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
  const scenes = (ends as { target?: Pair; size?: number }[]).flatMap(({ target, size: given }) =>
    (least > 0 ? [1, 0] : [0]).flatMap((base) => {
      const notation = base ? "rowcol1" : "rowcol";
      const allocated = printedSide ? sides : sides.flatMap((side) => (base ? [side - 1, side] : [side]));
      const sizes = given ? [given] : allocated.length ? allocated : [most + 1 - base];
      const holds = (size: number): boolean =>
        [...start, ...(target ?? [])].every((at) => at >= base && at < size + base);
      return sizes
        .filter((size) => size <= LARGEST_SIDE && holds(size))
        .map((size): Scene => {
          const square = (pair: Pair) => fromPair(pair, size, notation);
          const problem = { size, start: square(start), ...(target && { target: square(target) }) };
          return { title: "Your program", problem, notation, recording: { trace, anchor, readings, chosen, end } };
        });
    }),
  );
  return { scenes, isTargetStated: stated.length > 0, printed };
}
