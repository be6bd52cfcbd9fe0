// "Use a faster algorithm": another of our searches where one will do, or else the solver, in slices.
import { type TourFinder, tourFinderOf } from "../../engine/forecast.ts";
import { Squares } from "../../engine/squares.ts";
import { lengthOf, Source } from "../../engine/step-source.ts";
import { algorithmThatCan } from "../../teaching/index.ts";
import { edit, editTyped } from "../editing/edit.ts";
import { editAndChoose, HOPELESS_AREA } from "../editing/gestures.ts";
import { show } from "../interaction.ts";
import type { Model } from "../model.ts";
import { play } from "../playback/playing.ts";
import { walkReplay } from "../playback/replay.ts";
import type { Session } from "../playback/session.ts";

/** Short enough to leave the page lively, and long enough that the gaps between timers waste little. */
const SLICE_MS = 16;

/** Switches to the gentlest algorithm that will finish this tour soon. */
export function switchToFasterSolver(model: Model): void {
  const { settings, session } = model.state;
  if (session.solver) return;
  const pruning = algorithmThatCan("prune").name;
  const prunes = settings.all || (session.area <= HOPELESS_AREA && lengthOf(settings, pruning, 8 * session.area));
  if (prunes || !settings.blocked.length) {
    if (editAndChoose(model, {}, prunes ? "prune" : "build")) play(model);
    return;
  }
  model.player.pause();
  show(model, { remark: undefined });
  editTyped(model, () => {
    session.solver = tourFinderOf(settings);
    solveInSlices(model, session, session.solver);
  });
}

export function cancelFasterSolver(model: Model): void {
  model.state.session.stopSolver();
  model.host.changed();
}

/** Timers drive it, not frames, so that it goes on while the user is in another tab. */
function solveInSlices(model: Model, session: Session, finder: TourFinder): void {
  // Cancel, an edit, or the element's removal has stopped it.
  if (session.solver !== finder) return;
  const before = finder.spent();
  // While it works it is not the session's, so that neither a failure nor the answer's edit leaves it there.
  session.solver = undefined;
  try {
    const answer = finder.work(SLICE_MS);
    if (!answer) session.solver = finder;
    else if (answer.status === "found") playTour(model, new Squares(answer.squares), finder);
    else show(model, { remark: answer.reason });
  } finally {
    // Drawing a large board takes longer than a slice, so it waits for something new to show.
    if (!session.solver || finder.spent() !== before) model.host.changed();
    if (session.solver) setTimeout(() => editTyped(model, () => solveInSlices(model, session, finder)));
    else finder.free();
  }
}

function playTour(model: Model, tour: Squares, finder: TourFinder): void {
  const walk = walkReplay(tour, true, { message: "A tour, found by a search with restarts." });
  // The finder's source serves once. Redo makes another.
  const ready = [finder.take_source()];
  const open: typeof walk.open = (problem) => {
    const source = ready.pop();
    return source ? new Source(source, problem) : walk.open(problem);
  };
  if (edit(model, {}, { replay: { ...walk, open } })) play(model);
}
