// What a user's gestures do to the problem.
import { type Mode, type Size, solveTour } from "../engine/problem.ts";
import { lengthOf } from "../engine/source.ts";
import { keyOf, Squares, same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { algorithmThatCan } from "../teaching/index.ts";
import type { Model } from "./model.ts";
import { walkReplay } from "./replay.ts";
import { type Change, namer, type Settings } from "./settings.ts";

/** Past this many squares, textbook backtracking is not worth offering first. */
const HOPELESS_AREA = 64 * 64;

/** A click: the knight, then the target, then the knight again. An activity takes the clicks for itself. */
export function choose(model: Model, square: Square): void {
  const { settings, painting, activity } = model.state;
  if (painting) {
    paint(model, [square], !settings.blocked.has(square));
  } else if (activity) {
    activity.choose(square);
  } else if (settings.mode === "tour" || !settings.start || settings.target) {
    place(model, "start", square, { target: undefined });
  } else {
    place(model, "target", square);
  }
}

export function place(model: Model, piece: "start" | "target", square: Square, also: Change = {}): void {
  const { settings, session } = model.state;
  const isTour = settings.mode === "tour";
  if (settings.readonly || (isTour && piece === "target")) return;
  if (settings.blocked.has(square)) {
    model.show({ remark: `${namer(settings)(square)} is blocked. Choose a free square.` });
    return;
  }
  const isPlain = !settings.algorithm && !settings.all && !settings.blocked.length && !settings.activity;
  const builds = isTour && isPlain && session.area > HOPELESS_AREA && { algorithm: algorithmThatCan("build").name };
  if (model.edit({ ...also, ...builds, [piece]: square })) model.playAfterEdit();
}

/** Blocks or frees squares, leaving those of the knight and the target alone. */
export function paint(model: Model, squares: Square[], block: boolean): void {
  const { blocked, start, target, readonly } = model.state.settings;
  const changes = (square: Square): boolean =>
    blocked.has(square) !== block && !same(square, start) && !same(square, target);
  const changing = new Map(squares.filter(changes).map((square) => [keyOf(square), square]));
  if (readonly || !changing.size) return;
  const kept = [...blocked].filter((square) => !changing.has(keyOf(square)));
  model.edit({ blocked: Squares.of(block ? [...kept, ...changing.values()] : kept) });
}

/** Another size, with whatever still fits. */
export function resized({ blocked, start, target }: Settings, { width, height }: Size): Change {
  const fitting = (square?: Square): Square | undefined =>
    square && square[0] <= width && square[1] <= height ? square : undefined;
  const inside = Squares.of([...blocked].filter(fitting));
  return { width, height, blocked: inside, start: fitting(start), target: fitting(target) };
}

/** Switches to the gentlest algorithm that will finish this tour soon. */
export function hurry(model: Model): void {
  const { settings, session } = model.state;
  const pruning = algorithmThatCan("prune").name;
  const prunes = settings.all || (session.area <= HOPELESS_AREA && lengthOf(settings, pruning, 8 * session.area));
  if (prunes || !settings.blocked.length) {
    if (model.edit({ algorithm: prunes ? pruning : algorithmThatCan("build").name })) model.play();
    return;
  }
  const answer = solveTour(settings);
  if (answer.status === "found") {
    model.edit({}, walkReplay(answer.squares, true, { message: "A tour, found by a search with restarts." }));
    model.play();
  } else {
    model.player.pause();
    model.show({ remark: answer.reason });
  }
}

/** Changes between path and tour on the same board, dropping what belongs to the other. */
export function switchMode(model: Model, mode: Mode): void {
  model.edit({ mode, target: undefined, algorithm: undefined, compare: undefined, closed: false, all: false });
}
