// One board's picture, back to front. Detail falls away as the squares shrink.
import { labelsOf } from "../engine/problem.ts";
import { notationOf, type Settings } from "../model/settings.ts";
import { drawAnnotations } from "./annotations.ts";
import { type Camera, Viewport } from "./camera.ts";
import { drawFigures, layerOf } from "./figures.ts";
import { drawFocusAndDegrees } from "./graph.ts";
import { drawFan } from "./move-fan.ts";
import { drawClues, drawMarks, drawPath, drawPieces } from "./overlays.ts";
import { isMaze } from "./placed-square.ts";
import type { Scene, Sources } from "./scene.ts";
import { rectangle } from "./shapes.ts";
import type { Sign } from "./signs.ts";
import { drawSquares } from "./squares.ts";
import { drawVerdict } from "./verdict.ts";

const digits = (count: number): number => `${count}`.length;

/** Fits the board on a surface, with room for coordinates to its left and below. */
export function viewportFor(
  settings: Settings,
  camera: Camera,
  width: number,
  height: number,
  labelSize: number,
  density: number,
): Viewport {
  const rowLabels = [1, settings.height].map((y) => labelsOf([1, y], settings, notationOf(settings)).row.length);
  const [left, edge] = [labelSize * (1 + 0.62 * Math.max(...rowLabels)), labelSize * 0.7];
  const room = {
    left,
    top: edge,
    width: Math.max(1, width - left - edge),
    height: Math.max(1, height - edge - labelSize * 1.9),
  };
  return new Viewport(settings.width, settings.height, room, camera, density);
}

/** Returns the signs that it drew. */
export function drawScene(sources: Sources): Set<Sign> {
  const { pen, view, state, run } = sources;
  const scene: Scene = { ...sources, layer: layerOf(state, run), figures: new Map(), signs: new Set() };
  // A board thinner than a pixel is still drawn a pixel thick.
  const box = { ...view.box, width: Math.max(view.box.width, 2), height: Math.max(view.box.height, 2) };
  pen.clipped(box, () => {
    drawSquares(scene);
    drawFocusAndDegrees(scene);
    drawVerdict(scene);
    drawPath(scene);
    if (!state.settings.hide.has("moves")) drawFan(scene);
    drawClues(scene);
    drawMarks(scene);
  });
  if (isMaze(scene)) drawOuterWall(scene);
  drawPieces(scene);
  pen.clipped(box, () => drawFigures(scene));
  drawAnnotations(scene);
  drawCoordinates(scene);
  return scene.signs;
}

function drawOuterWall({ pen, view: { box, cell }, palette }: Scene): void {
  const width = Math.min(4, Math.max(2, cell / 8));
  const outline = rectangle(box.left - width / 2, box.top - width / 2, box.width + width, box.height + width);
  pen.path(outline, { stroke: palette.blocked, width });
}

function drawCoordinates({ pen, view, palette, state, labelSize }: Scene): void {
  const { corner, columns, rows } = view.region();
  const { left, top, height } = view.box;
  const notation = notationOf(state.settings);
  const spacing = (room: number): number =>
    [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((gap) => gap * view.cell >= room) ?? 2000;
  // Ticks fall on round numbers, however the notation counts. Letters count from 1.
  const { column, row } = labelsOf([1, view.rows], state.settings, notation);
  const columnOf = (x: number): number => (column === "0" ? x - 1 : x);
  const rowOf = (y: number): number =>
    row === `${view.rows}` ? y : row === `${view.rows - 1}` ? y - 1 : Number(row) + view.rows - y;

  const across = spacing(labelSize * (0.6 + 0.75 * digits(view.columns)));
  for (let x = corner[0]; x < corner[0] + columns; x++) {
    const [centre] = view.centre([x, 1]);
    if (columnOf(x) % across > 0 || !view.covers([centre, top])) continue;
    const label = labelsOf([x, 1], state.settings, notation).column;
    pen.text(label, [centre, top + height + labelSize], labelSize, palette.muted);
  }
  const down = spacing(labelSize * 1.5);
  for (let y = corner[1]; y > corner[1] - rows; y--) {
    const [, centre] = view.centre([1, y]);
    if (rowOf(y) % down > 0 || !view.covers([left, centre])) continue;
    const label = labelsOf([1, y], state.settings, notation).row;
    pen.text(label, [left - labelSize * (0.55 + 0.31 * label.length), centre], labelSize, palette.muted);
  }
}
