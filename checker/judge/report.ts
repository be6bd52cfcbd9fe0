// What the judge is given, and all that it has to show.
import type { Language } from "../languages/index.ts";
import { type ExamReport, type Problem, type Stated, unjudgedReport } from "./exam.ts";
import type { Followed } from "./follow/followers.ts";
import type { Job, Replies } from "./protocol.ts";
import type { Notation } from "./squares.ts";

export interface Submission {
  source: string;
  language: Language;
  /** The exercise, and how the program takes its problem. What is left out is found by trial. */
  stated: Stated;
  seed: number;
  /** Multiplies every limit of time, so that a test need not wait for one. */
  timeScale: number;
  /** The input, and the problem, for a program that takes no problem from us. */
  input: string;
  problem?: Problem;
  /** Runs the program, and says meanwhile what is going on. */
  perform(job: Job, activity: string): Promise<Replies>;
}

/** Something for the board to show: a recording, a log or an answer, or else the engine's own solution. */
export interface Scene {
  title: string;
  problem: Problem;
  notation: Notation;
  /** What a recording shows. It is whole if the search was followed to its end. */
  recording?: Followed & { isWhole: boolean };
  /** A log or a walk. */
  answer?: string;
}

/** The exam's report, with boards to watch. The first is shown. */
export interface Report extends ExamReport {
  scenes: Scene[];
  /** The program could not be parsed or compiled. */
  isUnparsed?: boolean;
}

/** For a program that was not run. It throws if anything is badly stated. */
export const refusal = (stated: Stated, headline: string, message: string): Report => ({
  ...unjudgedReport(stated, headline, message),
  scenes: [],
});
