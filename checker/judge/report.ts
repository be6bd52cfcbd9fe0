// What the judge is given, and all that it has to show.

import type { Language } from "../languages/index.ts";
import type { ExamHowText } from "./exam.ts";
import type { Follower, KnownCase } from "./follow/followers.ts";
import type { Job, Replies, Reply, Trace } from "./protocol.ts";
import type { Notation } from "./squares.ts";
import type { Exercise, Finding, Problem, Result } from "./types.ts";

/** How a program takes its problem, as somebody typed it. What is left out is found by trial. */
export interface Stated {
  call?: string;
  layout?: string;
  notation?: string;
  size?: string;
}

export interface Submission {
  source: string;
  language: Language;
  exercise: Exercise;
  stated: Stated;
  seed: number;
  /** The input, and the problem, for a program that takes no problem from us. */
  input: string;
  problem?: Problem;
  /** Runs the program, and says meanwhile what is going on. */
  perform(job: Job, activity: string): Promise<Replies>;
}

export interface Recording {
  trace: Trace;
  knownCase: KnownCase;
  followers: Follower[];
  /** The one to follow, if any can be trusted. */
  chosen?: Follower;
  end: Reply["end"];
}

/** Something for the board to show: a recording, a log or an answer, or else the engine's own solution. */
export interface Scene {
  title: string;
  problem: Problem;
  notation: Notation;
  recording?: Recording;
  /** What a program that cannot be recorded has printed, which may hold a log. */
  printed?: string;
  answer?: string;
  /** Floods the board with these moves, beside the knight's flood. */
  moves?: string;
  /** The board is only one that holds the recording, so nothing is judged by its edges. */
  isBoardGuessed?: boolean;
}

export interface Report {
  result: Result;
  headline: string;
  /** The result's message, without the call or input. Text between backticks is code. */
  explanation: string;
  /** False where the result's status is "error" only because nothing could be judged. */
  hasVerdict: boolean;
  how?: ExamHowText;
  /** It ran, but no way was found to give it a problem. */
  asksHow?: boolean;
  /** A problem that the student sets would be used to judge what it prints. */
  asksProblem?: boolean;
  /** A way of running it that the student might choose. */
  offer?: ExamHowText;
  /** The call or input of the case on show. */
  given?: string;
  /** The first is shown. */
  scenes: Scene[];
  /** Where each finding can be seen. */
  evidence?: Map<Finding, Scene>;
  /** Lines to add to the program, or a command to run. */
  snippet?: string;
  output: string;
}

export const boardName = ({ width, height }: Problem): string => `${width}×${height}`;

/** For a program that was not run. */
export const refusal = (headline: string, message: string): Report => ({
  result: { status: "error", message: message.replaceAll("`", ""), cases: 0, findings: [] },
  headline,
  explanation: message,
  hasVerdict: false,
  scenes: [],
  output: "",
});
