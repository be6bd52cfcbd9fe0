// The rule for figures: a board shows one layer of them, a square holds one, and none is too small to read.
// They are gathered while the picture is drawn, and written last, so that nothing is drawn over them.
import { keyOf } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { costedRun } from "../model/forecast/start-costs.ts";
import type { Run } from "../model/playback/run.ts";
import type { Settings } from "../model/settings.ts";
import type { State } from "../model/state.ts";
import type { Figure, Layer, Scene } from "./scene.ts";
import { circle, cross } from "./shapes.ts";

/** In pixels: the smallest type that is drawn, and the size that type keeps while its square has room. */
const SMALLEST_TYPE = 10;
export const EASY_TYPE = 12;
/** A digit's width, in ems. */
const DIGIT = 0.68;

/** Whether a panel is open that refers to the search's own numbers. */
export const followsSearch = ({ panels }: Settings): boolean =>
  panels.has("code") || panels.has("structure") || panels.has("tree");

/** The costs come first, unless a panel is following a search that has begun. The graph's counts come last. */
export function layerOf({ settings, session, startCosts }: State, run: Run): Layer {
  const hasBegun = run.snapshot.position > 0;
  if (startCosts && run === costedRun(settings, session) && !(hasBegun && followsSearch(settings))) return "costs";
  return settings.panels.has("graph") && !hasBegun ? "degrees" : "search";
}

/** The largest type, up to `most`, in which this many characters fit across `room`. */
export const typeSize = (characters: number, room: number, most: number): number =>
  Math.round(Math.min(most, room / (DIGIT * characters)));

export const isReadable = (size: number): boolean => size >= SMALLEST_TYPE;

/** A disc for numbers of this many digits, and the size of their type, which is `share` of a roomy square. */
export function discFor(cell: number, digits: number, share = 0.31): { radius: number; size: number } {
  const ems = Math.max(0.88, 0.26 + 0.29 * digits);
  const size = Math.round(Math.min(Math.max(cell * share, EASY_TYPE), (cell * 0.47) / ems));
  return { radius: size * ems, size };
}

export const erase = ({ figures }: Scene, square: Square): boolean => figures.delete(keyOf(square));

/** Gives a square this figure in place of any other, and returns whether it will be drawn. */
export function write(scene: Scene, layer: Layer, figure: Figure): boolean {
  if (layer !== scene.layer) return false;
  erase(scene, figure.square);
  if (isReadable(figure.size)) scene.figures.set(keyOf(figure.square), figure);
  else scene.signs.add("unreadable");
  return isReadable(figure.size);
}

/** A ring round a move's turn or score, or round a cross if there is no text. It is lighter than the search's numbers. */
export function writeBadge(scene: Scene, square: Square, text: string, colour: string): boolean {
  const { pen, view, palette } = scene;
  const { radius, size } = discFor(view.cell, text.length, 0.2);
  if (!write(scene, "search", { square, text, size, colour })) return false;
  const centre = view.centre(square);
  const outline = circle(centre, radius) + (text ? "" : cross(centre, radius * 0.38));
  pen.path(outline, { fill: palette.paper, stroke: colour, width: Math.max(1, view.cell / 50) });
  return true;
}

/** How far a square's figure reaches from its centre. */
export function reachOf({ figures }: Scene, square: Square): number {
  const { text = "", size = 0, below = "", exponent = "" } = figures.get(keyOf(square)) ?? {};
  return Math.hypot(Math.max(text.length + exponent.length, below.length) * DIGIT, below ? 1.7 : 0.7) * (size / 2);
}

export function drawFigures({ pen, view, figures }: Scene): void {
  for (const { square, text, size, colour, below, exponent } of figures.values()) {
    const [x, y] = view.centre(square);
    if (below) {
      pen.text(text, [x, y - size * 0.46], size, colour);
      pen.text(below, [x, y + size * 0.46], size, colour);
    } else if (exponent) {
      pen.text(text, [x - (exponent.length * DIGIT * size) / 2, y], size, colour);
      pen.text(exponent, [x + (text.length * DIGIT * size) / 2, y - size * 0.45], size, colour);
    } else if (text) pen.text(text, [x, y], size, colour);
  }
}
