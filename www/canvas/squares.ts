// The squares themselves: ground, distances or move numbers, and the links between them.
import { pieceOf } from "../engine/piece.ts";
import { Flag } from "../engine/step-source.ts";
import type { Point } from "./camera.ts";
import { drawDistances } from "./distances.ts";
import { drawEdges } from "./graph.ts";
import { pixelColours } from "./palette.ts";
import { isMaze, type Spot } from "./placed-square.ts";
import type { Scene } from "./scene.ts";
import { circle, cross, line, rectangle, tiles } from "./shapes.ts";
import type { Sign } from "./signs.ts";
import { drawCosts } from "./start-costs.ts";
import { drawTour } from "./tour.ts";

/** The smallest squares, in pixels, that show lines and then numbers. */
const LINES_FROM = 6;
const NUMBERS_FROM = 17;
/** The most squares in sight that get numbers and lines, and the most samples along a side of the pixel picture. */
const DETAIL = {
  still: { numbered: Infinity, lined: 5000, samples: 1400 },
  racing: { numbered: 200, lined: 1000, samples: 260 },
};

/** While the search wants the frame for itself, the picture makes do with less. */
const detailOf = ({ state }: Scene): typeof DETAIL.still =>
  DETAIL[state.session.player.pace > 1e6 ? "racing" : "still"];

export function drawSquares(scene: Scene): void {
  const { view, run, state } = scene;
  const [inSight, most] = [(view.box.width * view.box.height) / view.cell ** 2, detailOf(scene)];
  const detailed = view.cell >= NUMBERS_FROM && inSight <= most.numbered;
  const few = view.cell >= LINES_FROM && inSight <= most.lined;
  const lined = detailed || (few && (run.isTour || state.showAllPaths));
  const outlined = few && !run.isTour;
  if (!detailed) drawPixels(scene, lined && run.isTour, outlined);
  const spots = lined || outlined ? spotsInSight(scene) : [];
  if (detailed) drawGround(scene, spots);
  if (state.settings.blocked.length) scene.signs.add("blocked");
  if (scene.layer === "costs") drawCosts(scene, spots);
  else drawHeat(scene);
  drawEdges(scene);
  if (run.isTour) drawTour(scene, spots, detailed, most === DETAIL.racing);
  else drawDistances(scene, spots, detailed);
  if (scene.layer === "search") drawCulpritsAndStarts(scene, spots);
}

/** What the pixel picture shows of a search that has begun. */
function pixelSigns({ run, state }: Scene, hasOutlines: boolean): (Sign | false)[] {
  const { isTour, teaching, running } = run;
  const hasFrontier = isTour ? teaching.outlined !== undefined : !teaching.movesPiece;
  return [
    isTour ? "tour" : "near",
    teaching.containers.length > 1 && "far",
    hasFrontier && running && !hasOutlines && "front",
    !state.settings.hide.has("numbers") && "unreadable",
  ];
}

function drawPixels(scene: Scene, plain: boolean, outlined: boolean): void {
  const { pen, view, run, palette } = scene;
  const { corner, columns, rows } = view.region();
  const gap = Math.ceil(Math.max(Math.max(columns, rows) / detailOf(scene).samples, 1 / (view.cell * view.density)));
  const colours = pixelColours(palette, run.isTour, plain, view.cell >= 4);
  if (isMaze(scene)) colours.light = colours.dark = palette.pixels.light;
  // Filled with its outline's colour, a waiting square would look blocked.
  if (!plain) colours.frontier = outlined ? palette.pixels.light : palette.pixels.accent;
  for (const sign of run.snapshot.position && scene.layer === "search" ? pixelSigns(scene, plain || outlined) : [])
    if (sign) scene.signs.add(sign);
  const [across, down] = [Math.ceil(columns / gap), Math.ceil(rows / gap)];
  const [x, y] = view.centre(corner);
  const [width, height] = [Math.max(2, across * gap * view.cell), Math.max(2, down * gap * view.cell)];
  pen.image(run.source.pixels({ corner, columns: across, rows: down, gap }, colours), {
    left: x - view.cell / 2,
    top: y - view.cell / 2,
    width,
    height,
  });
}

