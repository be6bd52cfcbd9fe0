// Runs a program that has a `main` of its own, as it is, and checks what it prints.
import type { Question, Verdict } from "../../index.ts";
import { plural } from "../../teaching/words.ts";
import { engine, question } from "../engine.ts";
import { headingOf } from "../exercises.ts";
import type { Reply } from "../sandbox/protocol.ts";
import { pairsOf, spell, toPair } from "../squares.ts";
import type { Finding } from "../types.ts";
import { expectedOf } from "./answers.ts";
import { type Ending, endingOf } from "./endings.ts";
import {
  diagnoseRight,
  diagnoseScene,
  eventsIn,
  fallOffBoard,
  isWrong,
  missedTour,
  ONE_SHORT,
  offByOne,
  prospect,
  RECORDING,
  WARNSDORFF,
} from "./explain.ts";
import { type Guess, guessProblem } from "./guess.ts";
import { type Attempt, boardName, outputOf, type Report, type Scene } from "./report.ts";

const LIMIT_MS = 6000;
/** A search that runs out of time with fewer placements than this ahead of it is not slow, but stuck. */
const FEW_PLACEMENTS = 100_000;
/** Fewer events than this show too little of a search to call it right. */
const MANY_EVENTS = 1000;
const SAYS_NONE = /\b(no|not|none|null|false|impossible|unreachable)\b|n't\b|(?<![\d,])-1\b/i;
const SQUARES = /[[(]\s*-?\d+\s*,\s*-?\d+\s*[\])]|\b[a-z]\d+\b/g;

/** `scene` is the problem that the verdict takes the program to have solved. */
type Outcome = Ending & { scene?: Scene; expected?: unknown; got?: unknown };

/** No verdict if the text is not an answer, or can be read in ways that disagree. */
function tryCheck(text: string, asked: Question & { kind: "path" | "tour" }): Verdict | undefined {
  try {
    const verdict = engine().checkAnswer(text, asked);
    return "ambiguous" in verdict && verdict.ambiguous ? undefined : verdict;
  } catch {
    return undefined;
  }
}

function describe({ problem: { size, start, target }, notation }: Scene): string {
  const [from, to] = [start, target].map((square) => square && spell(toPair(square, size, pairsOf(notation))));
  return `from ${from}${to ? ` to ${to}` : ""} on an empty ${size}×${size} board`;
}

const passed = (message: string, scene?: Scene): Outcome => ({ status: "passed", headline: "Passed", message, scene });
const failed = (message: string, rest: Partial<Outcome>): Outcome => ({
  status: "failed",
  headline: "Wrong answer",
  message,
  ...rest,
});

function judgePath(text: string, { scenes, isTargetStated }: Guess): Outcome | undefined {
  const numbers = text
    .replace(SQUARES, " ")
    .replace(/\d+ *[x×] *\d+/g, " ")
    .match(/-?\d+/g);
  const got = numbers ? Number(numbers.at(-1)) : undefined;
  const hasPath = (text.match(SQUARES)?.length ?? 0) > 2;
  const outcomes = scenes.flatMap((scene): Outcome[] => {
    const expected = expectedOf(scene.problem) as number;
    const asked = { ...question(scene.problem), notation: scene.notation, kind: "path" } as const;
    const verdict = hasPath ? tryCheck(text, asked) : undefined;
    const truth =
      expected < 0
        ? `There is no way ${describe(scene)}`
        : `The shortest way ${describe(scene)} takes ${plural(expected, "move")}`;
    if (verdict && !verdict.valid && verdict.path.length > 1)
      return [failed(`${truth}. ${verdict.message}`, { scene, expected })];
    const saysNone = got === undefined && SAYS_NONE.test(text);
    if (verdict?.valid || got === expected || (expected < 0 && saysNone))
      return [passed(`${truth}, as it printed.`, scene)];
    // With several numbers in the output, there is no telling which is the answer.
    if (numbers?.length !== 1 && !saysNone) return [];
    return [failed(`${truth}, but it printed ${got ?? "that there is none"}.`, { scene, expected, got })];
  });
  return outcomes.find(({ status }) => status === "passed") ?? (isTargetStated ? outcomes[0] : undefined);
}

function judgeTour(text: string, verdict: Verdict | undefined, scene: Scene | undefined): Outcome | undefined {
  if (verdict?.valid) return passed(`What it printed is checked. ${verdict.message}`, scene);
  if (verdict && verdict.path.length > 1)
    return failed(`What it printed is checked. ${verdict.message}`, { scene, expected: "a tour" });
  if (!scene || !SAYS_NONE.test(text)) return undefined;
  if (!expectedOf(scene.problem)) return passed(`There is no tour ${describe(scene)}, as it printed.`, scene);
  const message = `There is a tour ${describe(scene)}, but it printed that there is none.`;
  return failed(message, { scene, expected: "a tour", got: null });
}

