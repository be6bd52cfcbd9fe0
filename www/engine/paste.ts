// Whatever a person pastes or types, read against the problem on screen.
import type * as raw from "../../build/knightwalk.js";
import { checker } from "./checker.ts";
import { optionsOf, type Problem } from "./problem.ts";
import type { Notation, Square } from "./types.ts";
import { wasm } from "./wasm.ts";

export type { AnswerKind, OwnProblem, Paste, PastedCase, WrongCell } from "../../build/knightwalk.js";

export type Pasted<Is extends raw.Paste["is"]> = Extract<raw.Paste, { is: Is }>;

/** What the user has chosen under "Read as". */
export interface Choice {
  kind?: raw.AnswerKind;
  notation?: Notation;
  /** How a judge's input is laid out, such as `count / rows cols / start / target`. */
  layout?: string;
  /** Whether to leave the problem on screen aside, and let the text bring its own. */
  isAlone?: boolean;
}

/** `isSet` says whether the problem is anybody's choice. It throws if the text cannot be read. */
export const readPaste = (text: string, screen: Problem & { isSet: boolean }, choice: Choice): raw.Paste =>
  checker().read_paste(text, optionsOf(screen), choice);

export const readTypedSquares = (field: string, text: string, board: raw.Size, notation: Notation): Square[] =>
  wasm().read_typed_squares(field, text, board.width, board.height, notation);

/** Reads a move order as pairs, or as two arrays in code. */
export const readTypedOrder = (text: string, notation: Notation, moves?: string, isSwapped = false): raw.TypedOrder =>
  wasm().read_typed_order({ moves }, text, notation, isSwapped);

export const nameOrder = (
  { moves, moveOrder }: Pick<Problem, "moves" | "moveOrder">,
  notation: Notation,
): raw.TypedOrder => wasm().name_order({ moves, moveOrder }, notation);
