// "Use a faster algorithm": another of our searches where one will do, or else the solver, in slices.
import { TourFinder } from "../../engine/finder.ts";
import type { Completion } from "../../engine/problem.ts";
import { lengthOf } from "../../engine/step-source.ts";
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
    session.solver = new TourFinder(settings);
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
  const before = finder.spent;
  let goesOn = false;
  try {
    const answer = finder.work(SLICE_MS);
    goesOn = !answer;
    // The answer replaces the session, which must not free the finder that holds the tour.
    if (answer) session.solver = undefined;
    if (answer) showAnswer(model, answer, finder);
  } finally {
    if (goesOn) setTimeout(() => editTyped(model, () => solveInSlices(model, session, finder)));
    else {
      session.solver = undefined;
      finder.free();
    }
    // Drawing a large board takes longer than a slice, so it waits for something new to show.
    if (!goesOn || finder.spent !== before) model.host.changed();
  }
}

function showAnswer(model: Model, answer: Completion, finder: TourFinder): void {
  if (answer.status !== "found") {
    show(model, { remark: answer.reason });
    return;
  }
  const walk = walkReplay(answer.squares, true, { message: "A tour, found by a search with restarts." });
  const replay: typeof walk = { ...walk, open: (problem) => finder.takeSource(problem) ?? walk.open(problem) };
  if (edit(model, {}, { replay })) play(model);
}
