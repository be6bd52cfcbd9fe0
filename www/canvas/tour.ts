// A tour's line and move numbers, with the part that can no longer lead anywhere set apart.
import type { DeadBranch } from "../engine/forecast.ts";
import { Flag } from "../engine/step-source.ts";
import { firstDeadMoveOf } from "../model/state.ts";
import { shade } from "./palette.ts";
import { linksOf, type Spot, typeSize } from "./placed-square.ts";
import type { Scene } from "./scene.ts";
import { Batch, between, circle, line, tiles } from "./shapes.ts";

/** A `racing` tour has no dashes and no rims, which nobody could see and which are a third of its cost. */
export function drawTour(scene: Scene, spots: Spot[], detailed: boolean, racing: boolean): void {
  const { pen, view, palette, state, run, hop } = scene;
  const [{ cell }, { scale, latest }] = [view, run.snapshot];
  const size = typeSize(`${scale}`, cell * (cell < 36 ? 0.64 : 0.42), cell * (cell < 36 ? 0.45 : 0.29));
  // Discs with numbers too small to read would only hide the line.
  const numbered = detailed && size >= 9;
  const deadMove = firstDeadMoveOf(state, run);
  if (deadMove) markDeadMove(scene, deadMove);

  const inkOf = ({ value, flags }: Spot): { stroke: string; fill: string; text: string } => {
    if (value === deadMove?.move) return { stroke: palette.fault, fill: palette.fault, text: palette.paper };
    if (deadMove && value > deadMove.move) return { stroke: palette.muted, fill: palette.muted, text: palette.paper };
    const { fill, text } = shade(palette.ramps.tour, value, scale);
    const colour = value >= 0 ? fill : flags & Flag.Frontier ? palette.path : palette.accent;
    return { stroke: colour, fill: colour, text };
  };
  // The newest line grows behind the hopping knight.
  const shareOf = ({ value }: Spot): number => (latest?.kind === "place" && value === latest.value ? hop : 1);

  const [lines, discs] = [new Batch(), new Batch()];
  const seen = spots.filter(({ flags }) => flags & Flag.Seen);
  for (const spot of seen) {
    const [{ stroke, fill }, share] = [inkOf(spot), shareOf(spot)];
    for (const end of linksOf(spot, cell)) lines.add(stroke, line(end, between(end, spot.centre, share)));
    if (numbered && share === 1) {
      discs.add(fill, circle(spot.centre, cell * (spot.value < 0 ? 0.09 : cell < 36 ? 0.4 : 0.27)));
    }
  }
  const width = Math.max(1, cell / (detailed ? 18 : 8));
  for (const [stroke, outline] of lines) {
    const isWasted = deadMove && stroke === palette.muted;
    pen.path(outline, isWasted ? { stroke, width: width / 2, dash: racing ? undefined : width } : { stroke, width });
  }
  for (const [fill, outline] of discs) {
    pen.path(outline, { fill, stroke: cell < 36 || racing ? undefined : palette.light, width: cell / 40 });
  }
  for (const spot of numbered ? seen : []) {
    if (spot.value >= 0 && shareOf(spot) === 1) pen.text(`${spot.value}`, spot.centre, size, inkOf(spot).text);
  }
}

/** The wrong move gets a solid frame, and the square that causes the failure a dashed one. */
function markDeadMove({ pen, view, palette }: Scene, { square, culprit }: DeadBranch): void {
  const width = Math.max(1.5, view.cell / 20);
  const frame = tiles(view.cell - width, view.cell * 0.1);
  pen.path(frame(view.centre(square)), { stroke: palette.fault, width });
  if (!culprit) return;
  pen.path(frame(view.centre(culprit)), { fill: palette.fault, alpha: 0.18 });
  pen.path(frame(view.centre(culprit)), { stroke: palette.fault, width, dash: width * 1.5 });
  pen.text("!", view.centre(culprit), Math.round(view.cell * 0.5), palette.fault);
}
