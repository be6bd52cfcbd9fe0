// The cost of each start, on its own square: a shade, a power of ten, and a star on the cheapest.
import { same } from "../engine/squares.ts";
import { costedRun, exponentOf, type SquareCost } from "../model/forecast/start-costs.ts";
import type { Point } from "./camera.ts";
import type { Scene } from "./scene.ts";
import { line, polyline, rectangle, tiles } from "./shapes.ts";

/** The opacity of the dearest start's shade. Text in the colour of ink can still be read on it. */
const DARKEST = 0.5;

/** The smallest square with room for a figure in its corner. */
const CORNERS_FROM = 40;

function costsIn({ state, run }: Scene): SquareCost[] {
  return run === costedRun(state.settings, state.session) ? (state.startCosts?.known ?? []) : [];
}

/** The shades go under the search. */
export function drawCostShades(scene: Scene): void {
  const { pen, view, palette } = scene;
  const { cell } = view;
  const costs = costsIn(scene);
  const exponents = costs.flatMap(({ cost }) => exponentOf(cost) ?? []);
  const [least, most] = [Math.min(...exponents), Math.max(...exponents)];
  for (const { square, cost } of costs) {
    const [x, y] = view.centre(square);
    const outline = rectangle(x - cell / 2, y - cell / 2, cell, cell);
    const alpha = 0.04 + (DARKEST * ((exponentOf(cost) ?? least) - least)) / (most - least || 1);
    pen.path(outline, { fill: palette.paper });
    pen.path(outline, { fill: palette.heat, alpha });
    pen.path(outline, { stroke: palette.paper, width: Math.max(1, cell / 40) });
  }
}

function star([x, y]: Point, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, index): Point => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? radius * 0.45 : radius];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return `${polyline(corners)}z`;
}

/** The middle of a square belongs to the search once that has begun, so then the figures move to a corner. */
export function drawCostLabels(scene: Scene): void {
  const { pen, view, palette, state, run } = scene;
  const { cell } = view;
  const costs = costsIn(scene);
  for (const { square, cost } of costs) {
    const isCovered = same(square, state.settings.start) || run.source.spot(square).value >= 0;
    const isCentred = !isCovered && (run.snapshot.position === 0 || cell < CORNERS_FROM);
    if (!isCentred && cell < CORNERS_FROM) continue;
    const [size, [centreX, centreY]] = [cell * (isCentred ? 0.32 : 0.19), view.centre(square)];
    const exponent = `${exponentOf(cost) ?? "?"}`;
    const [baseWidth, exponentWidth] = [1.36 * size, 0.56 * size * exponent.length];
    const left = isCentred ? centreX - (baseWidth + exponentWidth) / 2 : centreX - cell * 0.47;
    const y = isCentred ? centreY + size * 0.2 : centreY - cell * 0.32;
    pen.text("10", [left + baseWidth / 2, y], size, palette.ink);
    pen.text(exponent, [left + baseWidth + exponentWidth / 2, y - size * 0.42], size * 0.8, palette.ink);
    if (cost.status !== "none") continue;
    const strike = line([left, y + size * 0.3], [left + baseWidth + exponentWidth, y - size * 0.7]);
    pen.path(strike, { stroke: palette.fault, width: Math.max(1, size / 9) });
  }
  const cheapest = costs.length ? state.startCosts?.cheapest : undefined;
  if (!cheapest) return;
  const [[x, y], width] = [view.centre(cheapest.square), Math.max(2, cell / 18)];
  pen.path(tiles(cell - width, cell * 0.06)([x, y]), { stroke: palette.ink, width });
  pen.path(star([x + cell * 0.3, y + cell * 0.31], cell * 0.16), { fill: palette.ink });
}
