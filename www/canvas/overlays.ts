// What is drawn over the squares: the path, marks and pieces.
import { type Squares, same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Run } from "../model/playback/run.ts";
import type { Point } from "./camera.ts";
import { discFor, erase, isReadable, reachOf, write, writeBadge } from "./figures.ts";
import { drawPiece } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { between, circle, cross, line, polyline, rectangle, tiles } from "./shapes.ts";

/** A longer path than this fills the board, and is clearer as coloured squares. */
const LONGEST_DRAWN_PATH = 6000;
/** Pieces are never smaller than this, so that they can be found and dragged on any board. */
export const SMALLEST_PIECE = 24;

export function drawPath(scene: Scene): void {
  const { pen, view, palette, state, run } = scene;
  const { status, depth, latest } = run.snapshot;
  const problem = state.settings;
  if (run.isTour) {
    const last = problem.closed && status === "found" && depth && (latest?.square ?? run.source.path.at(-1));
    if (!last || !problem.start || scene.layer !== "search") return;
    const [from, to] = [view.centre(last), view.centre(problem.start)];
    const ink = { stroke: palette.path, width: Math.max(1, view.cell / 16), dash: view.cell / 10 };
    pen.path(line(between(from, to, 0.19), between(from, to, 0.81)), ink);
    return;
  }
  const isTooLong = Math.max(depth, latest?.value ?? 0) > LONGEST_DRAWN_PATH;
  if (!isTooLong) drawRoute(scene, run.source.path, palette.path, status === "found" ? 1 : 0.6);
  if (isTooLong ? depth || status === "found" : run.source.path.length > 1)
    scene.signs.add(isTooLong ? "too-long" : "path");
  const pointed = scene.isFigure ? undefined : (state.pointed ?? state.cursor);
  if (!pointed || state.session.player.busy || state.activity) return;
  const { value } = run.source.spot(pointed);
  if (value > 0 && value <= LONGEST_DRAWN_PATH && !(status === "found" && same(pointed, problem.target))) {
    drawRoute(scene, run.source.pathTo(pointed), palette.ink, 0.5);
  }
}

function drawRoute(scene: Scene, squares: Squares, colour: string, weight: number): void {
  const { pen, view, palette, state, run } = scene;
  const { cell } = view;
  const points = Array.from(squares, (square) => view.centre(square));
  const width = Math.max(3, cell / 10) * weight;
  pen.path(polyline(points), { stroke: palette.paper, width: width + Math.max(2, cell / 22) });
  pen.path(polyline(points), { stroke: colour, width });
  const { radius, size } = discFor(cell, `${squares.length - 1}`.length);
  if (!isReadable(size) && !scene.figures.size) return;
  for (const [number, square] of [...squares].entries()) {
    const point = view.centre(square);
    if (!view.covers(point, cell)) continue;
    erase(scene, square);
    // The piece stands on its square in place of a disc, except on paper.
    if (state.settings.theme !== "print" && same(square, pieceSquare(run, state.settings.start))) continue;
    if (isReadable(size))
      pen.path(circle(point, radius), { fill: colour, stroke: palette.paper, width: Math.max(1, cell / 44) });
    if (!state.settings.hide.has("numbers"))
      write(scene, "search", { square, text: `${number}`, size, colour: palette.paper });
  }
}

export function drawClues(scene: Scene): void {
  const { view, palette, state } = scene;
  for (const { square, number } of state.activity?.clues ?? [])
    if (view.covers(view.centre(square)))
      writeBadge(scene, square, `${number ?? ""}`, number ? palette.accent : palette.fault);
}

