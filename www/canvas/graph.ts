// The move graph: a faint line for each move, one square's moves brought out, and each square's number of moves.
import { pieceOf } from "../engine/piece.ts";
import { same } from "../engine/squares.ts";
import { Flag } from "../engine/step-source.ts";
import type { Square } from "../engine/types.ts";
import type { Run } from "../model/playback/run.ts";
import type { State } from "../model/state.ts";
import type { Point } from "./camera.ts";
import { discFor, reachOf, write } from "./figures.ts";
import type { Scene } from "./scene.ts";
import { circle, head, line, toward } from "./shapes.ts";

/** The smallest squares, in pixels, that show the pointed square's moves, and any others. */
const FROM = { lit: 3, lines: 16 };
/** While the search wants the frame for itself, the graph is drawn only if this few squares are in sight. */
const MOST_RACING = 200;
/** Up to this many lines can each be followed by eye, so they are drawn more strongly. */
const FEW_LINES = 30;

/** The square whose moves are brought out: the one pointed at, or the one in hand, or the start, or the middle. */
export function focusOf(state: State, run: Run, pointed: Square | undefined): Square | undefined {
  const { start, width, height } = state.settings;
  const { latest } = run.snapshot;
  if (pointed || !latest) return pointed ?? start ?? [Math.ceil(width / 2), Math.ceil(height / 2)];
  // In a tour they would pass for lines of the tour.
  if (!run.running || run.isTour) return undefined;
  return latest.kind === "discover" || latest.kind === "improve" ? (latest.from ?? latest.square) : latest.square;
}

export function neighboursOf({ source }: Run, square: Square): Square[] {
  const [moves = []] = source.moves({ corner: square, columns: 1, rows: 1 });
  return moves.map(([dx, dy]) => [square[0] + dx, square[1] + dy]);
}

function verticesInSight({ view, run, state }: Scene): { square: Square; moves: Square[] }[] {
  const isCrowded =
    state.session.player.pace > 1e6 && (view.box.width * view.box.height) / view.cell ** 2 > MOST_RACING;
  if (!state.settings.panels.has("graph") || view.cell < FROM.lines || isCrowded) return [];
  // A line can cross the view from as far outside it as a move reaches.
  const region = view.region(pieceOf(state.settings).reach);
  const moves = run.source.moves(region);
  return run.source
    .spots(region)
    .flatMap(({ square, flags }, index) => (flags & Flag.Blocked ? [] : [{ square, moves: moves[index] ?? [] }]));
}

function isOneWay({ state }: Scene, [dx, dy]: Square): boolean {
  const { moves, isReversible } = pieceOf(state.settings);
  return !isReversible && !moves.some((move) => same(move, [-dx, -dy]));
}

/** It stops short of both centres, where the figures are. */
function edge(scene: Scene, square: Square, move: Square): string {
  const { view } = scene;
  const next: Square = [square[0] + move[0], square[1] + move[1]];
  const end = (at: Square, other: Square): Point =>
    toward(view.centre(at), view.centre(other), Math.max(view.cell * 0.25, reachOf(scene, at) + view.cell * 0.08));
  const [tail, tip] = [end(square, next), end(next, square)];
  return line(tail, tip) + (isOneWay(scene, move) ? head(tail, tip, view.cell * 0.14) : "");
}

/** These go under the search. */
export function drawEdges(scene: Scene): void {
  const { pen, view, palette } = scene;
  // A line that leads both ways is drawn once, from its left or lower end.
  const isDrawn = ([dx, dy]: Square): boolean => (dx || dy) > 0 || isOneWay(scene, [dx, dy]);
  const lines = verticesInSight(scene).flatMap(({ square, moves }) =>
    moves.filter(isDrawn).map((move) => edge(scene, square, move)),
  );
  const alpha = lines.length > FEW_LINES ? 0.15 : 0.5;
  pen.path(lines.join(""), { stroke: palette.ink, width: Math.max(0.6, view.cell / 60), alpha });
  if (lines.length) scene.signs.add("edge");
}

export function drawFocusAndDegrees(scene: Scene): void {
  const { pen, view, palette, state, run } = scene;
  if (!state.settings.panels.has("graph")) return;
  const pointed = scene.isFigure ? undefined : (state.pointed ?? state.cursor);
  const isLit = pointed ? view.cell >= FROM.lit : view.cell >= FROM.lines && scene.layer !== "costs";
  const focus = isLit ? focusOf(state, run, pointed) : undefined;
  const neighbours = focus ? neighboursOf(run, focus) : [];
  const lit = focus ? neighbours.map(([x, y]) => edge(scene, focus, [x - focus[0], y - focus[1]])).join("") : "";
  pen.path(lit, { stroke: palette.accent, width: Math.max(1.5, view.cell / 18) });
  if (scene.layer !== "degrees") return;

  const { radius, size } = discFor(view.cell * 0.9, 1);
  const discs = { plain: "", lit: "" };
  for (const { square, moves } of verticesInSight(scene)) {
    const isNear = same(square, focus) || neighbours.some((neighbour) => same(neighbour, square));
    const figure = { square, text: `${moves.length}`, size, colour: isNear ? palette.paper : palette.ink };
    if (write(scene, "degrees", figure)) discs[isNear ? "lit" : "plain"] += circle(view.centre(square), radius);
  }
  pen.path(discs.plain, { fill: palette.paper, stroke: palette.muted, width: Math.max(0.75, view.cell / 70) });
  pen.path(discs.lit, { fill: palette.accent });
  scene.signs.add(scene.figures.size ? "degree" : "unreadable");
}
