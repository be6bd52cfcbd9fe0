// How much work a homework is, or why it cannot be done.
import { questionsOf } from "../../activities/question-list.ts";
import { varied } from "../../attributes/vary.ts";
import { completeWalk } from "../../engine/problem.ts";
import { Squares } from "../../engine/squares.ts";
import { algorithmsOf, type Settings } from "../../model/settings.ts";
import { thePiece } from "../../teaching/pieces.ts";
import { figure, plural } from "../../teaching/words.ts";

/** The most squares that a student is asked to click. */
const MOST_ANSWERS = 300;
const USUAL_QUESTIONS = 20;
/** On a longer side, a square is too small to click or to hold a number. */
const LONGEST_SIDE = 100;
/** Made-up students, whose boards show how far `vary` changes the work. */
const SAMPLE = Array.from({ length: 40 }, (_, number) => `${number}`);

export interface Workload {
  canBeDone: boolean;
  message: string;
  /** A number of questions that would be better than all of them. */
  offer?: number;
}

const refused = (message: string): Workload => ({ canBeDone: false, message });

function playing(settings: Settings, versions: Settings[]): Workload {
  const { start = [1, 1] } = settings;
  const completion = completeWalk(settings, Squares.of([start]));
  if (completion.status !== "found") return refused(completion.reason);
  const moves = completion.squares.length - 1;
  if (moves === 0) return refused("There is no move to make.");
  if (moves > MOST_ANSWERS) return refused(`It takes ${figure(moves)} moves, and the limit is ${MOST_ANSWERS}.`);
  const boards = new Set(versions.map((each) => `${[each.start, each.target, each.moves, [...each.blocked]]}`)).size;
  const variety = boards > 1 ? `The board has ${boards} versions.` : "Turning this board does not change it.";
  const goal = settings.mode === "tour" ? "a tour" : "a shortest path";
  const message = `1 question: ${goal}, of ${plural(moves, "move")}. ${settings.vary ? variety : ""}`;
  return { canBeDone: true, message };
}

function predicting(settings: Settings, versions: Settings[]): Workload {
  if (algorithmsOf(settings)[0].can("rank") && /random/i.test(settings.rule ?? ""))
    return refused("Nobody can predict a random rule.");
  const questions = Math.min(settings.questions ?? Infinity, MOST_ANSWERS + 1);
  const totals = versions.map((each) => questionsOf({ ...each, questions }).total ?? Infinity);
  const [fewest, most] = [Math.min(...totals), Math.max(...totals)];
  if (fewest === 0) return refused("The search ends before it has a question to ask.");
  if (most > MOST_ANSWERS)
    return { ...refused(`The search asks more than ${MOST_ANSWERS} questions.`), offer: USUAL_QUESTIONS };
  if (fewest === most) return { canBeDone: true, message: `${plural(most, "question")}.` };
  const message = `About ${fewest} to ${most} questions, since each student has their own move order.`;
  return { canBeDone: true, message, offer: fewest };
}

export function workloadOf(settings: Settings): Workload {
  const { mode, width, height, start, target, activity, vary } = settings;
  if (!start || (mode === "path" && !target))
    return refused(`First place ${thePiece(settings)}${mode === "path" ? " and the target" : ""}.`);
  if (Math.max(width, height) > LONGEST_SIDE) return refused(`The limit is ${LONGEST_SIDE} squares a side.`);
  const versions = vary ? SAMPLE.map((student) => varied(settings, student)) : [settings];
  return activity === "play" ? playing(settings, versions) : predicting(settings, versions);
}
