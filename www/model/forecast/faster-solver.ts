// "Use a faster algorithm": another of our searches where one will do, or else the solver, in slices.
import { TourFinder } from "../../engine/finder.ts";
import type { Completion } from "../../engine/problem.ts";
import { lengthOf } from "../../engine/source.ts";
import { algorithmThatCan } from "../../teaching/index.ts";
import { editAndChoose, HOPELESS_AREA } from "../editing/edits.ts";
import type { Model } from "../model.ts";
import { walkReplay } from "../playback/replay.ts";
import type { Session } from "../playback/session.ts";
import type { State } from "../state.ts";

/** Short enough to leave the page lively, and long enough that the gaps between timers waste little. */
const SLICE_MS = 16;

const finders = new WeakMap<Session, TourFinder>();

/** While the solver is at work, the share of its budget that it has used. */
export const hurryProgress = ({ session }: State): number | undefined => finders.get(session)?.spent;

/** Switches to the gentlest algorithm that will finish this tour soon. */
export function hurry(model: Model): void {
  const { settings, session } = model.state;
  if (finders.has(session)) return;
  const pruning = algorithmThatCan("prune").name;
  const prunes = settings.all || (session.area <= HOPELESS_AREA && lengthOf(settings, pruning, 8 * session.area));
  if (prunes || !settings.blocked.length) {
    if (editAndChoose(model, {}, prunes ? "prune" : "build")) model.play();
    return;
  }
  model.player.pause();
  model.show({ remark: undefined });
  model.editTyped(() => {
    const finder = new TourFinder(settings);
    finders.set(session, finder);
    carryOn(model, session, finder);
  });
}

export function cancelHurry(model: Model): void {
  end(model.state.session);
  model.host.changed();
}

function end(session: Session): void {
  finders.get(session)?.free();
  finders.delete(session);
}

/** Timers drive it, not frames, so that it goes on while the user is in another tab. */
function carryOn(model: Model, session: Session, finder: TourFinder): void {
  if (finders.get(session) !== finder) return;
  const before = finder.spent;
  let goesOn = false;
  try {
    // An edit, or the element's removal, frees the session.
    if (session.lanes[0].source.freed) return;
    const answer = finder.work(SLICE_MS);
    goesOn = !answer;
    if (answer) showAnswer(model, answer, finder);
  } finally {
    if (goesOn) setTimeout(() => model.editTyped(() => carryOn(model, session, finder)));
    else end(session);
    // Drawing a large board takes longer than a slice, so it waits for something new to show.
    if (!goesOn || finder.spent !== before) model.host.changed();
  }
}

function showAnswer(model: Model, answer: Completion, finder: TourFinder): void {
  if (answer.status !== "found") {
    model.show({ remark: answer.reason });
    return;
  }
  const walk = walkReplay(answer.squares, true, { message: "A tour, found by a search with restarts." });
  const replay: typeof walk = { ...walk, open: (problem) => finder.takeSource(problem) ?? walk.open(problem) };
  if (model.edit({}, { replay })) model.play();
}
