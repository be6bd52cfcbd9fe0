// A tour's line and move numbers, with the part that can no longer lead anywhere set apart.
import type { DeadBranch } from "../engine/forecast.ts";
import { Flag } from "../engine/step-source.ts";
import { firstDeadMoveOf } from "../model/state.ts";
import { discFor, isReadable, write } from "./figures.ts";
import { shade } from "./palette.ts";
import { linksOf, type Spot } from "./placed-square.ts";
import type { Scene } from "./scene.ts";
import { Batch, between, circle, line, tiles } from "./shapes.ts";

/** A `racing` tour has no dashes and no rims, which nobody could see and which are a third of its cost. */
export function drawTour(scene: Scene, spots: Spot[], detailed: boolean, racing: boolean): void {
  const { pen, view, palette, state, run, hop, signs } = scene;
  const [{ cell }, { scale, latest }] = [view, run.snapshot];
  const { radius, size } = discFor(cell, `${scale}`.length);
  // Discs with numbers too small to read would only hide the line.
  const numbered = detailed && isReadable(size);
  const deadMove = firstDeadMoveOf(state, run);
  if (deadMove) markDeadMove(scene, deadMove);
  // A line would strike through the costs, which have their own mark for a visited square.
  if (scene.layer === "costs") return;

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
    const [{ stroke, fill, text }, share] = [inkOf(spot), shareOf(spot)];
    for (const end of linksOf(spot, cell)) lines.add(stroke, line(end, between(end, spot.centre, share)));
    signs.add(spot.value < 0 && spot.flags & Flag.Frontier ? "unjoined" : "tour");
    if (share < 1 || !detailed) continue;
    if (numbered) discs.add(fill, circle(spot.centre, spot.value < 0 ? cell * 0.09 : radius));
    if (spot.value >= 0 && !state.settings.hide.has("numbers"))
      write(scene, "search", { square: spot.square, text: `${spot.value}`, size, colour: text });
  }
  const width = Math.max(1, cell / (detailed ? 18 : 8));
  for (const [stroke, outline] of lines) {
    const isWasted = deadMove && stroke === palette.muted;
    if (isWasted) signs.add("wasted");
    pen.path(outline, isWasted ? { stroke, width: width / 2, dash: racing ? undefined : width } : { stroke, width });
  }
  for (const [fill, outline] of discs) {
    pen.path(outline, { fill, stroke: cell < 36 || racing ? undefined : palette.light, width: cell / 40 });
  }
}

/** The wrong move gets a solid frame, and the square that causes the failure a dashed one. */
function markDeadMove(scene: Scene, { square, culprit }: DeadBranch): void {
  const { pen, view, palette, signs } = scene;
  signs.add("wrong-move");
  const width = Math.max(1.5, view.cell / 20);
  const frame = tiles(view.cell - width, view.cell * 0.1);
  pen.path(frame(view.centre(square)), { stroke: palette.fault, width });
  if (!culprit) return;
  pen.path(frame(view.centre(culprit)), { fill: palette.fault, alpha: 0.18 });
  pen.path(frame(view.centre(culprit)), { stroke: palette.fault, width, dash: width * 1.5 });
  signs.add("doomed");
  write(scene, "search", { square: culprit, text: "!", size: Math.round(view.cell * 0.5), colour: palette.fault });
}
