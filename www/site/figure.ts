// The present frame as a figure to take away: every board side by side, each over its tree, on paper.

import { describeMarks } from "../canvas/aria-grid.ts";
import { drawScene, viewportFor } from "../canvas/draw-board.ts";
import { layerOf } from "../canvas/figures.ts";
import { type Palette, readPalette } from "../canvas/palette.ts";
import { canvasPen, type Pen, svgPen } from "../canvas/pen.ts";
import { rectangle } from "../canvas/shapes.ts";
import { wrap } from "../canvas/text-width.ts";
import { drawTree } from "../canvas/tree.ts";
import { keyOf, titleOf } from "../canvas/tree-labels.ts";
import { planTree } from "../canvas/tree-layout.ts";
import { svg } from "../dom.ts";
import { sentences } from "../model/playback/narration.ts";
import type { Run } from "../model/playback/run.ts";
import { firstDeadMoveOf, type State } from "../model/state.ts";
import { countsOf } from "../panels/counters.ts";
import { figure } from "../teaching/words.ts";
import { internals } from "./board-internals.ts";

/** A board's longer side, in the figure's own units. */
const SIDE = 640;
/** Pixels to a unit, for boards too fine to draw as shapes. */
const DENSITY = 3;
const LABEL = 15;
const TITLE = 34;
const TREE_EM = 17;
const TREE_EDGE = 2.2;
/** A tree gets this much room, however narrow its board. */
const TREE_WIDTH = 720;

/** A board with words above or below it gets at least this much. */
const CAPTION_WIDTH = 320;
const TITLE_SIZE = 20;
const LINE_SPACING = 1.35;

/** What a reader of the figure alone needs to be told of one board. */
function notesOn(state: State, run: Run, hasTree: boolean): string[] {
  const notes = [
    state.session.runs.length > 1 &&
      countsOf(state.settings, run)
        .map(({ label, count }) => `${figure(count)} ${label}`)
        .join(", "),
    hasTree && keyOf(state, run),
    firstDeadMoveOf(state, run) &&
      "Framed: the first wrong move. This is a forecast, and the search itself cannot see it.",
    layerOf(state, run) === "costs" && "Powers of ten: the placements needed from each start. Star: the cheapest.",
  ];
  return notes.filter((note) => typeof note === "string");
}

const heightOf = (texts: string[][], size: number): number =>
  Math.ceil(Math.max(...texts.map((lines) => lines.length)) * size * LINE_SPACING);

function drawLines(pen: Pen, lines: string[], middle: number, top: number, size: number, colour: string): void {
  for (const [index, line] of lines.entries())
    pen.text(line, [middle, top + (index + 0.5) * size * LINE_SPACING], size, colour);
}

interface Plan {
  width: number;
  height: number;
  palette: Palette;
  draw(pen: Pen): void;
}

function plan(): Plan {
  const {
    model: { state },
    view: { camera, root },
  } = internals();
  // Figures are for paper, so they are light unless a theme is set.
  const palette = readPalette(root, state.settings.theme === "auto" ? "light" : state.settings.theme);
  const runs = state.session.pictured;
  const view = (): ReturnType<typeof viewportFor> => viewportFor(state.settings, camera, SIDE, SIDE, LABEL, DENSITY);
  // The figure is cropped to the board, however far from square that is.
  const { box } = view();
  const boardWidth = Math.ceil(box.width + LABEL * 6);
  const hasTree = (run: Run): boolean =>
    planTree(state, run, { left: 0, top: 0, width: TREE_WIDTH, em: TREE_EM }) !== undefined;
  const notes = runs.map((run) => notesOn(state, run, hasTree(run)));
  const hasWords = runs.length > 1 || notes.flat().length > 0;
  const each = Math.max(boardWidth, runs.some(hasTree) ? TREE_WIDTH : hasWords ? CAPTION_WIDTH : 0);
  const linesOf = (text: string, size: number): string[] => wrap(text, (each - 2 * LABEL) / size);
  const titles = runs.map(({ teaching }) => (runs.length > 1 ? linesOf(teaching.title, TITLE_SIZE) : []));
  const captions = notes.map((texts) => texts.flatMap((text) => linesOf(text, LABEL)));
  const top = LABEL + heightOf(titles, TITLE_SIZE);
  const boardHeight = Math.ceil(box.height + top + LABEL * 2.5);
  const trees = runs.map((run, index) =>
    planTree(state, run, {
      left: index * each + LABEL,
      top: boardHeight + TITLE,
      width: each - 2 * LABEL,
      em: TREE_EM,
      edge: run.isTour ? undefined : TREE_EDGE,
    }),
  );
  const captionTop = boardHeight + Math.max(...trees.map((tree) => (tree ? Math.ceil(tree.height) + TITLE : 0)));
  const captionHeight = heightOf(captions, LABEL);
  const left = LABEL * 4 + Math.floor((each - boardWidth) / 2);
  const [width, height] = [each * runs.length, captionTop + (captionHeight && captionHeight + LABEL)];
  return {
    width,
    height,
    palette,
    draw(pen) {
      pen.path(rectangle(0, 0, width, height), { fill: palette.paper });
      runs.forEach((run, index) => {
        const moved = view();
        const [dx, dy] = [index * each + left - box.left, top - box.top];
        Object.assign(moved.box, { left: box.left + dx, top: box.top + dy });
        Object.assign(moved.origin, [moved.origin[0] + dx, moved.origin[1] + dy]);
        drawScene({ pen, view: moved, palette, state, run, labelSize: LABEL, hop: 1, isFigure: true });
        const [tree, middle] = [trees[index], (index + 0.5) * each];
        drawLines(pen, titles[index] ?? [], middle, LABEL / 2, TITLE_SIZE, palette.ink);
        drawLines(pen, captions[index] ?? [], middle, captionTop, LABEL, palette.muted);
        if (!tree) return;
        pen.text(titleOf(tree, run), [middle, boardHeight + TITLE / 2], LABEL, palette.ink);
        drawTree(pen, tree, palette, run.snapshot.status === "found");
      });
    },
  };
}

export function figureAsSvg(): string {
  const { width, height, palette, draw } = plan();
  const root = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, sentences(internals().model.state).join(" ") + describeMarks(internals().model.state.settings)),
  );
  draw(svgPen(root, palette.font));
  return new XMLSerializer().serializeToString(root);
}

export function figureAsCanvas(scale: number): HTMLCanvasElement {
  const { width, height, palette, draw } = plan();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(canvas.width / width, canvas.height / height);
  draw(canvasPen(context, palette.font));
  return canvas;
}
