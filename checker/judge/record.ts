// Runs a program once more, to see what it does on the way to its answer.
import { describeExercise, type How, type Problem, prepareCase } from "./exam.ts";
import { type LogEvent, unwound } from "./follow/events.ts";
import { followersOf } from "./follow/followers.ts";
import type { Scene, Submission } from "./report.ts";
import { pairsOf, stepIn, toPair } from "./squares.ts";

/** A recording stops after this many operations, or this long. */
const [CAP, LIMIT_MS] = [50_000, 2000];
const TINY_AREA = 16;

export function eventsIn({ recording, problem }: Scene, follower = recording?.chosen): LogEvent[] {
  if (!recording || !follower) return [];
  const events = follower.events(recording.trace, recording.knownCase);
  return recording.end === "returned" ? unwound(events, problem.width * problem.height) : events;
}

/** With no `how`, the program is run as it is. A language that has no recorder gives nothing. */
export async function recordCase(
  { source, language, stated, input, perform }: Submission,
  how: How | undefined,
  problem: Problem,
): Promise<Scene | undefined> {
  if (!language.isRecorded) return undefined;
  const { exercise } = stated;
  const { callee, run, given } = prepareCase({ exercise, ...how }, problem, language.spelling);
  const batch = {
    callee,
    runs: [given ? run : { ...run, input }],
    reloads: true,
    limitMs: LIMIT_MS,
    budgetMs: LIMIT_MS,
  };
  const [reply] = (await perform({ source, cap: CAP, batch }, "Recording…")).replies;
  if (!reply?.trace) return undefined;

  const { trace, end } = reply;
  const { mode, moves } = describeExercise({ exercise });
  const notation = how?.notation ?? "rowcol";
  const pairs = pairsOf(notation);
  const steps = moves.map((move) => stepIn(move, pairs));
  const knownCase = { width: problem.width, start: toPair(problem.start, problem.height, pairs), steps };
  const followers = followersOf(trace, mode, knownCase);
  const chosen = followers.find(({ isTrusted }) => isTrusted);
  // On a tiny board a search may make no move at all, so it is no fault that none can be followed.
  if (!chosen && problem.width * problem.height <= TINY_AREA) return undefined;
  return { title: "Your program", problem, notation, recording: { trace, knownCase, followers, chosen, end } };
}
