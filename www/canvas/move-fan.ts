// The moves of the latest step: taken, open, ruled out, or off the board.
import type { Ray } from "../engine/step-source.ts";
import { ordinal } from "../teaching/words.ts";
import type { Point } from "./camera.ts";
import { writeBadge } from "./figures.ts";
import type { Scene } from "./scene.ts";
import { between, circle, cross, head, line, toward } from "./shapes.ts";

/** The fastest pace, and the smallest square, at which the moves can be followed. */
export const HOP_PACE = 16;
const FAN_PACE = 8;
const FAN_FROM = 26;

export function drawFan(scene: Scene): void {
  const { pen, view, palette, state, run } = scene;
  if (view.cell < FAN_FROM || state.session.player.pace > FAN_PACE || scene.layer === "costs") return;
  const fan = state.activity?.fan ?? run.source.fan;
  for (const [turn, ray] of fan?.rays.entries() ?? []) {
    if (state.activity?.fan)
      pen.path(circle(view.centre(ray.to), view.cell * 0.13), { fill: palette.accent, alpha: 0.75 });
    else if (fan) drawRay(scene, view.centre(fan.centre), ray, turn + 1);
  }
}

/** Where a move that leaves the board crosses its edge, just inside. */
function exitOf({ view: { cell, box } }: Scene, centre: Point, to: Point): Point {
  const share = (from: number, to: number, start: number, length: number): number =>
    ((to < from ? start + cell * 0.12 : start + length - cell * 0.12) - from) / (to - from);
  const shares = [share(centre[0], to[0], box.left, box.width), share(centre[1], to[1], box.top, box.height)];
  return between(centre, to, Math.min(...shares.map(Math.abs), 1));
}

function drawRay(scene: Scene, centre: Point, { to: square, outcome, scores }: Ray, turn: number): void {
  const { pen, view, palette, run, signs } = scene;
  const { cell } = view;
  const [to, width] = [view.centre(square), Math.max(1, cell / 44)];
  const [tail, tip] = [toward(centre, to, cell * 0.38), toward(to, centre, cell * 0.38)];
  if (outcome === "taken") {
    // A tour's own line shows the move that it took.
    const arrow = run.isTour ? "" : line(tail, tip) + head(tail, tip, cell * 0.18);
    pen.path(arrow, { stroke: palette.paper, width: width * 4.5, alpha: 0.8 });
    pen.path(arrow, { stroke: palette.ink, width: width * 2 });
    return;
  }
  // Between squares that touch there is no room for a cross. In a path search it keeps clear of a square's own arrow.
  if (outcome !== "open" && Math.hypot(to[0] - centre[0], to[1] - centre[1]) < 1.5 * cell) return;
  const short = toward(to, centre, cell * 0.64);
  const end = outcome === "off" ? exitOf(scene, centre, to) : outcome === "open" || run.isTour ? tip : short;
  pen.path(line(tail, end), { stroke: palette.ink, width, dash: width * 1.5, alpha: outcome === "open" ? 0.65 : 0.3 });
  if (outcome === "open") {
    if (writeBadge(scene, square, `${scores[0] ?? ordinal(turn)}`, palette.accent))
      signs.add(scores.length ? "score" : "turn");
    return;
  }
  if (outcome === "tried") writeBadge(scene, square, "", palette.fault);
  else pen.path(cross(end, cell * 0.055), { stroke: palette.ink, width: width * 1.3, alpha: 0.6 });
  signs.add(outcome === "tried" ? "tried" : "ruled-out");
}