function spotsInSight({ view, run, state }: Scene): Spot[] {
  // A link can cross the view from as far outside it as a move reaches.
  const marksStarts = state.session.obstacle && run.snapshot.position < 2;
  const spots = run.source.spots(
    view.region(pieceOf(state.settings).reach),
    marksStarts ? state.settings.closed : undefined,
  );
  return spots.map((spot) => Object.assign(spot, { centre: view.centre(spot.square) }));
}

const outlines = (spots: Spot[], flag: number, outline: (centre: Point) => string): string =>
  spots.reduce((all, { centre, flags }) => (flags & flag ? all + outline(centre) : all), "");

/** A maze has a plain floor with a faint grid, and walls that join into one shape. */
function drawGround(scene: Scene, spots: Spot[]): void {
  const { pen, view, palette, state, run, layer, signs } = scene;
  const { box, cell } = view;
  const whole = ([x, y]: Point): string => rectangle(x - cell / 2, y - cell / 2, cell, cell);
  const grid = (): string => spots.map(({ centre }) => whole(centre)).join("");
  pen.path(rectangle(box.left, box.top, box.width, box.height), { fill: palette.light });
  if (isMaze(scene)) {
    pen.path(grid(), { stroke: palette.muted, alpha: 0.22 });
    pen.path(outlines(spots, Flag.Blocked, whole), { fill: palette.blocked, stroke: palette.blocked });
    return;
  }
  const dark = spots.reduce((all, { square: [x, y], centre }) => ((x + y) % 2 ? all : all + whole(centre)), "");
  pen.path(dark, { fill: palette.dark });
  // A photocopy loses the pale squares, so in print every square has an edge.
  if (state.settings.theme === "print") pen.path(grid(), { stroke: palette.muted, width: Math.max(0.75, cell / 70) });
  // When counting the colours is the proof, the colours are the picture.
  if (state.session.obstacle?.colours && run.snapshot.position < 2 && layer !== "costs") {
    pen.path(dark, { fill: palette.accent, alpha: 0.3 });
    signs.add("dark-squares").add("light-squares");
  }
  pen.path(outlines(spots, Flag.Blocked, whole), { fill: palette.blocked });
  const stripe = ([x, y]: Point, shift: number): string =>
    line(
      [x + (shift - 0.16) * cell, y + (shift + 0.16) * cell],
      [x + (shift + 0.16) * cell, y + (shift - 0.16) * cell],
    );
  const hatch = (centre: Point): string => stripe(centre, -0.2) + stripe(centre, 0) + stripe(centre, 0.2);
  pen.path(outlines(spots, Flag.Blocked, hatch), { stroke: palette.paper, width: cell / 28, alpha: 0.45 });
}

/** The squares that make a branch fail, and the starts that would work where this one does not. */
function drawCulpritsAndStarts({ pen, view: { cell }, palette, signs }: Scene, spots: Spot[]): void {
  const culprits = outlines(spots, Flag.Culprit, (centre) => circle(centre, cell * 0.33) + cross(centre, cell * 0.13));
  pen.path(culprits, { stroke: palette.fault, width: Math.max(1, cell / 16) });
  const tick = ([x, y]: Point): string =>
    `M${x - cell * 0.16} ${y}l${cell * 0.11} ${cell * 0.12}l${cell * 0.21} ${cell * -0.25}`;
  const ticks = outlines(spots, Flag.GoodStart, tick);
  pen.path(ticks, { stroke: palette.ink, width: Math.max(1, cell / 16) });
  if (culprits) signs.add("culprit");
  if (ticks) signs.add("good-start");
}

function drawHeat({ pen, view, palette, run, state, signs }: Scene): void {
  if (state.reducedMotion || !run.heat.size) return;
  signs.add("heat");
  const hottest = Math.max(...Array.from(run.heat.values(), ({ warmth }) => warmth));
  const tile = tiles(Math.max(view.cell, 3), 0);
  const levels = Array<string>(8).fill("");
  for (const { square, warmth } of run.heat.values())
    levels[Math.round((7 * warmth) / hottest)] += tile(view.centre(square));
  levels.forEach((outline, level) => {
    pen.path(outline, { fill: palette.heat, alpha: 0.08 + level * 0.075 });
  });
}
