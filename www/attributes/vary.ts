// `vary`: each student's own version of a problem. Handed-in links hold only the name, so nothing here may change.
import { pieceOf, readMoves } from "../engine/piece.ts";
import { checkedSetup, type Size } from "../engine/problem.ts";
import { Squares, same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Settings } from "../model/settings.ts";
import { studentKey } from "./student.ts";

/** Gives the next whole number from 0 that is less than `count`. */
type Random = (count: number) => number;

/** The seed is the FNV-1a hash of the student's key, in UTF-8. The generator is Mulberry32. */
function randomFor(student: string): Random {
  let state = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(studentKey(student))) state = Math.imul(state ^ byte, 0x01000193);
  return (count) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % count;
  };
}

/** Three reflections, in this order, make every turn and mirror image of a board. */
interface Symmetry {
  swapsAxes: boolean;
  flipsX: boolean;
  flipsY: boolean;
}

/** An oblong board keeps its shape, so that it fits the same frame with squares of the same size. */
function pickSymmetry(random: Random, { width, height }: Size): Symmetry {
  const bits = random(8);
  return { flipsX: (bits & 1) > 0, flipsY: (bits & 2) > 0, swapsAxes: (bits & 4) > 0 && width === height };
}

/** A flip takes each coordinate from `ends`, which is [0, 0] for a move. */
function reflected([x, y]: Readonly<Square>, { swapsAxes, flipsX, flipsY }: Symmetry, ends: Square): Square {
  const [across, up] = swapsAxes ? [y, x] : [x, y];
  return [flipsX ? ends[0] - across : across, flipsY ? ends[1] - up : up];
}

function shuffled(moves: Square[], random: Random): Square[] {
  const left = [...moves];
  return moves.flatMap(() => left.splice(random(left.length), 1));
}

/** The problem that `student` gets. */
export function varied(settings: Settings, student: string): Settings {
  const { mode, width, height, start, target, blocked, walk, marks, compareMoveOrder } = settings;
  const random = randomFor(student);
  const symmetry = pickSymmetry(random, settings);
  const turnSquare = (square: Square): Square => reflected(square, symmetry, [width + 1, height + 1]);
  const turnMove = (move: Readonly<Square>): Square => reflected(move, symmetry, [0, 0]);
  const turnAll = (squares: Squares): Squares => Squares.of(squares.toArray().map(turnSquare));
  const { moves } = pieceOf(settings);
  const order = moves.map(turnMove);
  const isSamePiece = order.every((turned) => moves.some((move) => same(move, turned)));
  return {
    ...settings,
    blocked: checkedSetup({ width, height, blocked: turnAll(blocked) }).blocked,
    start: start && turnSquare(start),
    target: target && turnSquare(target),
    walk: walk && turnAll(walk),
    marks: marks.map((mark) => ({ ...mark, squares: mark.squares.map(turnSquare) })),
    moves: isSamePiece ? settings.moves : readMoves(order.join(" ")),
    // A tour's order only turns with the board, since another order can cost a million times as much.
    moveOrder: mode === "path" ? shuffled(order, random) : order,
    compareMoveOrder: compareMoveOrder?.map(turnMove),
  };
}
