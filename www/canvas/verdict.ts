// What a judged answer adds to the picture: a shorter path, and the wrong cells of a table.

import { typeSize } from "./placed-square.ts";
import type { Scene } from "./scene.ts";
import { circle, polyline, tiles } from "./shapes.ts";
import { NUMBERS_FROM } from "./squares.ts";

/** Past this, marking more cells only slows the picture. */
const MOST_MARKED_CELLS = 5000;

export function drawVerdict({ pen, view, palette, state, run }: Scene): void {
  const { shortest, wrongCells = [] } = state.session.replay ?? {};
  if (run.running) return;
  const { cell } = view;
  const width = Math.max(2, cell / 16);

  const points = Array.from(shortest ?? [], (square) => view.centre(square));
  pen.path(polyline(points), { stroke: palette.accent, width, dash: width * 1.5 });
  pen.path(points.map((point) => circle(point, Math.max(2, cell * 0.1))).join(""), { fill: palette.accent });

  const inSight = wrongCells.filter(({ square }) => view.covers(view.centre(square))).slice(0, MOST_MARKED_CELLS);
  const frame = tiles(Math.max(3, cell * 0.9), cell * 0.1);
  const outline = inSight.map(({ square }) => frame(view.centre(square))).join("");
  const isNumbered = cell >= NUMBERS_FROM;
  pen.path(outline, isNumbered ? { fill: palette.paper, stroke: palette.fault, width } : { fill: palette.fault });
  for (const { square, got, expected } of isNumbered ? inSight : []) {
    const [[x, y], given, right] = [view.centre(square), `${got ?? "–"}`, `≠ ${expected ?? "∞"}`];
    pen.text(given, [x, y - cell * 0.13], typeSize(given, cell * 0.6, cell * 0.4), palette.fault);
    pen.text(right, [x, y + cell * 0.24], typeSize(right, cell * 0.7, cell * 0.24), palette.ink);
  }
}
