// The move graph over the board: a line for each move, and each square's number of moves.
import { pieceOf } from "../engine/piece.ts";
import { same } from "../engine/squares.ts";
import { Flag } from "../engine/step-source.ts";
import type { Square } from "../engine/types.ts";
import type { Point } from "./camera.ts";
import type { Scene } from "./scene.ts";
import { circle, head, line, toward } from "./shapes.ts";

/** The smallest squares, in pixels, that show the pointed square's moves, every move, and a number in each place. */
const FROM = { lit: 3, lines: 16, centred: 22, cornered: 36 };
/** While the search wants the frame for itself, the graph is drawn only if this few squares are in sight. */
const MOST_RACING = 200;
/** A line stops this share of a square short of each centre, which leaves the numbers clear. */
const CLEARANCE = 0.28;

export function drawGraph(scene: Scene): void {
  const { view, state, isFigure } = scene;
  if (!state.settings.panels.has("graph")) return;
  const isCrowded =
    state.session.player.pace > 1e6 && (view.box.width * view.box.height) / view.cell ** 2 > MOST_RACING;
  const vertices = view.cell >= FROM.lines && !isCrowded ? verticesInSight(scene) : [];
  drawEdges(scene, vertices);
  const pointed = isFigure ? undefined : (state.pointed ?? state.cursor);
  if (pointed && view.cell >= FROM.lit) lightEdges(scene, pointed);
  drawDegrees(scene, vertices);
}

interface Vertex {
  square: Square;
  moves: Square[];
}

function verticesInSight({ view, run, state }: Scene): Vertex[] {
  // A line can cross the view from as far outside it as a move reaches.
  const region = view.region(pieceOf(state.settings).reach);
  const moves = run.source.moves(region);
  return run.source
    .spots(region)
    .flatMap(({ square, flags }, index) => (flags & Flag.Blocked ? [] : [{ square, moves: moves[index] ?? [] }]));
}

/** Makes the test for a move that cannot be taken back. */
function oneWayTest({ state }: Scene): (move: Square) => boolean {
  const { moves, isReversible } = pieceOf(state.settings);
  return ([dx, dy]) => !isReversible && !moves.some((move) => same(move, [-dx, -dy]));
}

function edge({ view }: Scene, [x, y]: Square, [dx, dy]: Square, isArrow: boolean): string {
  const [from, to] = [view.centre([x, y]), view.centre([x + dx, y + dy])];
  const [tail, tip] = [toward(from, to, CLEARANCE * view.cell), toward(to, from, CLEARANCE * view.cell)];
  return line(tail, tip) + (isArrow ? head(tail, tip, view.cell * 0.14) : "");
}

const isBare = ({ run }: Scene): boolean => run.snapshot.position === 0;

function drawEdges(scene: Scene, vertices: Vertex[]): void {
  const { pen, view, palette } = scene;
  const isOneWay = oneWayTest(scene);
  // A line that leads both ways is drawn once, from its left or lower end.
  const isDrawn = ([dx, dy]: Square): boolean => (dx || dy) > 0 || isOneWay([dx, dy]);
  const lines = vertices.flatMap(({ square, moves }) =>
    moves.filter(isDrawn).map((move) => edge(scene, square, move, isOneWay(move))),
  );
  const [width, alpha] = isBare(scene) ? [view.cell / 50, 0.5] : [view.cell / 60, 0.36];
  pen.path(lines.join(""), { stroke: palette.ink, width: Math.max(0.6, width), alpha });
}

function lightEdges(scene: Scene, square: Square): void {
  const { pen, view, palette, run } = scene;
  const [moves = []] = run.source.moves({ corner: square, columns: 1, rows: 1 });
  const isOneWay = oneWayTest(scene);
  const ring = ([dx, dy]: Square): string => circle(view.centre([square[0] + dx, square[1] + dy]), view.cell * 0.29);
  const outline = moves.map((move) => edge(scene, square, move, isOneWay(move)) + ring(move)).join("");
  const width = Math.max(1.5, view.cell / 16);
  pen.path(outline, { stroke: palette.paper, width: width + 2 });
  pen.path(outline, { stroke: palette.accent, width });
}

/** The middle of a square belongs to a piece or to the search, so then the number moves to a corner. */
function drawDegrees(scene: Scene, vertices: Vertex[]): void {
  const { pen, view, palette, state } = scene;
  const { cell } = view;
  const badges = vertices.flatMap(({ square, moves }) => {
    const isCentred = isBare(scene) && !same(square, state.settings.start) && !same(square, state.settings.target);
    const [[x, y], shift] = [view.centre(square), isCentred ? 0 : cell * 0.335];
    const centre: Point = [x - shift, y - shift];
    const badge = { centre, radius: cell * (isCentred ? 0.27 : 0.135), label: `${moves.length}` };
    return cell >= FROM[isCentred ? "centred" : "cornered"] ? [badge] : [];
  });
  pen.path(badges.map(({ centre, radius }) => circle(centre, radius)).join(""), {
    fill: palette.paper,
    stroke: palette.muted,
    width: Math.max(0.75, cell / 70),
  });
  for (const { centre, radius, label } of badges)
    pen.text(label, centre, Math.round(radius + cell * 0.075), palette.ink);
}
