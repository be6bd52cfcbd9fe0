// The present frame as a figure to take away: every board side by side, on paper.
import { type Palette, readPalette } from "../canvas/palette.ts";
import { canvasPen, type Pen, svgPen } from "../canvas/pen.ts";
import { drawScene, viewportFor } from "../canvas/picture.ts";
import { rectangle } from "../canvas/shapes.ts";
import { svg } from "../dom.ts";
import { sentences } from "../model/narration.ts";
import { inside } from "./inside.ts";

/** A board's longer side, in the figure's own units. */
const SIDE = 640;
/** Pixels to a unit, for boards too fine to draw as shapes. */
const DENSITY = 3;
const LABEL = 15;
const TITLE = 34;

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
  const { lanes } = state.session;
  const view = (): ReturnType<typeof viewportFor> => viewportFor(state.settings, camera, SIDE, SIDE, LABEL, DENSITY);
  // The figure is cropped to the board, however far from square that is.
  const { box } = view();
  const [left, top] = [LABEL * 4, LABEL + (lanes.length > 1 ? TITLE : 0)];
  const each = Math.ceil(box.width + left + LABEL * 2);
  const [width, height] = [each * lanes.length, Math.ceil(box.height + top + LABEL * 2.5)];
  return {
    width,
    height,
    palette,
    draw(pen) {
      pen.path(rectangle(0, 0, width, height), { fill: palette.paper });
      lanes.forEach((lane, index) => {
        const moved = view();
        const [dx, dy] = [index * each + left - box.left, top - box.top];
        Object.assign(moved.box, { left: box.left + dx, top: box.top + dy });
        Object.assign(moved.origin, [moved.origin[0] + dx, moved.origin[1] + dy]);
        if (lanes.length > 1) pen.text(lane.teaching.title, [moved.box.left + box.width / 2, top / 2], 20, palette.ink);
        drawScene({ pen, view: moved, palette, state, lane, labelSize: LABEL, hop: 1, isFigure: true });
      });
    },
  };
}

export function figureAsSvg(): string {
  const { width, height, palette, draw } = plan();
  const root = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, sentences(inside().model.state).join(" ")),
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
