// A problem as typed data, and what the engine can say of one without running a search.
import type * as raw from "../../build/knightwalk.js";
import { Squares } from "./squares.ts";
import type { MoveOrder, Notation, Square } from "./types.ts";
import { wasm } from "./wasm.ts";

export type { Ability, Obstacle, Registration, Size, StepFault } from "../../build/knightwalk.js";

export type Mode = "path" | "tour";
export type AlgorithmName = raw.PathAlgorithm | raw.TourAlgorithm;

/** A board, with whichever of the start and target have been chosen. */
export interface Setup extends raw.Size {
  blocked: Squares;
  start?: Square;
  target?: Square;
}

export interface Problem extends Setup {
  mode: Mode;
  /** The piece, as the attribute has it. Without it, a knight. */
  moves?: string;
  moveOrder?: MoveOrder;
  rule?: string;
  closed: boolean;
  all: boolean;
}

/** A whole path or tour, or why there is none. */
export type Completion = { status: "found"; squares: Squares } | Exclude<raw.Completion, { status: "found" }>;

/** The options object that the bindings read. */
export const optionsOf = <Given extends Setup>(setup: Given): object => ({
  ...setup,
  blocked: setup.blocked.coordinates,
});

export const setupFrom = (setup: raw.Setup): Setup => ({ ...setup, blocked: new Squares(setup.blocked) });

let offered: raw.Registry | undefined;

export function registry(): raw.Registry {
  offered ??= wasm().registry();
  return offered;
}

export const readSize = (text: string): raw.Size => wasm().read_size(text);

/** Reads an order of the piece's `moves`. */
export const readMoveOrder = (text: string, moves?: string): MoveOrder =>
  wasm().read_piece({ moves, moveOrder: text }).moves;

export const readNotation = (text: string): Notation => wasm().read_notation(text);

export const readSquare = (square: unknown, { width, height }: raw.Size): Square =>
  wasm().read_square(square, width, height);

/** Reads the squares that are given as text, and checks them against the board. */
export const readSetup = (texts: raw.Size & { blocked?: string; start?: string; target?: string }): Setup =>
  setupFrom(wasm().read_setup(texts));

/** Throws if a problem breaks a rule. It need not be complete. Its blocked squares come back in order, each once. */
export const checkedSetup = (problem: Setup): Setup => setupFrom(wasm().read_setup(optionsOf(problem)));

export const writeSquares = (squares: Squares): string => wasm().write_squares(squares.coordinates);

export const labelsOf = ([x, y]: Square, { width, height }: raw.Size, notation: Notation): raw.Labels =>
  wasm().labels(x, y, width, height, notation);

/** A proof that there is no tour, if one is quick to find. */
export const tourObstacle = (problem: Problem): raw.Obstacle | undefined => wasm().tour_obstacle(optionsOf(problem));

/** The first square of a walk that breaks a rule, if one does. */
export const firstIllegalStep = (problem: Problem, walk: Squares): raw.IllegalStep | undefined =>
  wasm().first_illegal_step(optionsOf(problem), walk.coordinates);

/** Finishes a walk: by a shortest way to the target, or else as a tour. `isPatient` tries harder for a tour. */
export function completeWalk(problem: Problem, walked: Squares, isPatient = false): Completion {
  const completion = wasm().complete_walk(optionsOf(problem), walked.coordinates, isPatient);
  return completion.status === "found" ? { ...completion, squares: new Squares(completion.squares) } : completion;
}
