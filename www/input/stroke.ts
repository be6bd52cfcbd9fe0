// A stroke that draws or erases walls.
import type { Point, Viewport } from "../canvas/camera.ts";
import { between } from "../canvas/shapes.ts";
import { pieceOf } from "../engine/piece.ts";
import { type Squares, same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { paint } from "../model/editing/gestures.ts";
import type { Model } from "../model/model.ts";

export interface Stroke {
  first: Square;
  /** Whether squares are being blocked or freed. From a wall, that is not known until the second square. */
  blocks?: boolean;
  /** How far it has been painted. */
  reached: Point;
  wallsBefore: Squares;
}

export const gap = ([x, y]: Point, [otherX, otherY]: Point): number => Math.hypot(x - otherX, y - otherY);

/** Where squares are smaller than a finger, a near miss of the board's edge still counts. */
export const squareAt = (view: Viewport, point: Point): Square | undefined =>
  view.covers(point, view.cell < 8 ? 8 : 0) ? view.nearest(point) : undefined;

export function beginStroke(model: Model, first: Square, point: Point, isEraser: boolean): Stroke {
  const { blocked } = model.state.settings;
  const stroke = { first, reached: point, wallsBefore: blocked };
  if (isEraser) return { ...stroke, blocks: false };
  return blocked.has(first) ? stroke : { ...stroke, blocks: true };
}

/** Paints as far as `to`. A stroke that goes from a wall to a free square draws. Along a wall, or within one, it erases. */
export function paintTo(model: Model, view: Viewport, stroke: Stroke, to: Point, isEnd = false): void {
  const { settings } = model.state;
  const count = Math.ceil((2 * gap(stroke.reached, to)) / view.cell) + 1;
  const points = Array.from({ length: count + 1 }, (_, index) => between(stroke.reached, to, index / count));
  const touched = points.map((point) => squareAt(view, point)).filter((square) => square !== undefined);
  const second = touched.find((square) => !same(square, stroke.first));
  if (stroke.blocks === undefined && !second && !isEnd) return;
  stroke.blocks ??= second !== undefined && !stroke.wallsBefore.has(second);
  stroke.reached = to;
  // Only a piece that cannot jump is held by a wall.
  const squares = pieceOf(settings).reach === 1 ? touched.flatMap(withCorner) : touched;
  paint(model, squares, stroke.blocks, !stroke.wallsBefore.equals(settings.blocked));
}

/** Where a stroke goes diagonally to `square`, adds the square that joins the two by their sides. */
function withCorner(square: Square, index: number, stroke: Square[]): Square[] {
  const [[x, y], [fromX, fromY]] = [square, stroke[index - 1] ?? square];
  return Math.abs(x - fromX) === 1 && Math.abs(y - fromY) === 1 ? [[x, fromY], square] : [square];
}
