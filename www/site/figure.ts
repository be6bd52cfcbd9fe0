// The present frame as a figure to take away: every board side by side, each over its tree, on paper.

import { describeMarks } from "../canvas/aria-grid.ts";
import { drawScene, viewportFor } from "../canvas/draw-board.ts";
import { type Palette, readPalette } from "../canvas/palette.ts";
import { canvasPen, type Pen, svgPen } from "../canvas/pen.ts";
import { rectangle } from "../canvas/shapes.ts";
import { drawTree } from "../canvas/tree.ts";
import { keyOf, titleOf } from "../canvas/tree-labels.ts";
import { planTree } from "../canvas/tree-layout.ts";
import { svg } from "../dom.ts";
import { sentences } from "../model/playback/narration.ts";
import { inside } from "./inside.ts";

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
  } = inside();
  // Figures are for paper, so they are light unless the theme is set to dark.
  const palette = readPalette(root, state.settings.theme === "dark" ? "dark" : "light");
  const runs = state.session.pictured;
  const view = (): ReturnType<typeof viewportFor> => viewportFor(state.settings, camera, SIDE, SIDE, LABEL, DENSITY);
  // The figure is cropped to the board, however far from square that is.
  const { box } = view();
  const top = LABEL + (runs.length > 1 ? TITLE : 0);
  const [boardWidth, boardHeight] = [Math.ceil(box.width + LABEL * 6), Math.ceil(box.height + top + LABEL * 2.5)];
  const wide = Math.max(boardWidth, TREE_WIDTH);
  const trees = runs.map((run, index) =>
    planTree(state, run, {
      left: index * wide + LABEL,
      top: boardHeight + TITLE,
      width: wide - 2 * LABEL,
      em: TREE_EM,
      edge: run.isTour ? undefined : TREE_EDGE,
    }),
  );
  const treeHeight = Math.max(...trees.map((tree) => (tree ? Math.ceil(tree.height) + 2 * TITLE : 0)));
  const each = treeHeight ? wide : boardWidth;
  const left = LABEL * 4 + Math.floor((each - boardWidth) / 2);
  const [width, height] = [each * runs.length, boardHeight + treeHeight];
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
        if (runs.length > 1) pen.text(run.teaching.title, [moved.box.left + box.width / 2, top / 2], 20, palette.ink);
        drawScene({ pen, view: moved, palette, state, run, labelSize: LABEL, hop: 1, isFigure: true });
        const [tree, middle] = [trees[index], (index + 0.5) * each];
        if (!tree) return;
        pen.text(titleOf(tree, run), [middle, boardHeight + TITLE / 2], LABEL, palette.ink);
        drawTree(pen, tree, palette, run.snapshot.status === "found");
        pen.text(keyOf(state, run), [middle, height - TITLE / 2], LABEL - 2, palette.muted);
      });
    },
  };
}

export function figureAsSvg(): string {
  const { width, height, palette, draw } = plan();
  const root = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, sentences(inside().model.state).join(" ") + describeMarks(inside().model.state.settings)),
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
