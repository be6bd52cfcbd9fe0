// What an author has marked on the board.
import { undiscoveredSquare } from "../model/playback/narration.ts";
import type { Mark } from "../model/settings.ts";
import type { Point } from "./camera.ts";
import type { Scene } from "./scene.ts";
import { between, head, line, tiles } from "./shapes.ts";
import { emsOf } from "./text-width.ts";

/** A mark is never smaller than this, so that it can be found on any board. */
const SMALLEST_MARK = 14;

const sideOf = ({ view }: Scene): number => Math.max(view.cell, SMALLEST_MARK);

export function drawAnnotations(scene: Scene): void {
  const { pen, view, palette, state } = scene;
  const { marks } = state.settings;
  const side = sideOf(scene);
  const width = Math.max(2, side / 15);
  const frame = tiles(side - width, side * 0.12);
  const shapeOf = ({ squares }: Mark): string => {
    const points = squares.map((square) => view.centre(square));
    return points.length === 1
      ? points.map(frame).join("")
      : points.slice(1).reduce((all, to, index) => all + arrow(points[index] ?? to, to, side), "");
  };
  const outline = marks.map(shapeOf).join("");
  if (outline) {
    // A mark at the edge of a board with tiny squares stands out beyond it.
    const [{ box }, spill] = [view, (side - view.cell) / 2];
    const room = {
      left: box.left - spill,
      top: box.top - spill,
      width: box.width + 2 * spill,
      height: box.height + 2 * spill,
    };
    pen.clipped(room, () => {
      pen.path(outline, { stroke: palette.paper, width: width + Math.max(2, side / 24) });
      pen.path(outline, { stroke: palette.mark, width });
    });
  }
  for (const mark of marks) drawLabel(scene, mark, palette.mark);
  const undiscovered = scene.isFigure ? undefined : undiscoveredSquare(state, scene.run);
  if (undiscovered) drawLabel(scene, { squares: [undiscovered], label: "not discovered" }, palette.ink);
}

/** It stops short of both centres, where the numbers are. */
function arrow(from: Point, to: Point, side: number): string {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (!length) return "";
  const gap = Math.min(0.3, (side * 0.32) / length);
  const [tail, tip] = [between(from, to, gap), between(from, to, 1 - gap)];
  return line(tail, tip) + head(tail, tip, side * 0.24);
}

/** A tag at the foot of its square or half way along its arrows, moved in from the board's edge if need be. */
function drawLabel(scene: Scene, { squares, label }: Mark, colour: string): void {
  const { pen, view, palette, labelSize } = scene;
  const middle = (squares.length - 1) / 2;
  const [one, other] = [squares[Math.floor(middle)], squares[Math.ceil(middle)]];
  if (!label || !one || !other) return;
  const anchor = between(view.centre(one), view.centre(other), 0.5);
  if (!view.covers(anchor)) return;
  const size = Math.round(Math.min(Math.max(view.cell * 0.24, labelSize * 0.85), labelSize * 1.25));
  const [height, reach] = [size * 1.4, Math.max(0, (emsOf(label) - 0.5) * size) / 2];
  const within = (at: number, start: number, length: number, margin: number): number =>
    length < 2 * margin ? start + length / 2 : Math.min(Math.max(at, start + margin), start + length - margin);
  const drop = one === other ? Math.max(sideOf(scene) * 0.42, height * 0.9) : 0;
  const x = within(anchor[0], view.box.left, view.box.width, reach + height / 2);
  const y = within(anchor[1] + drop, view.box.top, view.box.height, height / 4);
  // A thick line with round ends is the tag.
  const tag = line([x - reach, y], [x + reach + 0.1, y]);
  pen.path(tag, { stroke: palette.paper, width: height + 2 });
  pen.path(tag, { stroke: colour, width: height });
  pen.text(label, [x, y], size, palette.paper);
}
