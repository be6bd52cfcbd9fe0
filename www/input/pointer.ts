// Mouse, touch and pen on a board: click, drag a piece, paint, pan and pinch.
import type { Point } from "../canvas/camera.ts";
import { knightSquare, SMALLEST_PIECE } from "../canvas/overlays.ts";
import { between } from "../canvas/shapes.ts";
import type { Stage } from "../canvas/stage.ts";
import { same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { choose, paint, place } from "../model/edits.ts";
import type { Model } from "../model/model.ts";

/** A press that moves less than this, in pixels, is a click. */
const CLICK_SLACK = 6;

interface Press {
  began: Point;
  moved: boolean;
  piece?: "start" | "target";
  /** When painting: whether squares are being blocked or freed. */
  blocks?: boolean;
}

const gap = ([x, y]: Point, [otherX, otherY]: Point): number => Math.hypot(x - otherX, y - otherY);

/** The listeners sit on the stage's own canvas, and go when it goes. */
export function listenToPointer(model: Model, stage: Stage): void {
  const { canvas, state, camera } = stage;
  const pointers = new Map<number, Point>();
  let press: Press | undefined;

  const squareAt = (point: Point): Square | undefined => {
    const { view } = stage;
    // Where squares are smaller than a finger, a near miss of the board's edge still counts.
    return view.covers(point, view.cell < 8 ? 8 : 0) ? view.nearest(point) : undefined;
  };

  const pieceAt = (point: Point): Press["piece"] => {
    const { view } = stage;
    const { start, target, readonly } = state.settings;
    const holds = (square?: Square): boolean =>
      square !== undefined && (same(square, squareAt(point)) || gap(view.centre(square), point) < SMALLEST_PIECE / 2);
    const knight = holds(knightSquare(stage.lane, start));
    if (state.activity) return knight && state.settings.activity === "play" ? "start" : undefined;
    if (readonly || state.painting) return undefined;
    return knight || holds(start) ? "start" : holds(target) ? "target" : undefined;
  };

  const paintAlong = (from: Point, to: Point, blocks: boolean): void => {
    const count = Math.ceil((2 * gap(from, to)) / stage.view.cell) + 1;
    const squares = Array.from({ length: count }, (_, index) => squareAt(between(to, from, index / count)));
    paint(
      model,
      squares.filter((square) => square !== undefined),
      blocks,
    );
  };

  canvas.addEventListener("pointerdown", (event) => {
    const point = stage.pointOf(event);
    const square = squareAt(point);
    // A pen's eraser is button 5.
    const paints =
      !state.settings.readonly && (state.painting || event.shiftKey || event.button === 2 || event.button === 5);
    if (event.button !== 0 && !paints) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, point);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    press = { began: point, moved: pointers.size > 1 };
    if (pointers.size > 1) {
      model.show({ dragged: undefined });
    } else if (paints && square) {
      press.blocks = event.button !== 5 && !state.settings.blocked.has(square);
      paintAlong(point, point, press.blocks);
    } else {
      press.piece = pieceAt(point);
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const point = stage.pointOf(event);
    const previous = pointers.get(event.pointerId);
    if (!press || !previous) {
      const pointed = squareAt(point);
      canvas.style.cursor = !pointed
        ? ""
        : state.painting
          ? "cell"
          : pieceAt(point)
            ? "grab"
            : state.settings.readonly && !state.activity
              ? ""
              : "pointer";
      if (pointed !== state.pointed && !same(pointed, state.pointed)) model.show({ pointed });
      return;
    }
    press.moved ||= gap(press.began, point) > CLICK_SLACK;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, point);
    if (other) {
      camera.zoomAt(stage.view, gap(point, other) / Math.max(1, gap(previous, other)), other);
    } else if (press.blocks !== undefined) {
      paintAlong(previous, point, press.blocks);
    } else if (press.piece && press.moved) {
      model.show({ dragged: { piece: press.piece, square: stage.view.nearest(point) } });
    } else if (press.moved) {
      camera.pan(stage.view, [point[0] - previous[0], point[1] - previous[1]]);
    }
    model.show({ pointed: undefined });
  });

  const release = (event: PointerEvent): void => {
    const [ended, dropped] = [press, state.dragged];
    if (!pointers.delete(event.pointerId) || pointers.size || !ended) return;
    press = undefined;
    model.show({ dragged: undefined });
    const square = squareAt(stage.pointOf(event));
    if (event.type === "pointercancel" || ended.blocks !== undefined || !square) return;
    stage.cursor = square;
    // A hand that slips within one square still meant to click it.
    const clicked = !ended.moved || (camera.zoom === 1 && same(square, squareAt(ended.began)));
    if (clicked || (dropped && state.activity)) choose(model, square);
    else if (dropped) place(model, dropped.piece, square);
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => state.pointed && model.show({ pointed: undefined }));
  canvas.addEventListener("contextmenu", (event) => state.settings.readonly || event.preventDefault());

  // A finger scrolls the page unless it lands on a piece, paints, pinches, or pans a zoomed board.
  const claimTouch = (event: TouchEvent): void => {
    if (event.cancelable && (press?.piece || state.painting || camera.zoom > 1 || event.touches.length > 1))
      event.preventDefault();
  };
  canvas.addEventListener("touchstart", claimTouch, { passive: false });

  const zoomByWheel = (event: WheelEvent): void => {
    // The wheel alone belongs to the page, until the board has been zoomed. A trackpad's pinch holds Ctrl.
    if (!event.ctrlKey && !event.metaKey && camera.zoom === 1) return;
    event.preventDefault();
    const point = stage.pointOf(event);
    camera.zoomAt(stage.view, 1.01 ** -Math.max(-30, Math.min(30, event.deltaY * (event.deltaMode ? 16 : 1))), point);
    model.host.changed();
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}
