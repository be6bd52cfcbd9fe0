// Mouse, touch and pen on a board: click, point, drag a piece, paint, pan and pinch.
import type { Point } from "../canvas/camera.ts";
import { pieceSquare, SMALLEST_PIECE } from "../canvas/overlays.ts";
import { between } from "../canvas/shapes.ts";
import type { Stage } from "../canvas/stage.ts";
import { pieceOf } from "../engine/piece.ts";
import { type Squares, same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { clickSquare, paint, place } from "../model/editing/gestures.ts";
import { type Movable, pickUp } from "../model/editing/live-drag.ts";
import { show } from "../model/interaction.ts";
import type { Model } from "../model/model.ts";
import { isLive } from "../model/settings.ts";
import type { State } from "../model/state.ts";
import { watchRepeats } from "./double-click.ts";

/** A press that moves less than this, in pixels, is a click. */
const CLICK_SLACK = 6;
/** The second finger of a pinch lands within this long of the first. */
const PINCH_MS = 150;
/** A finger that rests this long points at its square, as a mouse does by hovering. */
const HOLD_MS = 500;

interface Stroke {
  /** Whether squares are being blocked or freed. */
  blocks: boolean;
  /** How far it has been painted. */
  reached: Point;
  wallsBefore: Squares;
}

interface Press {
  began: Point;
  time: number;
  moved: boolean;
  pinched: boolean;
  points?: boolean;
  piece?: Movable;
  /** On a live board, moves the piece at each square that the drag crosses. */
  carry?: (to: Square) => void;
  stroke?: Stroke;
}

const gap = ([x, y]: Point, [otherX, otherY]: Point): number => Math.hypot(x - otherX, y - otherY);

/** Where a stroke goes diagonally to `square`, adds the square that joins the two by their sides. */
function withCorner(square: Square, index: number, stroke: Square[]): Square[] {
  const [[x, y], [fromX, fromY]] = [square, stroke[index - 1] ?? square];
  return Math.abs(x - fromX) === 1 && Math.abs(y - fromY) === 1 ? [[x, fromY], square] : [square];
}

/** The listeners sit on the stage's own canvas, and go when it goes. */
export function listenToPointer(model: Model, stage: Stage): void {
  const { canvas, state, camera } = stage;
  const pointers = new Map<number, Point>();
  const isRepeat = watchRepeats(canvas);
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
    const isOnPiece = holds(pieceSquare(stage.run, start));
    if (state.activity) return isOnPiece && state.settings.activity === "play" ? "start" : undefined;
    if (readonly || state.painting) return undefined;
    const square = squareAt(point);
    if (isLive(state.settings) && square && state.settings.blocked.has(square)) return "wall";
    return isOnPiece || holds(start) ? "start" : holds(target) ? "target" : undefined;
  };

  const paintTo = (to: Point, stroke: Stroke): void => {
    const from = stroke.reached;
    const count = Math.ceil((2 * gap(from, to)) / stage.view.cell) + 1;
    const squares = Array.from({ length: count + 1 }, (_, index) => squareAt(between(from, to, index / count)));
    stroke.reached = to;
    const touched = squares.filter((square) => square !== undefined);
    paint(
      model,
      // Only a piece that cannot jump is held by a wall.
      pieceOf(state.settings).reach === 1 ? touched.flatMap(withCorner) : touched,
      stroke.blocks,
      !stroke.wallsBefore.equals(state.settings.blocked),
    );
  };

  const pointWhenHeld = (held: Press): void => {
    setTimeout(() => {
      if (press !== held || held.moved) return;
      held.points = true;
      show(model, { pointed: squareAt(held.began) });
    }, HOLD_MS);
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
    const pinched = pointers.size > 1;
    press = { began: point, time: event.timeStamp, moved: pinched, pinched };
    if (pinched) {
      show(model, { dragged: undefined });
    } else if (paints && square) {
      // Nothing is painted yet: this may turn out to be a pinch, or the second half of a double click.
      const { blocked } = state.settings;
      press.stroke = { blocks: event.button !== 5 && !blocked.has(square), reached: point, wallsBefore: blocked };
    } else {
      press.piece = pieceAt(point);
      const home = press.piece === "wall" ? square : press.piece && state.settings[press.piece];
      if (press.piece && home && isLive(state.settings)) press.carry = pickUp(model, press.piece, home);
      if (event.pointerType === "touch" && !state.activity) pointWhenHeld(press);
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
      if (pointed !== state.pointed && !same(pointed, state.pointed)) show(model, { pointed });
      return;
    }
    press.moved ||= gap(press.began, point) > CLICK_SLACK;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, point);
    if (other) {
      camera.zoomAt(stage.view, gap(point, other) / Math.max(1, gap(previous, other)), other);
    } else if (press.stroke) {
      const mayPinch = event.pointerType === "touch" && event.timeStamp - press.time < PINCH_MS;
      if (press.moved && !mayPinch) paintTo(point, press.stroke);
    } else if (press.carry && press.moved) {
      press.carry(stage.view.nearest(point));
    } else if (press.piece && press.piece !== "wall" && press.moved) {
      show(model, { dragged: { piece: press.piece, square: stage.view.nearest(point) } });
    } else if (press.points) {
      show(model, { pointed: squareAt(point) });
      return;
    } else if (press.moved) {
      camera.pan(stage.view, [point[0] - previous[0], point[1] - previous[1]]);
    }
    show(model, { pointed: undefined });
  });

  const complete = (ended: Press, event: PointerEvent, dropped: State["dragged"]): void => {
    if (ended.carry && ended.moved) return;
    const point = stage.pointOf(event);
    // A piece lands where it is drawn, however far past the edge the hand has gone.
    const square = dropped?.square ?? squareAt(point);
    // A drag that stays within one square is a click.
    const clicked = !ended.moved || (camera.zoom === 1 && same(square, squareAt(ended.began)));
    const isLocked = state.settings.readonly && !state.activity;
    if (clicked && !isLocked && isRepeat(event)) return;
    if (ended.stroke) {
      paintTo(ended.moved ? point : ended.began, ended.stroke);
    } else if ((clicked && isLocked) || (ended.points && !dropped)) {
      show(model, { pointed: square });
    } else if (square) {
      stage.cursor = square;
      if (clicked || (dropped && state.activity)) clickSquare(model, square);
      else if (dropped) place(model, dropped.piece, square);
    }
  };

  const release = (event: PointerEvent): void => {
    const [ended, dropped] = [press, state.dragged];
    if (!pointers.delete(event.pointerId) || pointers.size || !ended) return;
    press = undefined;
    show(model, { dragged: undefined });
    if (event.type === "pointerup" && !ended.pinched) complete(ended, event, dropped);
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  // A finger leaves as soon as it lifts, which is just when its square can be seen.
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (state.pointed && pointerType !== "touch") show(model, { pointed: undefined });
  });
  canvas.addEventListener("contextmenu", (event) => state.settings.readonly || event.preventDefault());

  // A finger scrolls the page unless it lands on a piece, paints, pinches, or pans a zoomed board.
  const claimTouch = (event: TouchEvent): void => {
    if (event.cancelable && (press?.piece || state.painting || camera.zoom > 1 || event.touches.length > 1))
      event.preventDefault();
  };
  canvas.addEventListener("touchstart", claimTouch, { passive: false });
  canvas.addEventListener("touchmove", (event) => press?.points && event.cancelable && event.preventDefault(), {
    passive: false,
  });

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