function judgeSlow(reply: Reply, scene: Scene | undefined, attempt: Attempt): Outcome {
  const ending = { ...endingOf(reply, LIMIT_MS), scene };
  if (!scene || ending.status !== "timeout" || attempt.exercise !== "tour") return ending;
  const { findings, moveOrder } = diagnoseScene(scene, attempt);
  const wasSearching = eventsIn(scene).length >= MANY_EVENTS;
  if (!wasSearching || findings.some(isWrong) || missedTour(scene, attempt).length) return ending;
  const ahead = prospect(scene.problem, moveOrder, FEW_PLACEMENTS);
  if (!ahead) return { ...ending, message: `${ending.message} It breaks no rule in the recording.` };
  const message = `It breaks no rule in the recording: it is right but slow on ${boardName(scene.problem)}. ${ending.message} ${ahead} ${WARNSDORFF}`;
  return { ...ending, headline: "Right, but slow", message };
}

function unjudged(reply: Reply, scene: Scene | undefined, attempt: Attempt): Outcome {
  const advice = `To have it tested on every case, define ${headingOf(attempt)}.`;
  const message = reply.output.trim()
    ? `It ran, but the lab cannot tell ${scene ? "its answer from what it printed" : "what problem it solves"}, so there is no verdict. ${advice}`
    : `The program printed nothing, and has no function for the lab to call. Define ${headingOf(attempt)}.`;
  return { status: "error", headline: "No verdict", message, scene };
}

function causesOf({ status, scene, got }: Outcome, verdict: Verdict | undefined, attempt: Attempt): Finding[] {
  if (!scene) return [];
  if (status === "passed") return diagnoseRight(scene, attempt).findings;
  const findings = [...diagnoseScene(scene, attempt).findings, ...fallOffBoard(scene)];
  const distinct = findings.filter(({ rule }, index) => findings.findIndex((one) => one.rule === rule) === index);
  if (distinct.some(isWrong) || attempt.exercise === "path") return distinct;
  if (verdict?.path.length === scene.problem.size ** 2 - 1) return [offByOne(ONE_SHORT, scene, attempt)];
  return got === null || status === "timeout" ? missedTour(scene, attempt) : [];
}

export async function runWhole(attempt: Attempt): Promise<Report> {
  const { exercise } = attempt;
  const reply = await attempt.perform({ action: "script", fresh: true, limitMs: LIMIT_MS }, "Running the program…");
  const recorded = reply.spent
    ? undefined
    : await attempt.perform({ action: "script", fresh: true, ...RECORDING }, "Recording…");
  const hasEnded = reply.end === "returned";
  const verdict = hasEnded && exercise === "tour" ? tryCheck(reply.output, { kind: "tour" }) : undefined;
  // A whole tour shows the size of its board.
  const [width, height] = verdict?.valid
    ? [0, 1].map((axis) => Math.max(...verdict.path.map((at) => at[axis] ?? 0)))
    : [];
  const trace = recorded?.trace ?? { operations: [], containers: [] };
  const guess = guessProblem(trace, recorded?.end ?? "error", exercise, width);
  // Of the boards that it may have meant, those on which it breaks no rule are the likelier. The lab's are square.
  const clean = guess.scenes.filter((scene) => !diagnoseScene(scene, attempt).findings.some(isWrong));
  guess.scenes = width !== height ? [] : clean.length ? clean : guess.scenes;
  const [likeliest] = guess.scenes;

  const judged = () =>
    exercise === "path"
      ? judgePath(reply.output.slice(...guess.printed), guess)
      : judgeTour(reply.output, verdict, likeliest);
  const outcome = hasEnded ? (judged() ?? unjudged(reply, likeliest, attempt)) : judgeSlow(reply, likeliest, attempt);
  const { status, headline, message, scene, expected, got } = outcome;
  // With no verdict, the board is a guess that nothing has borne out.
  const findings = headline === "No verdict" ? [] : causesOf(outcome, verdict, attempt);
  const line = outcome.line ?? findings.find(isWrong)?.line;
  const scenes = scene ? [scene] : [];
  const [start, size] = [verdict?.path[0], width ?? scene?.problem.size];
  if (start && size && width === height)
    scenes.push({
      title: "What it printed",
      problem: { size, start },
      notation: "rowcol",
      answer: reply.output,
    });
  const problem = status !== "passed" && scenes[0]?.problem;
  return {
    result: {
      status,
      message,
      ...(line && { line }),
      ...(problem && { case: { ...problem, ...(expected !== undefined && { expected, got }) } }),
      findings,
    },
    headline,
    scenes,
    evidence: new Map(scene && findings.map((finding) => [finding, scene])),
    output: outputOf(reply),
  };
}
