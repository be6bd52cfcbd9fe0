// Marks a handed-in link. Its student and answers are judged on the lecturer's problem, never on its own.
import { questionsOf } from "../../activities/question-list.ts";
import { type Attributes, isOn } from "../../attributes/names.ts";
import { readSettings } from "../../attributes/read.ts";
import { type Attempt, readAttempt } from "../../attributes/squares.ts";
import { attributeFor } from "../../attributes/write.ts";
import { completeWalk } from "../../engine/problem.ts";
import { same } from "../../engine/squares.ts";
import { follow, solves } from "../../model/playback/walks.ts";
import { changeBetween, RUN_SETTINGS, type Settings } from "../../model/settings.ts";
import { figure, plural } from "../../teaching/words.ts";

/** One row of the sheet. A link that cannot be judged has no figures, and its note says why. */
export interface Mark {
  student: string;
  score?: number;
  total?: number;
  answered?: number;
  help?: number;
  notes: string[];
  /** The board that shows the work. */
  replay?: Attributes;
}

type Judgement = Omit<Mark, "student">;

export const withoutWork = (link: Attributes): Attributes => ({
  ...link,
  student: undefined,
  answer: undefined,
  step: undefined,
});

const misfit = (reason: string): Judgement => ({ notes: [`The answers do not fit this student's board: ${reason}.`] });

function markPredictions(settings: Settings, { steps, squares }: Attempt): Judgement {
  const { answers, total } = questionsOf(settings);
  const stray = steps.find((step) => !answers.has(step));
  if (stray !== undefined) return misfit(`step ${figure(stray)} is not one of its questions`);
  if (new Set(steps).size < steps.length) return misfit("a question has two answers");
  const score = steps.filter((step, index) => same(answers.get(step), squares.at(index))).length;
  return {
    score,
    total: total ?? undefined,
    answered: steps.length,
    notes: steps.length === total ? [] : ["Unfinished."],
  };
}

function markWalk(settings: Settings, attempt: Attempt): Judgement {
  const { squares, slip } = follow(settings, attempt.squares);
  if (slip) return misfit(slip.reason);
  const moves = plural(squares.length - 1, "move");
  if (!solves(settings, squares)) return { score: 0, total: 1, answered: 0, notes: [`Unfinished, after ${moves}.`] };
  const best = settings.mode === "path" ? completeWalk(settings, squares.first(1)) : undefined;
  const notes = [];
  if (best?.status === "found" && best.squares.length < squares.length)
    notes.push(`${moves}, where ${figure(best.squares.length - 1)} would do.`);
  if (attempt.help.finishes) notes.push("The computer was asked to finish it.");
  return { score: notes.length ? 0 : 1, total: 1, answered: 1, notes };
}

/** It throws if the link cannot be read. */
function markAnswers(homework: Attributes, link: Attributes): Judgement {
  const [set, claimed] = [readSettings(homework), readSettings(withoutWork(link))];
  const change = changeBetween(set, claimed);
  const edited = [...new Set(RUN_SETTINGS.filter((name) => name in change).map(attributeFor))];
  // These two flags come after the answers. Without either, some answers may be missing too.
  const lacksEnd = isOn(homework.readonly) && link.readonly === undefined && link.vary === undefined;
  if (lacksEnd && edited.every((name) => link[name] === undefined))
    return { notes: ["Damaged link: it is cut short."] };
  if (edited.length) return { notes: [`Another problem: it differs in ${edited.join(", ")}.`], replay: link };

  const replay = { ...homework, student: link.student, answer: link.answer };
  const settings = readSettings(replay);
  if (set.vary && !settings.student) return { notes: ["No name, so this student's board is not known."] };
  const isPlay = settings.activity === "play";
  const attempt = readAttempt(isPlay ? "play" : "predict", settings.answer ?? "", settings);
  const { notes, ...figures } = isPlay ? markWalk(settings, attempt) : markPredictions(settings, attempt);
  if (!settings.student) notes.push("No name.");
  if ("hide" in change || "panels" in change) notes.push("The link's help or panels are not those that were set.");
  const help = figures.score === undefined ? undefined : attempt.help.hints + attempt.help.finishes;
  return { ...figures, help, notes, replay };
}

/** `homework` has no work of its own. */
export function markLink(homework: Attributes, link: Attributes): Mark {
  const student = link.student?.trim() ?? "";
  try {
    return { student, ...markAnswers(homework, link) };
  } catch (error) {
    return { student, notes: [`Damaged link: ${(error as Error).message}`] };
  }
}
