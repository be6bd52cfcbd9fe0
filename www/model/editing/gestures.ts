// What a user's gestures do to the problem.
import { isKnight } from "../../engine/piece.ts";
import type { Ability, Mode, Size } from "../../engine/problem.ts";
import { keyOf, Squares, same } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { algorithmsFor, algorithmThatCan } from "../../teaching/index.ts";
import { thePiece } from "../../teaching/pieces.ts";
import { plural } from "../../teaching/words.ts";
import { show } from "../interaction.ts";
import type { Model } from "../model.ts";
import { playAfterEdit } from "../playback/playing.ts";
import { type Change, isLive, namer, type PanelName, type Settings } from "../settings.ts";
import type { EditOptions } from "./edit.ts";
import { edit } from "./edit.ts";
import { fitsOn } from "./resets.ts";

/** Past this many squares, textbook backtracking is not worth offering first. */
export const HOPELESS_AREA = 64 * 64;

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** Makes an edit, and switches to the first algorithm with `ability`. */
export function editAndChoose(model: Model, change: Change, ability: Ability): boolean {
  const { name, title } = algorithmThatCan(ability);
  const sideEffect = `To be quick, the algorithm is now: ${title}.`;
  return edit(model, { ...change, algorithm: name }, { sideEffect, isSuggestion: true });
}

export function chooseAlgorithm(model: Model, algorithm: Settings["algorithm"]): void {
  // Choosing the algorithm of the second board swaps the two, where it would otherwise race itself.
  const [first, second] = model.state.session.algorithms;
  const swaps = model.state.settings.compare && second?.name === algorithm;
  edit(model, { algorithm, ...(swaps && { compare: first.name }) });
}

/** Puts a second algorithm beside the first, or takes it away. The plain search races a cleverer one. */
export function toggleRace(model: Model): void {
  const { session, settings } = model.state;
  const [plain, ...others] = algorithmsFor(settings.mode);
  const clever = others.find((algorithm) => algorithm.can("estimate") || algorithm.can("rank"));
  const rival = session.algorithms[0].name === plain.name ? clever : plain;
  edit(model, { compare: session.algorithms.length > 1 ? undefined : rival?.name, activity: undefined });
}

/** A move order belongs to one piece, so it goes with that piece. */
function pieceChange({ moveOrder, compareMoveOrder }: Settings, moves: string | undefined): Change {
  return { moves, ...((moveOrder || compareMoveOrder) && { moveOrder: undefined, compareMoveOrder: undefined }) };
}

export function choosePiece(model: Model, moves: string | undefined): void {
  const { settings } = model.state;
  const change = moves === settings.moves ? {} : pieceChange(settings, moves);
  const sideEffect =
    "moveOrder" in change ? `The move order was for ${thePiece(settings)}, so it was cleared.` : undefined;
  edit(model, change, { sideEffect });
}

export function togglePanel(model: Model, name: PanelName, on: boolean): void {
  const others = [...model.state.settings.panels].filter((other) => other !== name);
  // A `listing` would open the code panel again.
  edit(model, {
    panels: new Set(on ? [...others, name] : others),
    ...(name === "code" && !on && { listing: undefined }),
  });
}

/** A click: the start, then the target, then the start again. An activity takes the clicks for itself. */
export function clickSquare(model: Model, square: Square): void {
  const { settings, painting, activity } = model.state;
  if (painting) {
    paint(model, [square], !settings.blocked.has(square));
  } else if (activity) {
    activity.choose(square);
  } else if (isLive(settings) && settings.start && (settings.mode === "tour" || settings.target)) {
    // The pieces of a live board are dragged, so that a stray click cannot undo what the prose refers to.
    show(model, { pointed: square });
  } else if (settings.mode === "tour" || !settings.start || settings.target) {
    const sideEffect =
      settings.target && `The target, ${namer(settings)(settings.target)}, was cleared, to begin a new search.`;
    place(model, "start", square, { target: undefined }, { sideEffect });
  } else {
    place(model, "target", square);
  }
}

