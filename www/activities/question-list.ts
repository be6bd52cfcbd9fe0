// Which steps of a search are asked about. The board, Share and mark.html all count questions here.
import { Source } from "../engine/step-source.ts";
import type { Square, Step } from "../engine/types.ts";
import { algorithmsOf, type Settings } from "../model/settings.ts";
import type { Teaching } from "../teaching/types.ts";

const MOST_READ = 40_000;

export interface QuestionList {
  /** The right answer to each question, by the position of its step, in order. */
  answers: Map<number, Square>;
  /** How many questions there are, or null if the search is too long to read to the last of them. */
  total: number | null;
  /** The steps that were read. */
  steps: Step[];
}

/** The start is never in doubt, so it is not asked about. */
export const isQuestion = ({ kind, from }: Step, { question }: Teaching): boolean =>
  kind === question?.kind && from !== undefined;

/** Reads a source that stands at position 0, as far as its first `most` questions. */
export function readQuestions(source: Source, teaching: Teaching, most = Infinity): QuestionList {
  const [answers, steps] = [new Map<number, Square>(), [] as Step[]];
  source.positionOfNext((step) => {
    const position = steps.push(step);
    if (step.square && isQuestion(step, teaching)) answers.set(position, step.square);
    return answers.size >= most || position > MOST_READ;
  });
  return { answers, steps, total: steps.length > MOST_READ ? null : answers.size };
}

/** The questions of a problem that is on no board. */
export function questionsOf(settings: Settings): QuestionList {
  const [algorithm] = algorithmsOf(settings);
  const source = Source.ofSearch(settings, algorithm.name);
  const list = readQuestions(source, algorithm, settings.questions);
  source.free();
  return list;
}
