// Turns what was done to one variable into the events of a log.
import { same } from "../../../www/engine/squares.ts";
import type { ExamEvent } from "../exam.ts";
import type { Operation, Trace } from "../protocol.ts";
import { type Pair, spell } from "../squares.ts";
import { marksOf } from "./variables.ts";

export interface LogEvent extends ExamEvent {
  /** A backtrack that the program did not write down. */
  isImplied?: boolean;
}

/** A square, not yet decoded, that came into a variable or left it. A store may turn out to be either. */
export interface Move {
  isOut: boolean;
  numbers: number[];
  operation: Operation;
}

export type Decoded = Move & { at: Pair };

/** One way to use a variable. */
export interface Usage {
  moves(operations: Operation[], trace: Trace): Move[];
  events(moves: Decoded[]): LogEvent[];
}

/** Event n is line n of the log. */
export const logOf = (events: LogEvent[]): string => events.map(({ word, at }) => `${word} ${spell(at)}`).join("\n");

/** Squares leave a queue by being taken out or, where a head index or a loop walks over it, by being read. */
function queueMoves(operations: Operation[], leaving: "take" | "read"): Move[] {
  const first = operations[0]?.container;
  const read = new Set<string>();
  const moves = operations.flatMap((operation): Move[] => {
    const { kind, container, key, item: numbers } = operation;
    // Once the front is gone, the same index holds another square.
    if (kind === "take") read.clear();
    if (kind === "read" && read.size === read.add(`${container} ${key}`).size) return [];
    const isIn = kind === "add" || (kind === "had" && container === first);
    return isIn || kind === leaving ? [{ isOut: !isIn, numbers, operation }] : [];
  });
  return moves.some(({ isOut }) => isOut) ? moves : [];
}

const boardMoves = (operations: Operation[], trace: Trace): Move[] =>
  marksOf(operations, trace).map((operation) => {
    const { kind, key, item } = operation;
    return { isOut: kind === "take", numbers: kind === "set" ? key : item, operation };
  });

const queueEvents = (moves: Decoded[]): LogEvent[] =>
  moves.map(({ isOut, at, operation }) => ({ word: isOut ? "expand" : "discover", at, line: operation.line }));

/** Tells the stores that rub a square out from those that number it. */
function withErasures(moves: Decoded[]): Decoded[] {
  const empty = moves.find(({ operation }) => operation.kind === "set")?.operation.was;
  const marks = new Map<string, unknown>();
  return moves.flatMap((move, index) => {
    const { kind, now } = move.operation;
    if (kind !== "set") return [move];
    const key = `${move.at}`;
    const isBlank = now === empty || now === null || now === -1 || (now === 0 && marks.get(key) !== 0 && !empty);
    if (!isBlank || index === 0) {
      marks.set(key, now);
      return [move];
    }
    return marks.delete(key) ? [{ ...move, isOut: true }] : [];
  });
}

/**
 * How deep in the search a placement is. A program that copies its board, or forgets to unmark, shows that it has
 * backed out only by this: its move number, or the depth of its recursion.
 */
function depthOf(moves: Decoded[]): (move: Decoded) => number {
  const [, second, third] = moves.filter(({ isOut }) => !isOut);
  const byDepth = ({ operation }: Decoded): number => operation.depth;
  const byNumber = ({ operation }: Decoded): number => (typeof operation.now === "number" ? operation.now : Number.NaN);
  if (!second || !third) return () => Number.NaN;
  if (!moves.some(({ isOut }) => isOut) && byDepth(third) > byDepth(second)) return byDepth;
  return byNumber(third) === byNumber(second) + 1 ? byNumber : () => Number.NaN;
}

function branchEvents(stores: Decoded[]): LogEvent[] {
  const moves = withErasures(stores);
  const depth = depthOf(moves);
  const events: LogEvent[] = [];
  const branch: Decoded[] = [];
  for (const move of moves) {
    const { at, isOut, operation } = move;
    const leave = (square: Pair): unknown =>
      events.push({ word: "backtrack", at: square, line: operation.line, isImplied: !isOut });
    if (isOut) {
      leave(at);
      const index = branch.findLastIndex((entry) => same(entry.at, at));
      if (index >= 0) branch.length = index;
      // The start is often marked twice: by the caller, and again by the recursion.
    } else if (events.length > 1 || !same(branch[0]?.at, at)) {
      while (branch.length > 1 && depth(branch.at(-1) as Decoded) >= depth(move)) leave((branch.pop() as Decoded).at);
      branch.push(move);
      events.push({ word: "place", at, line: operation.line });
    }
  }
  return events;
}

/** A search that writes down no backtracks, and has returned far from a tour, has backed out all the way. */
export function unwound(events: LogEvent[], squares: number): LogEvent[] {
  const branch: LogEvent[] = [];
  for (const event of events) event.word === "place" ? branch.push(event) : branch.pop();
  if (branch.length >= squares - 1 || !events.some(({ isImplied }) => isImplied)) return events;
  return [...events, ...branch.reverse().map((event): LogEvent => ({ ...event, word: "backtrack", isImplied: true }))];
}

export const USAGES: Record<"path" | "tour", Usage[]> = {
  path: [
    { moves: (operations) => queueMoves(operations, "take"), events: queueEvents },
    { moves: (operations) => queueMoves(operations, "read"), events: queueEvents },
  ],
  tour: [{ moves: boardMoves, events: branchEvents }],
};