export function place(
  model: Model,
  piece: "start" | "target",
  square: Square,
  also: Change = {},
  options: EditOptions = {},
): void {
  const { settings, session } = model.state;
  const isTour = settings.mode === "tour";
  if (settings.readonly || (isTour && piece === "target")) return;
  if (settings.blocked.has(square)) {
    show(model, { remark: `${namer(settings)(square)} is blocked. Choose a free square.` });
    return;
  }
  const isPlain = !settings.algorithm && !settings.all && !settings.blocked.length && !settings.activity;
  const change = { ...also, [piece]: square };
  const builds = isTour && isPlain && session.area > HOPELESS_AREA;
  if (builds ? editAndChoose(model, change, "build") : edit(model, change, options)) playAfterEdit(model);
}

/** Blocks or frees squares, leaving the start and the target alone. A stroke `continues` its first edit. */
export function paint(model: Model, squares: Square[], block: boolean, continues = false): void {
  const { blocked, start, target, readonly } = model.state.settings;
  const changes = (square: Square): boolean =>
    blocked.has(square) !== block && !same(square, start) && !same(square, target);
  // A stroke samples each square several times.
  const changing = Squares.of([...new Map(squares.filter(changes).map((square) => [keyOf(square), square])).values()]);
  if (readonly || !changing.length) return;
  edit(model, { blocked: block ? blocked.plus(changing) : blocked.without(changing) }, { series: "paint", continues });
}

/** Changes the size, and says what no longer fits. That comes back if the next edit makes room for it. */
export function resize(model: Model, { width, height }: Size): void {
  const { series } = model.state.history;
  const { blocked, start, target } = series?.name === "resize" ? series.from : model.state.settings;
  const fitting = (square?: Square): Square | undefined =>
    square && fitsOn({ width, height }, square) ? square : undefined;
  const kept = {
    blocked: blocked.filter((x, y) => x <= width && y <= height),
    start: fitting(start),
    target: fitting(target),
  };
  const lost = [
    start && !kept.start && thePiece(model.state.settings),
    target && !kept.target && "the target",
    blocked.length > kept.blocked.length && plural(blocked.length - kept.blocked.length, "blocked square"),
  ].filter((what) => typeof what === "string");
  const sideEffect = lost.length ? `${width}×${height} has no room for ${either.format(lost)}.` : undefined;
  // An algorithm that was chosen for the user was chosen for the other size.
  const { settings, suggestedAlgorithm } = model.state;
  const reset = suggestedAlgorithm && suggestedAlgorithm === settings.algorithm && { algorithm: undefined };
  edit(model, { width, height, ...kept, ...reset }, { series: "resize", sideEffect });
}

/** Changes between path and tour on the same board. A path's target, piece and algorithms wait for its return. */
export function switchMode(model: Model, mode: Mode): void {
  const { state } = model;
  const { settings, leftInPath = {} } = state;
  const change = { mode, target: undefined, algorithm: undefined, compare: undefined, closed: false, all: false };
  if (mode === "path") {
    const { target } = leftInPath;
    const isFree = target && fitsOn(settings, target) && !settings.blocked.has(target);
    // The board may have changed meanwhile, so that the old algorithm refuses it.
    if (!edit(model, { ...change, ...leftInPath, target: isFree ? target : undefined })) edit(model, change);
    state.leftInPath = undefined;
    return;
  }
  const { target, algorithm, compare, moves, moveOrder, compareMoveOrder } = settings;
  const isReplaced = !isKnight(settings);
  const sideEffect = `Tours are for the knight alone, so a knight has replaced ${thePiece(settings)}.`;
  if (edit(model, { ...change, ...(isReplaced && pieceChange(settings, undefined)) }, isReplaced ? { sideEffect } : {}))
    state.leftInPath = { target, algorithm, compare, ...(isReplaced && { moves, moveOrder, compareMoveOrder }) };
}
