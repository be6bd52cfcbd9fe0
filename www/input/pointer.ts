// Mouse, touch and pen on a board: click, point, drag a piece, paint, pan and pinch.
import type { Point } from "../canvas/camera.ts";
import { pieceSquare, SMALLEST_PIECE } from "../canvas/overlays.ts";
import type { Stage } from "../canvas/stage.ts";
import { same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { clickSquare, place } from "../model/editing/gestures.ts";
import { type Movable, pickUp } from "../model/editing/live-drag.ts";
import { show } from "../model/interaction.ts";
import type { Model } from "../model/model.ts";
import { isLive } from "../model/settings.ts";
import type { State } from "../model/state.ts";
import { watchRepeats } from "./double-click.ts";
import { beginStroke, gap, paintTo, type Stroke, squareAt } from "./stroke.ts";

/** A press that moves less than this, in pixels, is a click. */
const CLICK_SLACK = 6;
/** The second finger of a pinch lands within this long of the first. */
const PINCH_MS = 150;
/** A finger that rests this long points at its square, as a mouse does by hovering. */
const HOLD_MS = 500;
const BUTTON = { main: 0, right: 2, eraser: 5 };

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

/** One board, and what is being done to it. */
interface Hand {
  model: Model;
  stage: Stage;
  /** Where each pointer that is down was last seen. */
  pointers: Map<number, Point>;
  press?: Press;
  isRepeat(release: PointerEvent): boolean;
}

/** The listeners sit on the stage's own canvas, and go when it goes. */
export function listenToPointer(model: Model, stage: Stage): void {
  const { canvas, state } = stage;
  const hand: Hand = { model, stage, pointers: new Map(), isRepeat: watchRepeats(canvas) };
  const active = { passive: false };
  canvas.addEventListener("pointerdown", (event) => begin(hand, event));
  canvas.addEventListener("pointermove", (event) => move(hand, event));
  canvas.addEventListener("pointerup", (event) => release(hand, event));
  canvas.addEventListener("pointercancel", (event) => release(hand, event));
  // A finger leaves as soon as it lifts, which is just when its square can be seen.
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (state.pointed && pointerType !== "touch") show(model, { pointed: undefined });
  });
  canvas.addEventListener("contextmenu", (event) => state.settings.readonly || event.preventDefault());
  canvas.addEventListener("touchstart", (event) => claimTouch(hand, event), active);
  canvas.addEventListener(
    "touchmove",
    (event) => hand.press?.points && event.cancelable && event.preventDefault(),
    active,
  );
  canvas.addEventListener("wheel", (event) => zoomByWheel(hand, event), active);
}

function pieceAt({ view, state, run }: Stage, point: Point): Movable | undefined {
  const { start, target, readonly, blocked } = state.settings;
  const under = squareAt(view, point);
  const holds = (square?: Square): boolean =>
    square !== undefined && (same(square, under) || gap(view.centre(square), point) < SMALLEST_PIECE / 2);
  const isOnPiece = holds(pieceSquare(run, start));
  if (state.activity) return isOnPiece && state.settings.activity === "play" ? "start" : undefined;
  if (readonly || state.painting) return undefined;
  if (isLive(state.settings) && under && blocked.has(under)) return "wall";
  return isOnPiece || holds(start) ? "start" : holds(target) ? "target" : undefined;
}

function begin(hand: Hand, event: PointerEvent): void {
  const { model, stage, pointers } = hand;
  const { settings, painting, activity } = model.state;
  const point = stage.pointOf(event);
  const square = squareAt(stage.view, point);
  const isEraser = event.button === BUTTON.eraser;
  const paints = !settings.readonly && (painting || event.shiftKey || event.button === BUTTON.right || isEraser);
  if (event.button !== BUTTON.main && !paints) return;
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, point);
  if (event.isTrusted) stage.canvas.setPointerCapture(event.pointerId);
  const pinched = pointers.size > 1;
  const press: Press = { began: point, time: event.timeStamp, moved: pinched, pinched };
  hand.press = press;
  if (pinched) {
    show(model, { dragged: undefined });
  } else if (paints && square) {
    // Nothing is painted yet: this may turn out to be a pinch, or the second half of a double click.
    press.stroke = beginStroke(model, square, point, isEraser);
  } else {
    press.piece = pieceAt(stage, point);
    const home = press.piece === "wall" ? square : press.piece && settings[press.piece];
    if (press.piece && home && isLive(settings)) press.carry = pickUp(model, press.piece, home);
    if (event.pointerType === "touch" && !activity) setTimeout(() => pointIfHeld(hand, press), HOLD_MS);
  }
}

