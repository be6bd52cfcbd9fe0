// What a judged answer adds to the picture: a shorter path, and the wrong cells of a table.

import { isReadable, typeSize, write } from "./figures.ts";
import type { Scene } from "./scene.ts";
import { circle, polyline, tiles } from "./shapes.ts";

/** Past this, marking more cells only slows the picture. */
const MOST_MARKED_CELLS = 5000;

export function drawVerdict(scene: Scene): void {
  const { pen, view, palette, state, run } = scene;
  const { shortest, wrongCells = [] } = state.session.replay ?? {};
  if (run.running) return;
  const { cell } = view;
  const width = Math.max(2, cell / 16);

  const points = Array.from(shortest ?? [], (square) => view.centre(square));
  pen.path(polyline(points), { stroke: palette.accent, width, dash: width * 1.5 });
  pen.path(points.map((point) => circle(point, Math.max(2, cell * 0.1))).join(""), { fill: palette.accent });
  if (points.length) scene.signs.add("shortest");

  const inSight = wrongCells.filter(({ square }) => view.covers(view.centre(square))).slice(0, MOST_MARKED_CELLS);
  const frame = tiles(Math.max(3, cell * 0.9), cell * 0.1);
  for (const { square, got, expected } of inSight) {
    const [text, below] = [`${got ?? "–"}`, `≠${expected ?? "∞"}`];
    const size = typeSize(Math.max(text.length, below.length), cell * 0.76, cell * 0.36);
    const lines = isReadable(size)
      ? { text, below, size }
      : { text, size: typeSize(text.length, cell * 0.7, cell * 0.55) };
    const isWritten = write(scene, "search", { square, ...lines, colour: palette.fault });
    pen.path(
      frame(view.centre(square)),
      isWritten ? { fill: palette.paper, stroke: palette.fault, width } : { fill: palette.fault },
    );
  }
}
