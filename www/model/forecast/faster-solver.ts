// "Use a faster algorithm": another of our searches where one will do, or else the solver's tour.
import { completeWalk } from "../../engine/problem.ts";
import { Squares } from "../../engine/squares.ts";
import { lengthOf } from "../../engine/step-source.ts";
import { algorithmThatCan } from "../../teaching/index.ts";
import { figure } from "../../teaching/words.ts";
import { edit } from "../editing/edit.ts";
import { editAndChoose, HOPELESS_AREA } from "../editing/gestures.ts";
import { show } from "../interaction.ts";
import type { Model } from "../model.ts";
import { play } from "../playback/playing.ts";
import { walkReplay } from "../playback/replay.ts";

/** The solver holds the page while it works, and on a larger board with walls that would be for seconds. */
const MOST_SOLVED_AREA = 1_000_000;

/** Switches to the gentlest algorithm that will finish this tour soon. */
export function switchToFasterSolver(model: Model): void {
  const { settings, session } = model.state;
  const pruning = algorithmThatCan("prune").name;
  const prunes = settings.all || (session.area <= HOPELESS_AREA && lengthOf(settings, pruning, 8 * session.area));
  if (prunes || !settings.blocked.length) {
    if (editAndChoose(model, {}, prunes ? "prune" : "build")) play(model);
    return;
  }
  model.player.pause();
  if (session.area > MOST_SOLVED_AREA) {
    show(model, { remark: `With walls, the faster solver takes up to ${figure(MOST_SOLVED_AREA)} squares.` });
    return;
  }
  const tour = completeWalk(settings, Squares.of([settings.start ?? [1, 1]]), true);
  const ending = { message: "A tour, found by a search with restarts." };
  if (tour.status !== "found") show(model, { remark: tour.reason });
  else if (edit(model, {}, { replay: walkReplay(tour.squares, true, ending) })) play(model);
}
