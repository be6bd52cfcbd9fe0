// The cost of each start, on its own square: a shade, a power of ten, and a star on the cheapest.
import { exponentOf } from "../model/forecast/start-costs.ts";
import type { Point } from "./camera.ts";
import { EASY_TYPE, isReadable, typeSize, write } from "./figures.ts";
import type { Spot } from "./placed-square.ts";
import type { Scene } from "./scene.ts";
import { circle, cross, polyline, tiles } from "./shapes.ts";

/** The opacity of the dearest start's shade. Text in the colour of ink can still be read on it. */
const DARKEST = 0.5;

export function drawCosts(scene: Scene, spots: Spot[]): void {
  const { pen, view, palette, state, signs } = scene;
  const { cell } = view;
  const costs = state.startCosts?.known ?? [];
  const exponents = costs.flatMap(({ cost }) => exponentOf(cost) ?? []);
  const [least, most] = [Math.min(...exponents), Math.max(0, ...exponents)];
  // A square with no room for the power shows its exponent alone.
  const powerSize = typeSize(`10${most}`.length, cell * 0.88, Math.max(cell * 0.27, EASY_TYPE));
  const isPower = isReadable(powerSize);
  const size = isPower ? powerSize : typeSize(`${most}`.length, cell * 0.7, cell * 0.45);
  const corner = ([x, y]: Point): Point => [x + cell * 0.32, y + cell * 0.32];
  for (const { square, cost } of costs) {
    const outline = tiles(cell, 0)(view.centre(square));
    const alpha = 0.04 + (DARKEST * ((exponentOf(cost) ?? least) - least)) / (most - least || 1);
    pen.path(outline, { fill: palette.paper });
    pen.path(outline, { fill: palette.heat, alpha });
    pen.path(outline, { stroke: palette.paper, width: Math.max(1, cell / 40) });
    const exponent = `${exponentOf(cost) ?? "?"}`;
    const words = isPower ? { text: "10", exponent } : { text: exponent };
    if (write(scene, "costs", { square, ...words, size, colour: palette.ink }) && !isPower) signs.add("exponent");
    if (cost.status !== "none") continue;
    pen.path(cross(corner(view.centre(square)), cell * 0.08), {
      stroke: palette.fault,
      width: Math.max(1.5, cell / 28),
    });
    signs.add("no-tour");
  }
  const visited = spots.filter(({ value }) => value > 0);
  const dot = ({ centre: [x, y] }: Spot): string => circle([x - cell * 0.32, y - cell * 0.32], cell * 0.08);
  pen.path(visited.map(dot).join(""), { fill: palette.accent });
  if (visited.length) signs.add("visited");
  const cheapest = state.startCosts?.cheapest;
  if (!cheapest) return;
  const [centre, width] = [view.centre(cheapest.square), Math.max(2, cell / 24)];
  pen.path(tiles(cell - width, cell * 0.06)(centre), { stroke: palette.ink, width });
  pen.path(star(corner(centre), cell * 0.13), { fill: palette.ink });
}

function star([x, y]: Point, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, index): Point => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? radius * 0.45 : radius];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return `${polyline(corners)}z`;
}
