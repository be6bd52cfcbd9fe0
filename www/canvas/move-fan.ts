// The moves of the latest step: taken, open, ruled out, or off the board.
import type { Ray } from "../engine/step-source.ts";
import type { Point } from "./camera.ts";
import type { Scene } from "./scene.ts";
import { between, circle, cross, head, line, toward } from "./shapes.ts";

/** The fastest pace, and the smallest square, at which the moves can be followed. */
export const HOP_PACE = 16;
const FAN_PACE = 8;
const FAN_FROM = 26;

export function drawFan({ pen, view, palette, state, run }: Scene): void {
  const { cell, box } = view;
  if (cell < FAN_FROM || state.session.player.pace > FAN_PACE) return;
  const fan = state.activity?.fan ?? run.source.fan;
  if (!fan) return;
  const centre = view.centre(fan.centre);
  const width = Math.max(1, cell / 44);

  /** Where a move that leaves the board crosses its edge, just inside. */
  const exit = ([x, y]: Point): Point => {
    const share = (from: number, to: number, start: number, length: number): number =>
      ((to < from ? start + cell * 0.12 : start + length - cell * 0.12) - from) / (to - from);
    return between(
      centre,
      [x, y],
      Math.min(share(centre[0], x, box.left, box.width), share(centre[1], y, box.top, box.height), 1),
    );
  };
  const badge = ({ outcome, scores }: Ray, turn: number, [x, y]: Point): void => {
    const possible = outcome === "open" || outcome === "taken";
    // An empty square has room for its badge in the middle; on any other it keeps to a corner.
    const empty = outcome === "open" || outcome === "tried";
    const at: Point = empty ? [x, y] : [x + cell * 0.31, y - cell * 0.31];
    const radius = Math.max(6, cell * (empty ? 0.21 : possible ? 0.16 : 0.11));
    const colour = possible ? palette.accent : outcome === "tried" ? palette.fault : palette.muted;
    pen.path(circle(at, radius), { fill: outcome === "taken" ? colour : palette.paper, stroke: colour, width });
    const label = scores[0] ?? turn + 1;
    if (!possible) pen.path(cross(at, radius * 0.38), { stroke: colour, width: width * 1.2 });
    else
      pen.text(
        `${label}`,
        at,
        Math.round(radius * (label > 99 ? 0.85 : 1.3)),
        outcome === "taken" ? palette.paper : colour,
      );
  };

  fan.rays.forEach((ray, turn) => {
    const to = view.centre(ray.to);
    const [tail, tip] = [
      toward(centre, to, cell / 3),
      toward(to, centre, cell * (ray.outcome === "taken" ? 0.33 : 0.22)),
    ];
    if (state.activity?.fan) {
      pen.path(circle(to, cell * 0.13), { fill: palette.accent, alpha: 0.75 });
    } else if (ray.outcome === "off") {
      pen.path(line(tail, exit(to)), { stroke: palette.ink, width, dash: width * 1.5, alpha: 0.3 });
      pen.path(cross(exit(to), cell * 0.05), { stroke: palette.ink, width: width * 1.2, alpha: 0.5 });
    } else {
      const bold = ray.outcome === "taken" && !run.isTour;
      if (bold)
        pen.path(line(tail, tip) + head(tail, tip, cell * 0.18), {
          stroke: palette.paper,
          width: width * 4.5,
          alpha: 0.8,
        });
      if (bold) pen.path(line(tail, tip) + head(tail, tip, cell * 0.18), { stroke: palette.ink, width: width * 2 });
      else if (ray.outcome !== "taken")
        pen.path(line(tail, tip), {
          stroke: palette.ink,
          width,
          dash: width * 1.5,
          alpha: ray.outcome === "open" ? 0.65 : 0.3,
        });
      // On the knight's own square, a turn would be mistaken for the move number.
      if (bold || ray.outcome !== "taken" || ray.scores.length) badge(ray, turn, to);
    }
  });
}