/** Rings and outlines for the square in hand, the pointer, the cursor, a hint and a fault. */
export function drawMarks({ pen, view, palette, state, run, isFigure, hop, layer }: Scene): void {
  const { latest, status } = run.snapshot;
  const side = Math.max(view.cell, 8);
  const width = Math.max(2, side / 18);
  const outline = (square: Square | undefined, stroke: string, dash?: number): void => {
    const shape = square ? tiles(side - width, side * 0.1)(view.centre(square)) : "";
    pen.path(shape, { stroke: palette.paper, width: width + 2 });
    pen.path(shape, { stroke, width, dash });
  };
  if (latest?.block && latest.square) {
    const [[x, y], [across, up]] = [view.centre(latest.square), latest.block];
    pen.path(rectangle(x - view.cell / 2, y + view.cell / 2, across * view.cell, -up * view.cell), {
      stroke: palette.ink,
      width: 2,
      dash: 5,
    });
    if (latest.from) pen.path(circle(view.centre(latest.from), view.cell * 1.6), { stroke: palette.path, width: 3 });
  } else if (latest?.kind === "backtrack" && latest.square && state.session.player.pace <= 64) {
    const from = view.centre(latest.square);
    const to = latest.from && layer === "search" && view.centre(latest.from);
    const back = to ? line(between(from, to, 0.1), between(from, to, 0.85 * hop)) : "";
    pen.path(back, { stroke: palette.fault, width, dash: width * 1.5 });
    if (run.isTour && layer === "search") pen.path(cross(from, side * 0.15), { stroke: palette.fault, width });
  } else if (!run.isTour && run.running && state.session.player.pace <= 64) {
    outline(latest?.kind === "discover" && latest.from ? latest.from : latest?.square, palette.accent);
  }
  const fault = state.activity?.mistake ?? (status === "none" ? state.session.replay?.fault : undefined);
  outline(fault, palette.fault);
  if (fault) {
    // The cross keeps to a corner, clear of the square's figure.
    const [x, y] = view.centre(fault);
    const [corner, radius]: [Point, number] = [[x + side * 0.33, y - side * 0.33], side * 0.16];
    pen.path(circle(corner, radius), { fill: palette.fault });
    pen.path(cross(corner, radius * 0.4), { stroke: palette.paper, width: width * 0.7 });
  }
  outline(state.activity?.hint, palette.path, width * 2);
  if (isFigure) return;
  if (state.pointed)
    pen.path(tiles(side - 2, side * 0.1)(view.centre(state.pointed)), { stroke: palette.ink, width: 2, alpha: 0.6 });
  outline(state.cursor, palette.ink, width * 2);
}

/** Where the piece stands: on the end of a tour or of given moves, and otherwise on the start. */
export function pieceSquare(
  { snapshot: { latest, depth }, isTour, teaching }: Run,
  start?: Square,
): Square | undefined {
  if (!latest || !depth || !(isTour || teaching.movesPiece)) return start;
  return latest.kind === "backtrack" ? latest.from : latest.square;
}

/** A ring goes round its square's figure. The target's has four ticks. */
function drawRing(scene: Scene, square: Square | undefined, isTarget: boolean): void {
  const { pen, view, palette } = scene;
  if (!square || !view.covers(view.centre(square))) return;
  const [[x, y], side] = [view.centre(square), Math.max(view.cell, SMALLEST_PIECE)];
  const radius = Math.max(side * 0.37, Math.min(side * 0.56, reachOf(scene, square) + side * 0.14));
  const [inner, outer] = [radius - side * 0.06, radius + side * 0.09];
  const tick = (dx: number, dy: number): string =>
    line([x + dx * inner, y + dy * inner], [x + dx * outer, y + dy * outer]);
  const shape = circle([x, y], radius) + (isTarget ? tick(1, 0) + tick(-1, 0) + tick(0, 1) + tick(0, -1) : "");
  pen.path(shape, { stroke: palette.paper, width: side / 18 + 2 });
  pen.path(shape, { stroke: isTarget ? palette.path : palette.ink, width: side / 18 });
  if (isTarget) scene.signs.add("target");
}

export function drawPieces(scene: Scene): void {
  const { view, state, run, hop, figures, layer } = scene;
  const { latest, status, depth } = run.snapshot;
  const { dragged } = state;
  const { start, target, theme } = state.settings;
  const side = Math.max(view.cell, SMALLEST_PIECE);
  drawRing(scene, dragged?.piece === "target" ? dragged.square : target, true);

  // A finished tour is all numbers, with the knight out of the way.
  const finished = run.isTour && status === "found" && figures.size > 0;
  const standing = pieceSquare(run, start) ?? (depth ? run.source.path.at(-1) : undefined);
  if (finished || !same(standing, start)) drawRing(scene, start, false);

  let at = standing && !finished ? view.centre(standing) : undefined;
  if (hop < 1 && latest?.square && latest.from && !latest.block) {
    const [from, to] = latest.kind === "backtrack" ? [latest.square, latest.from] : [latest.from, latest.square];
    const [x, y] = between(view.centre(from), view.centre(to), hop);
    const flying: Point = [x, y - Math.sin(Math.PI * hop) * view.cell * 0.3];
    // In a path search the piece stays at the start, and a small copy tries each move.
    if (latest.kind === "place" || (latest.kind === "backtrack" && run.isTour)) at = flying;
    else if (latest.kind === "discover") drawPiece(scene, flying, side * 0.6, 0.8);
  }
  const held = dragged?.piece === "start" ? dragged.square : undefined;
  if (held) at = view.centre(held);
  const square = held ?? standing;
  if (!at || !square) return;
  scene.signs.add("piece");
  // The piece takes the place of its square's figure, unless nobody could step back to see that: then it stands aside.
  if (reachOf(scene, square) && (layer === "costs" || theme === "print"))
    drawPiece(scene, [at[0] - side * 0.32, at[1] + side * 0.31], side * 0.4, 1);
  else {
    erase(scene, square);
    drawPiece(scene, at, side, 1);
  }
}
