// A path search on the board: each square's distance, an arrow to its parent, and an outline while it waits.
import { Flag } from "../engine/step-source.ts";
import type { Point } from "./camera.ts";
import { EASY_TYPE, typeSize, write } from "./figures.ts";
import { type Shade, shade } from "./palette.ts";
import { isMaze, linksOf, type Spot } from "./placed-square.ts";
import type { Scene } from "./scene.ts";
import { Batch, circle, dart, line, tiles, toward } from "./shapes.ts";

/** The smallest square, in pixels, whose arrow shows which way it points. */
const ARROWS_FROM = 36;

const shadeOf = ({ palette, run }: Scene, { value, flags }: Spot): Shade =>
  shade(palette.ramps[flags & Flag.Far ? "far" : "near"], value, run.snapshot.scale);

export function drawDistances(scene: Scene, spots: Spot[], detailed: boolean): void {
  const { pen, palette, state } = scene;
  const { cell } = scene.view;
  // Among all the shortest paths, the squares that are on none would only be in the way.
  const shortest = spots.filter(({ flags }) => flags & Flag.Shortest);
  const ways = shortest.flatMap((spot) => linksOf(spot, cell).map((parent) => line(spot.centre, parent)));
  pen.path(ways.join(""), {
    stroke: detailed ? palette.path : palette.ink,
    width: Math.max(0.5, cell / 36),
    alpha: 0.7,
  });
  const seen = !detailed ? [] : shortest.length ? shortest : spots.filter(({ flags }) => flags & Flag.Seen);
  drawShades(scene, seen);
  if (!detailed || !shortest.length) drawFrontier(scene, spots, detailed);
  const leavesRoom = state.settings.hide.has("numbers") || writeDistances(scene, seen);
  if (leavesRoom && cell >= ARROWS_FROM && !shortest.length && !state.settings.hide.has("parents"))
    drawParents(scene, seen);
}

function drawShades(scene: Scene, seen: Spot[]): void {
  const { cell } = scene.view;
  // In a maze the squares run together. The target's side is round, so that the sides differ by more than colour.
  const [near, far] = [
    isMaze(scene) ? tiles(cell, 0) : tiles(cell * 0.92, cell * 0.12),
    tiles(cell * 0.92, cell * 0.46),
  ];
  const onShortest = (centre: Point): string => circle(centre, Math.min(cell * 0.46, Math.max(cell * 0.3, EASY_TYPE)));
  const fills = new Batch();
  for (const spot of seen) {
    const outline = spot.flags & Flag.Shortest ? onShortest : spot.flags & Flag.Far ? far : near;
    fills.add(shadeOf(scene, spot).fill, outline(spot.centre));
    scene.signs.add(spot.flags & Flag.Far ? "far" : "near");
  }
  for (const [fill, outline] of fills) scene.pen.path(outline, { fill });
}

function drawFrontier({ pen, view: { cell }, palette, signs }: Scene, spots: Spot[], detailed: boolean): void {
  const width = Math.max(detailed ? 1.5 : 1, cell / 24);
  const [near, far] = [tiles(cell * 0.92, cell * 0.12), tiles(cell * 0.92, cell * 0.46)];
  const waiting = spots.filter(({ flags }) => flags & Flag.Frontier);
  const outlines = waiting.map(({ centre, flags }) => (flags & Flag.Far ? far : near)(centre));
  pen.path(outlines.join(""), { stroke: palette.frontier, width });
  if (waiting.length) signs.add("frontier");
}

/** All get one size of type. A square that is short of room gives up its arrow, and then sets g over h. */
function writeDistances(scene: Scene, seen: Spot[]): boolean {
  const { run, signs } = scene;
  const { cell } = scene.view;
  const hasSums = run.teaching.can("estimate");
  const labels = seen.map((spot) => ({
    spot,
    g: `${spot.value}`,
    h: hasSums ? `+${run.source.estimate(spot.square)}` : "",
  }));
  const longest = labels.reduce((most, { g, h }) => Math.max(most, g.length + h.length), 1);
  const longestPart = labels.reduce((most, { g, h }) => Math.max(most, g.length, h.length), 1);
  const most = Math.min(Math.max(cell * 0.36, EASY_TYPE + 1), cell * 0.58);
  const [withArrow, alone] = [typeSize(longest, cell * 0.54, most), typeSize(longest, cell * 0.87, most)];
  const stacked = hasSums ? typeSize(longestPart, cell * 0.87, Math.min(most, cell * 0.43)) : 0;
  const leavesRoom = withArrow >= EASY_TYPE;
  const isStacked = alone < EASY_TYPE && stacked > alone;
  const size = leavesRoom ? withArrow : isStacked ? stacked : alone;
  for (const { spot, g, h } of labels) {
    // In the smallest type neighbours' sums run together, so then only the squares that wait keep their h.
    const keepsH = size >= EASY_TYPE - 1 || spot.flags & Flag.Frontier;
    const lines = isStacked ? { text: g, below: keepsH ? h : "" } : { text: g + h };
    if (write(scene, "search", { square: spot.square, ...lines, size, colour: shadeOf(scene, spot).text }) && hasSums)
      signs.add("sum");
  }
  return leavesRoom;
}

/** An arrow is a solid head with no shaft, since a short shaft beside a number reads as a minus sign. */
function drawParents(scene: Scene, seen: Spot[]): void {
  const { cell } = scene.view;
  const arrows = new Batch();
  for (const spot of seen) {
    for (const parent of linksOf(spot, cell))
      arrows.add(
        shadeOf(scene, spot).text,
        dart(spot.centre, toward(spot.centre, parent, cell * 0.46), Math.max(6.5, cell * 0.15)),
      );
  }
  for (const [fill, outline] of arrows) scene.pen.path(outline, { fill, alpha: 0.65 });
  if (arrows.size) scene.signs.add("parent");
}
