// Outlines, as SVG path data.
import type { Point } from "./camera.ts";

/** In a box 100 across, centred on the origin. The site's icon is made from it too. */
export const KNIGHT = {
  body: "M-27 42h57v-6q0-5-5-6c5-17 5-33-3-46C17-25 9-30 1-32l-3-11-7 9-8-7v12c-5 4-8 9-10 14L-37 3q-2 4 1 7l5 4q4 2 7-1l5-5c6 0 12-3 16-8 0 12-16 16-18 30q-6 1-6 6z",
  lines: "M-21 30H25M6-22c10 7 14 20 11 38",
  dots: "M-15-16h.1",
};

const round = (length: number): number => Math.round(length * 10) / 10;

const moveTo = (x: number, y: number): string => `M${round(x)} ${round(y)}`;

export const polyline = (points: Point[]): string =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${round(x)} ${round(y)}`).join("");

export const line = ([x, y]: Point, [toX, toY]: Point): string => `${moveTo(x, y)}L${round(toX)} ${round(toY)}`;

export const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

/** The point this far from `from`, on the way to `to`. */
export const toward = (from: Point, to: Point, length: number): Point =>
  between(from, to, length / Math.hypot(to[0] - from[0], to[1] - from[1]));

export const rectangle = (left: number, top: number, width: number, height: number): string =>
  `M${left} ${top}h${width}v${height}h${-width}z`;

/** Makes boxes of one size with rounded corners; the outline after the first point is the same for all. */
export function tiles(width: number, radius: number, height = width): (centre: Point) => string {
  const [r, across, down] = [round(radius), round(width - 2 * radius), round(height - 2 * radius)];
  const corner = (dx: number, dy: number): string => (r ? `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}` : "");
  const tail = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
  return ([x, y]) => moveTo(x - across / 2, y - height / 2) + tail;
}

export const circle = (centre: Point, radius: number): string => tiles(2 * radius, radius)(centre);

export const cross = ([x, y]: Point, reach: number): string =>
  line([x - reach, y - reach], [x + reach, y + reach]) + line([x + reach, y - reach], [x - reach, y + reach]);

function barbs(from: Point, tip: Point, size: number): Point[] {
  const angle = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
  const barb = (turn: number): Point => [
    tip[0] - size * Math.cos(angle + turn),
    tip[1] - size * Math.sin(angle + turn),
  ];
  return [barb(0.55), tip, barb(-0.55)];
}

/** An arrow's head at `tip`, pointing away from `from`. */
export const head = (from: Point, tip: Point, size: number): string => polyline(barbs(from, tip, size));

/** The same, but solid, with a notch at the back. */
export const dart = (from: Point, tip: Point, size: number): string =>
  `${polyline([...barbs(from, tip, size), toward(tip, from, size * 0.62)])}z`;

/** Outlines gathered by colour, so that each colour is drawn once. */
export class Batch extends Map<string, string> {
  add(colour: string, outline: string): void {
    this.set(colour, (this.get(colour) ?? "") + outline);
  }
}
