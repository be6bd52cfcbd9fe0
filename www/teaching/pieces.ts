// What each kind of piece is called, and how its board looks.
import { type PieceKind, pieceOf, readMoves } from "../engine/piece.ts";
import type { Problem } from "../engine/problem.ts";
import { capitalised } from "./words.ts";

export interface PieceStyle {
  /** As in "the knight". */
  noun: string;
  /** As in "c3 is not a knight's move from a1". */
  aMove: string;
  /** A maze has a plain floor and solid walls. */
  ground: "chessboard" | "maze";
  /** What the estimate of A* comes to, where that is simple to say. */
  estimate?: string;
}

const STYLES: Record<PieceKind, PieceStyle> = {
  knight: { noun: "knight", aMove: "a knight's move", ground: "chessboard" },
  grid: { noun: "walker", aMove: "one step up, down or sideways", ground: "maze", estimate: "|dx| + |dy|" },
  king: { noun: "king", aMove: "a king's move", ground: "chessboard", estimate: "the larger of |dx| and |dy|" },
  leaper: { noun: "leaper", aMove: "one of the leaper's moves", ground: "chessboard" },
  other: { noun: "piece", aMove: "one of the piece's moves", ground: "chessboard" },
};

type WithMoves = Pick<Problem, "moves">;

export const pieceStyle = ({ moves }: WithMoves): PieceStyle => STYLES[pieceOf({ moves }).kind];

/** "the knight", "the king" and so on. */
export const thePiece = (problem: WithMoves): string => `the ${pieceStyle(problem).noun}`;

/** Its name in a menu, which tells any two pieces apart. */
export function pieceTitle({ moves }: WithMoves): string {
  const piece = pieceOf({ moves });
  const sides = piece.moves[0]?.map(Math.abs).sort((a, b) => a - b);
  const particular: Partial<Record<PieceKind, string>> = {
    grid: "Maze walker",
    leaper: `(${sides?.join(", ")}) leaper`,
    other: `Moves ${piece.text}`,
  };
  return particular[piece.kind] ?? capitalised(STYLES[piece.kind].noun);
}

const OFFERED = [undefined, "grid", "king", "leaper 1,3", "leaper 2,3"];

/** The usual pieces, and the problem's own. Each is its `moves` and its title. */
export function pieceChoices(problem: WithMoves): [moves: string | undefined, title: string][] {
  const choices = OFFERED.map((moves): [string | undefined, string] => [moves, pieceTitle({ moves })]);
  // A usual piece whose moves are listed in another order takes that piece's place.
  const title = pieceTitle(problem);
  const place = choices.findIndex(([, offered]) => offered === title);
  return choices.toSpliced(place < 0 ? choices.length : place, 1, [problem.moves, title]);
}

/** Reads a piece by its `moves` or by its title in a menu. It throws if the text is neither. */
export function movesNamed(typed: string): string | undefined {
  const moves = typed
    .replace(/^(maze\s*)?walker$/i, "grid")
    .replace(/^\(?([\d\s,]+)\)?[\s-]*leaper$/i, "leaper $1")
    .replace(/^moves\s+/i, "");
  return readMoves(moves);
}
