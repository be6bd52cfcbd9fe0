// What is drawn over the squares: heat, the path, marks and pieces.
import { type Squares, same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Run } from "../model/playback/run.ts";
import type { Point } from "./camera.ts";
import { drawPiece } from "./pieces.ts";
import { typeSize } from "./placed-square.ts";
import type { Scene } from "./scene.ts";
import { between, circle, cross, line, polyline, rectangle, tiles } from "./shapes.ts";
import { NUMBERS_FROM } from "./squares.ts";

/** A longer path than this fills the board, and is clearer as coloured squares. */
const LONGEST_DRAWN_PATH = 6000;
/** Pieces are never smaller than this, so that they can be found and dragged on any board. */
export const SMALLEST_PIECE = 24;

export function drawPath(scene: Scene): void {
  const { pen, view, palette, state, run } = scene;
  const { status, depth, latest } = run.snapshot;
  const problem = state.settings;
  if (run.isTour) {
    const last = latest?.square ?? (problem.closed && status === "found" && depth ? run.source.path.at(-1) : undefined);
    if (problem.closed && status === "found" && last && problem.start && depth) {
      const [from, to] = [view.centre(last), view.centre(problem.start)];
      pen.path(line(between(from, to, 0.14), between(from, to, 0.86)), {
        stroke: palette.path,
        width: Math.max(1, view.cell / 16),
        dash: view.cell / 10,
      });
    }
    return;
  }
  if (Math.max(depth, latest?.value ?? 0) <= LONGEST_DRAWN_PATH)
    drawRoute(scene, run.source.path, palette.path, status === "found" ? 1 : 0.6);
  const pointed = scene.isFigure ? undefined : (state.pointed ?? state.cursor);
  if (!pointed || state.session.player.busy || state.activity) return;
  const { value } = run.source.spot(pointed);
  if (value > 0 && value <= LONGEST_DRAWN_PATH && !(status === "found" && same(pointed, problem.target))) {
    drawRoute(scene, run.source.pathTo(pointed), palette.ink, 0.5);
  }
}

function drawRoute({ pen, view, palette, state, run }: Scene, squares: Squares, colour: string, weight: number): void {
  const { cell } = view;
  const points = Array.from(squares, (square) => view.centre(square));
  const width = Math.max(3, cell / 10) * weight;
  pen.path(polyline(points), { stroke: palette.paper, width: width + Math.max(2, cell / 22) });
  pen.path(polyline(points), { stroke: colour, width });
  if (cell < NUMBERS_FROM) return;
  // A small square is mostly its own number, which the disc has to cover.
  const radius = Math.max(8, cell * (cell < 30 ? 0.43 : 0.29));
  // The piece stands on its square in place of a disc, except on paper, where it stands aside.
  const standing = state.settings.theme === "print" ? undefined : pieceSquare(run, state.settings.start);
  points.forEach((point, number) => {
    if (!view.covers(point, cell) || (number === 0 && same(squares.at(0), standing))) return;
    pen.path(circle(point, radius), { fill: colour, stroke: palette.paper, width: Math.max(1, cell / 44) });
    pen.text(`${number}`, point, typeSize(`${number}`, radius * 1.5, radius * 1.2), palette.paper);
  });
}

/** Rings and outlines for the square in hand, the pointer, the cursor, a hint and a fault. */
export function drawMarks({ pen, view, palette, state, run, isFigure, hop }: Scene): void {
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
    const back = latest.from
      ? line(between(from, view.centre(latest.from), 0.1), between(from, view.centre(latest.from), 0.85 * hop))
      : "";
    pen.path(back, { stroke: palette.fault, width, dash: width * 1.5 });
    if (run.isTour) pen.path(cross(from, side * 0.15), { stroke: palette.fault, width });
  } else if (!run.isTour && run.running && state.session.player.pace <= 64) {
    outline(latest?.kind === "discover" && latest.from ? latest.from : latest?.square, palette.accent);
  }
  const fault = state.activity?.mistake ?? (status === "none" ? state.session.replay?.fault : undefined);
  outline(fault, palette.fault);
  if (fault) pen.path(cross(view.centre(fault), side * 0.26), { stroke: palette.fault, width: width * 1.4 });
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

export function drawPieces(scene: Scene): void {
  const { pen, view, palette, state, run, hop } = scene;
  const { latest, status, depth } = run.snapshot;
  const { dragged } = state;
  const { start, target } = state.settings;
  const side = Math.max(view.cell, SMALLEST_PIECE);
  const ring = (square: Square | undefined, radius: number, ticks: boolean): void => {
    if (!square || !view.covers(view.centre(square))) return;
    const [x, y] = view.centre(square);
    const [inner, outer] = [side * (radius - 0.07), side * (radius + 0.09)];
    const tick = (dx: number, dy: number): string =>
      line([x + dx * inner, y + dy * inner], [x + dx * outer, y + dy * outer]);
    const shape = circle([x, y], side * radius) + (ticks ? tick(1, 0) + tick(-1, 0) + tick(0, 1) + tick(0, -1) : "");
    pen.path(shape, { stroke: palette.paper, width: side / 18 + 2 });
    pen.path(shape, { stroke: ticks ? palette.path : palette.ink, width: side / 18 });
  };
  const goal = dragged?.piece === "target" ? dragged.square : target;
  // A small square's number fills it, so then the ring goes round the outside.
  const isFilled = goal && view.cell >= NUMBERS_FROM && view.cell < 30 && run.source.spot(goal).value >= 0;
  ring(goal, isFilled ? 0.54 : 0.37, true);

  // A finished tour is all numbers, with the knight out of the way.
  const finished = run.isTour && status === "found" && view.cell >= NUMBERS_FROM;
  const standing = pieceSquare(run, start) ?? (depth ? run.source.path.at(-1) : undefined);
  if (finished || !same(standing, start)) ring(start, view.cell < 36 ? 0.44 : 0.36, false);

  let at = standing && !finished ? view.centre(standing) : undefined;
  if (hop < 1 && latest?.square && latest.from && !latest.block) {
    const [from, to] = latest.kind === "backtrack" ? [latest.square, latest.from] : [latest.from, latest.square];
    const [x, y] = between(view.centre(from), view.centre(to), hop);
    const flying: Point = [x, y - Math.sin(Math.PI * hop) * view.cell * 0.3];
    // In a path search the piece stays at the start, and a small copy tries each move.
    if (latest.kind === "place" || (latest.kind === "backtrack" && run.isTour)) at = flying;
    else if (latest.kind === "discover") drawPiece(scene, flying, side * 0.6, 0.8);
  }
  if (dragged?.piece === "start") at = view.centre(dragged.square);
  if (!at) return;
  // On paper nobody can step back to see the number under the piece, so it stands aside.
  const isNumbered = standing && view.cell >= NUMBERS_FROM && run.source.spot(standing).value >= 0;
  const standsAside = state.settings.theme === "print" && isNumbered && !state.settings.hide.has("numbers");
  if (standsAside) drawPiece(scene, [at[0] - side * 0.3, at[1] + side * 0.27], side * 0.5, 1);
  // The top of the square holds its cost.
  else if (state.startCosts) drawPiece(scene, [at[0], at[1] + side * 0.1], side * 0.78, 1);
  else drawPiece(scene, at, side, 1);
}
