// Runs a program once more, to see what it does on the way to its answer.
import { describeExercise, type How, type Problem, prepareCase } from "./exam.ts";
import { logOf, unwound } from "./follow/events.ts";
import { follow } from "./follow/followers.ts";
import type { Scene, Submission } from "./report.ts";
import { pairsOf, stepIn, toPair } from "./squares.ts";

/** A recording stops after this many operations, or this long. */
const [CAP, LIMIT_MS] = [50_000, 2000];

/** With no `how`, the program is run as it is. It gives nothing if the search cannot be followed. */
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
  const followed = follow(trace, mode, knownCase);
  if (!followed) return undefined;
  const isWhole = end === "returned" && !trace.isCapped;
  const events = isWhole ? unwound(followed.events, problem.width * problem.height) : followed.events;
  const title = `Your program's ${followed.name}${isWhole ? "" : ", as far as it was recorded"}`;
  return { title, problem, notation: pairs, answer: logOf(events), recording: { ...followed, events, isWhole } };
}
