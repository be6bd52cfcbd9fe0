// A problem's moves, and what kind of piece makes them.
import type { Piece } from "../../build/knightwalk.js";
import type { Problem } from "./problem.ts";
import { wasm } from "./wasm.ts";

export type { Piece, PieceKind } from "../../build/knightwalk.js";

const MOST_REMEMBERED = 32;
/** Viewers ask on every frame. */
const remembered = new Map<string, Piece>();

/** Throws if `moves` is not a piece, or `moveOrder` is not an order of its moves. */
export function pieceOf({ moves, moveOrder }: Pick<Problem, "moves" | "moveOrder">): Piece {
  const key = `${moves}/${moveOrder}`;
  let piece = remembered.get(key);
  if (!piece) {
    piece = wasm().read_piece({ moves, moveOrder });
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, piece);
  }
  return piece;
}

export const isKnight = ({ moves }: Pick<Problem, "moves">): boolean => pieceOf({ moves }).kind === "knight";

/** Reads a piece as it was typed, and gives the `moves` of its problem. The usual knight needs none. */
export function readMoves(typed: string): string | undefined {
  const { text } = pieceOf({ moves: typed });
  return text === pieceOf({}).text ? undefined : text;
}
