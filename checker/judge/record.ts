// Runs a program once more, to see what it does on the way to its answer.

import { checker } from "../../www/engine/checker.ts";
import type { ExamBatch, ExamHowText } from "./exam.ts";
import { type LogEvent, unwound } from "./follow/events.ts";
import { followersOf, type KnownCase } from "./follow/followers.ts";
import { CUT } from "./protocol.ts";
import type { Recording, Scene, Submission } from "./report.ts";
import { type Notation, pairsOf, toPair } from "./squares.ts";
import type { Problem } from "./types.ts";

/** A recording stops after this many operations, or this long. */
export const RECORDING = { cap: 50_000, limitMs: 2000 };
const USUAL_SIDE = 8;
const LONGEST_SHOWN_SIDE = 1000;

export function eventsIn({ recording, problem }: Scene, follower = recording?.chosen): LogEvent[] {
  if (!recording || !follower) return [];
  const events = follower.events(recording.trace, recording.knownCase);
  return recording.end === "returned" ? unwound(events, problem.width * problem.height) : events;
}

/** `like` is an earlier recording, from which it is already known how the program keeps its squares. */
async function record(
  submission: Submission,
  batch: Pick<ExamBatch, "callee" | "runs">,
  knownCase: KnownCase,
  like?: Recording,
  { cap, limitMs } = RECORDING,
): Promise<Pick<Scene, "recording" | "printed">> {
  const job = { source: submission.source, cap, batch: { ...batch, reloads: true, limitMs, budgetMs: limitMs } };
  const [reply] = (await submission.perform(job, "Recording…")).replies;
  if (!reply) return {};
  const { trace, end, output, errorOutput = "" } = reply;
  if (!trace) return { printed: [output, errorOutput].map((text) => text.split(CUT)[0]).join("") };
  const followers = like?.chosen ? like.followers : followersOf(trace, submission.exercise, knownCase);
  const chosen = like?.chosen ?? followers.find(({ isTrusted }) => isTrusted);
  return { recording: { trace, knownCase, followers, chosen, end } };
}

export async function recordCase(
  submission: Submission,
  how: ExamHowText,
  problem: Problem,
  like?: Recording,
  limits = RECORDING,
): Promise<Scene> {
  const { callee, run, given } = checker().prepare_case(how, problem, submission.language.spelling);
  const notation = how.notation as Notation;
  const knownCase = { width: problem.width, start: toPair(problem.start, problem.height, pairsOf(notation)) };
  const title = `Your program on ${callee ? given.replace(/^[\w$.]+(\(\)\.[\w$]+)?/, "") : given.replaceAll("\n", " / ")}`;
  return { title, problem, notation, ...(await record(submission, { callee, runs: [run] }, knownCase, like, limits)) };
}

/** Records a program that takes no problem. `tour` is the board and start of a tour that it has printed. */
export async function recordScript(submission: Submission, tour?: Problem): Promise<Scene | undefined> {
  const knownCase = { width: tour?.width ?? USUAL_SIDE, start: tour && toPair(tour.start, tour.height, "rowcol") };
  const recorded = await record(submission, { runs: [{ args: [], input: submission.input }] }, knownCase);
  const scene = { title: "Your program", notation: "rowcol", ...recorded } as const;
  if (tour) return { ...scene, problem: tour };

  const { chosen, trace } = recorded.recording ?? {};
  const squares = chosen && trace ? chosen.events(trace, knownCase).map(({ at }) => at) : [];
  const numbers = squares.flat().sort((one, other) => one - other);
  const [start, least = -1, most = 0] = [squares[0], numbers[0], numbers.at(-1)];
  if (!start || least < 0 || most > LONGEST_SHOWN_SIDE) return undefined;
  const first = Math.min(least, 1);
  const side = most + 1 - first;
  const problem: Problem = { width: side, height: side, start: [start[1] + 1 - first, side - start[0] + first] };
  return { ...scene, problem, notation: first ? "rowcol1" : "rowcol", isBoardGuessed: true };
}
