// Whatever a person pastes or types, read against the problem on screen.
import type * as raw from "../../build/knightwalk.js";
import { checker, checkerStatus } from "./checker.ts";
import { isKnight } from "./piece.ts";
import { optionsOf, type Problem } from "./problem.ts";
import type { Notation, Square } from "./types.ts";
import { wasm } from "./wasm.ts";

export type {
  AnswerKind,
  Case,
  CaseList,
  CheckedAnswer,
  Paste,
  WrongCell,
} from "../../build/knightwalk.js";

/** What the user has chosen under "Read as". The rest is worked out. */
export interface Choice {
  block?: number;
  kind?: raw.AnswerKind;
  notation?: Notation;
  /** How a judge's input is laid out, such as `count / rows cols / start / target`. */
  layout?: string;
  /** The lines, counted from 1, that are no part of the answer. */
  leftOut?: number[];
}

/** `isSet` says whether the problem is anybody's choice; if not, an answer brings its own. */
export function readPaste(
  text: string,
  problem: Problem,
  isSet: boolean,
  notation: Notation,
  choice: Choice,
): raw.Paste {
  const screen = optionsOf({ ...problem, isTour: problem.mode === "tour", isSet, notation });
  return checker().read_paste(text, screen, choice.block, choice);
}

/** The verdict on this problem, even for an export that names another. */
export const checkOn = (text: string, problem: Problem): raw.CheckedAnswer =>
  checker().check_answer(text, optionsOf({ ...problem, kind: problem.mode, notation: undefined }));

export const readTypedSquares = (field: string, text: string, board: raw.Size, notation: Notation): Square[] =>
  wasm().read_typed_squares(field, text, board.width, board.height, notation);

/** Reads a move order as pairs. With the checker, a knight's may also be written as code has it. */
export const readTypedOrder = (text: string, notation: Notation, moves?: string, isSwapped = false): raw.OrderInCode =>
  checkerStatus() === "started" && isKnight({ moves })
    ? checker().read_order_in_code(text, notation, isSwapped)
    : { moves: wasm().read_typed_order({ moves }, text, notation).moves, rowsAndColumns: undefined };

export const nameOrder = (
  { moves, moveOrder }: Pick<Problem, "moves" | "moveOrder">,
  notation: Notation,
): raw.TypedOrder => wasm().name_order({ moves, moveOrder }, notation);