function pointIfHeld({ model, stage, press }: Hand, held: Press): void {
  if (press !== held || held.moved) return;
  held.points = true;
  show(model, { pointed: squareAt(stage.view, held.began) });
}

function cursorAt(stage: Stage, point: Point): string {
  const { painting, settings, activity } = stage.state;
  if (painting) return "cell";
  if (pieceAt(stage, point)) return "grab";
  return settings.readonly && !activity ? "" : "pointer";
}

function hover({ model, stage }: Hand, point: Point): void {
  const pointed = squareAt(stage.view, point);
  stage.canvas.style.cursor = pointed ? cursorAt(stage, point) : "";
  if (pointed !== model.state.pointed && !same(pointed, model.state.pointed)) show(model, { pointed });
}

function move(hand: Hand, event: PointerEvent): void {
  const { model, stage, pointers, press } = hand;
  const point = stage.pointOf(event);
  const { view, camera } = stage;
  const previous = pointers.get(event.pointerId);
  if (!press || !previous) {
    hover(hand, point);
    return;
  }
  press.moved ||= gap(press.began, point) > CLICK_SLACK;
  const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
  pointers.set(event.pointerId, point);
  if (other) {
    camera.zoomAt(view, gap(point, other) / Math.max(1, gap(previous, other)), other);
  } else if (press.stroke) {
    const mayPinch = event.pointerType === "touch" && event.timeStamp - press.time < PINCH_MS;
    if (press.moved && !mayPinch) paintTo(model, view, press.stroke, point);
  } else if (press.carry && press.moved) {
    press.carry(view.nearest(point));
  } else if (press.piece && press.piece !== "wall" && press.moved) {
    show(model, { dragged: { piece: press.piece, square: view.nearest(point) } });
  } else if (press.points) {
    show(model, { pointed: squareAt(view, point) });
    return;
  } else if (press.moved) {
    camera.pan(view, [point[0] - previous[0], point[1] - previous[1]]);
  }
  show(model, { pointed: undefined });
}

function release(hand: Hand, event: PointerEvent): void {
  const { model, pointers, press } = hand;
  const { dragged } = model.state;
  if (!pointers.delete(event.pointerId) || pointers.size || !press) return;
  hand.press = undefined;
  show(model, { dragged: undefined });
  if (event.type === "pointerup" && !press.pinched) complete(hand, press, event, dragged);
}

function complete(
  { model, stage, isRepeat }: Hand,
  ended: Press,
  event: PointerEvent,
  dropped: State["dragged"],
): void {
  if (ended.carry && ended.moved) return;
  const point = stage.pointOf(event);
  const { view, camera, state } = stage;
  // A piece lands where it is drawn, however far past the edge the hand has gone.
  const square = dropped?.square ?? squareAt(view, point);
  // A drag that stays within one square is a click.
  const clicked = !ended.moved || (camera.zoom === 1 && same(square, squareAt(view, ended.began)));
  const isLocked = state.settings.readonly && !state.activity;
  if (clicked && !isLocked && isRepeat(event)) return;
  if (ended.stroke) {
    paintTo(model, view, ended.stroke, ended.moved ? point : ended.began, true);
  } else if ((clicked && isLocked) || (ended.points && !dropped)) {
    show(model, { pointed: square });
  } else if (square) {
    stage.cursor = square;
    if (clicked || (dropped && state.activity)) clickSquare(model, square);
    else if (dropped) place(model, dropped.piece, square);
  }
}

/** A finger scrolls the page unless it lands on a piece, paints, pinches, or pans a zoomed board. */
function claimTouch({ stage, press }: Hand, event: TouchEvent): void {
  const isOurs = press?.piece || stage.state.painting || stage.camera.zoom > 1 || event.touches.length > 1;
  if (isOurs && event.cancelable) event.preventDefault();
}

/** The wheel alone belongs to the page, until the board has been zoomed. A trackpad's pinch holds Ctrl. */
function zoomByWheel({ model, stage }: Hand, event: WheelEvent): void {
  if (!event.ctrlKey && !event.metaKey && stage.camera.zoom === 1) return;
  event.preventDefault();
  const point = stage.pointOf(event);
  const pixels = Math.max(-30, Math.min(30, event.deltaY * (event.deltaMode ? 16 : 1)));
  stage.camera.zoomAt(stage.view, 1.01 ** -pixels, point);
  model.host.changed();
}
