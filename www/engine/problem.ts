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

/** The lists that the engine has put in order, and the board on which it checked each. */
const checkedOn = new WeakMap<Squares, raw.Size>();

function markChecked(setup: Setup): Setup {
  checkedOn.set(setup.blocked, { width: setup.width, height: setup.height });
  return setup;
}

export const setupFrom = (setup: raw.Setup): Setup => markChecked({ ...setup, blocked: new Squares(setup.blocked) });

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

/** A shorter list of squares is read too quickly to be worth remembering. */
const LONG_LIST = 1000;
/** How a list is written, and the text that it was read from, or else first written as. */
const written = new WeakMap<Squares, string>();
const sourceText = new WeakMap<Squares, string>();
/** The latest long list. A change to any attribute reads them all again, and this is the one that costs. */
let latestList: WeakRef<Squares> | undefined;

function remember(squares: Squares, text: string): void {
  if (squares.length < LONG_LIST) return;
  latestList = new WeakRef(squares);
  sourceText.set(squares, text);
}

/** Reads the squares that are given as text, and checks them against the board. */
export function readSetup(texts: raw.Size & { blocked?: string; start?: string; target?: string }): Setup {
  const known = latestList?.deref();
  if (known && sourceText.get(known) === texts.blocked) return checkedSetup({ ...texts, blocked: known });
  const setup = setupFrom(wasm().read_setup(texts));
  remember(setup.blocked, texts.blocked ?? "");
  return setup;
}

/** Throws if a problem breaks a rule. It need not be complete. Its blocked squares come back in order, each once. */
export function checkedSetup(problem: raw.Size & { blocked: Squares }): Setup {
  const { width, height, blocked } = problem;
  const fits = checkedOn.get(blocked);
  if (fits && fits.width <= width && fits.height <= height) {
    const setup = wasm().read_setup(optionsOf({ ...problem, blocked: Squares.none }));
    if (![setup.start, setup.target].some((square) => square && blocked.has(square))) return { ...setup, blocked };
  }
  const setup = setupFrom(wasm().read_setup(optionsOf(problem)));
  // The same list keeps what has been worked out about it.
  return setup.blocked.equals(blocked) ? markChecked({ ...setup, blocked }) : setup;
}

export function writeSquares(squares: Squares): string {
  let text = written.get(squares);
  if (text === undefined) {
    text = wasm().write_squares(squares.coordinates);
    written.set(squares, text);
    if (!sourceText.has(squares)) remember(squares, text);
  }
  return text;
}

export const labelsOf = ([x, y]: Square, { width, height }: raw.Size, notation: Notation): raw.Labels =>
  wasm().labels(x, y, width, height, notation);

/** A proof that there is no tour, if one is quick to find. */
export const tourObstacle = (problem: Problem): raw.Obstacle | undefined => wasm().tour_obstacle(optionsOf(problem));

/** The first square of a walk that breaks a rule, if one does. */
export const firstIllegalStep = (problem: Problem, walk: Squares): raw.IllegalStep | undefined =>
  wasm().first_illegal_step(optionsOf(problem), walk.coordinates);

/** Finishes a walk: by a shortest way to the target, or else as a tour. */
export function completeWalk(problem: Problem, walked: Squares): Completion {
  const completion = wasm().complete_walk(optionsOf(problem), walked.coordinates);
  return completion.status === "found" ? { ...completion, squares: new Squares(completion.squares) } : completion;
}
