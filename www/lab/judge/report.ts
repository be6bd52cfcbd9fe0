// What a run is given, and all that it has to show.
import { figure } from "../../teaching/words.ts";
import type { Anchor, Reading } from "../follow/readings.ts";
import type { Job, Reply, Trace } from "../sandbox/protocol.ts";
import type { Notation } from "../squares.ts";
import type { Exercise, Finding, Language, Problem, Result } from "../types.ts";

export interface Attempt {
  language: Language;
  exercise: Exercise;
  notation: Notation;
  source: string;
  /** Runs the program, and says meanwhile what is going on. */
  perform(job: Partial<Job> & Pick<Job, "action" | "limitMs">, activity: string): Promise<Reply>;
}

export interface Recording {
  trace: Trace;
  anchor: Anchor;
  readings: Reading[];
  /** The reading to follow, if any can be trusted. */
  chosen?: Reading;
  end: Reply["end"];
}

/** Something for the board to show: a recording, an answer as text, or else the engine's own solution. */
export interface Scene {
  title: string;
  problem: Problem;
  notation: Notation;
  recording?: Recording;
  answer?: string;
}

export interface Report {
  result: Result;
  headline: string;
  /** The failing call and its two answers, in the program's own terms. */
  comparison?: { call: string; expected: string; got?: string };
  /** The first is shown. */
  scenes: Scene[];
  /** Where each finding can be seen. */
  evidence?: Map<Finding, Scene>;
  output: string;
}

export const boardName = ({ size }: Problem): string => `${size}×${size}`;

export const outputOf = ({ output, flooded }: Reply): string =>
  flooded ? `${output}\n… The output is cut here, at its limit of ${figure(output.length)} characters.\n` : output;
