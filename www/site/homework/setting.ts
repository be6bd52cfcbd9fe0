// The homework part of the Share dialog.
import type { Attributes } from "../../attributes/names.ts";
import { readSettings } from "../../attributes/read.ts";
import { setShown } from "../../dom.ts";
import { thePiece } from "../../teaching/pieces.ts";
import { internals } from "../board-internals.ts";
import { toFragment } from "../link.ts";
import { byId } from "../page.ts";
import { type Workload, workloadOf } from "./workload.ts";

const task = byId<HTMLSelectElement>("share-task");
const shorten = byId("share-shorten");
const [questions, vary, hints] = [byId("share-questions"), byId("share-vary"), byId("share-hints")];

/** What belongs to the lecturer's own run, or could give an answer away. */
const CLEARED = "answer walk step autoplay loop live listing compare compare-move-order compare-rule".split(" ");

/** The same problem as a locked task. */
export function asHomework(attributes: Attributes, isBare: boolean): Attributes {
  const { hide, panels } = internals().model.state.settings;
  const isPredict = task.value === "predict";
  // A prediction is worked out from the numbers and the arrows, so they stay.
  const hidden = isPredict ? [] : [...hide].filter((name) => name !== "hints" && name !== "finish");
  return {
    ...attributes,
    ...Object.fromEntries(CLEARED.map((name) => [name, undefined])),
    ...(!isBare && { panels: panels.has("graph") && !isPredict ? "graph" : undefined }),
    activity: task.value,
    questions: (isPredict && questions.value) || undefined,
    hide: [...hidden, hints.checked ? "finish" : "hints finish"].join(" "),
    student: "",
    vary: vary.checked ? "" : undefined,
    readonly: "",
  };
}

function workloadOrRefusal(homework: Attributes): Workload {
  try {
    return workloadOf(readSettings(homework));
  } catch (error) {
    return { canBeDone: false, message: (error as Error).message };
  }
}

/** Says how much work the homework is, and returns whether it can be done. */
export function reviewHomework(homework: Attributes): boolean {
  const { canBeDone, message, offer } = workloadOrRefusal(homework);
  byId("workload").textContent = canBeDone ? message : `This cannot be set. ${message}`;
  byId("workload").classList.toggle("wrong", !canBeDone);
  byId<HTMLAnchorElement>("share-mark").href = `mark.html${toFragment(homework)}`;
  setShown(byId("share-count"), task.value === "predict");
  if (setShown(shorten, offer)) Object.assign(shorten, { value: offer, textContent: `Ask the first ${offer}` });
  setShown(byId("share-next"), canBeDone);
  return canBeDone;
}

function reset(): void {
  const { settings, session } = internals().model.state;
  const canPredict = session.algorithms[0].question !== undefined;
  for (const option of task.options) option.disabled = option.value === "predict" && !canPredict;
  task.value = settings.activity ?? "play";
  byId("share-play").textContent = `Move ${thePiece(settings)}`;
  questions.value = `${settings.questions ?? ""}`;
  vary.checked = settings.vary;
}

/** Returns a function that sets the controls to suit the board. */
export function setUpHomework(refresh: () => void): () => void {
  shorten.addEventListener("click", () => {
    questions.value = shorten.value;
    refresh();
    questions.focus();
  });
  return reset;
}
