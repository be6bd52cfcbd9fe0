// Tests a program's function on the exercise's cases, and looks for the cause of the first failure.
import { FUNCTIONS } from "../exercises.ts";
import { readingsOf } from "../follow/readings.ts";
import type { Reply } from "../sandbox/protocol.ts";
import { pairsOf, toPair } from "../squares.ts";
import type { Finding } from "../types.ts";
import { argumentsOf, expectedOf, type Judgement, judge, show } from "./answers.ts";
import { CASES, type Case, GOAL, PROBES } from "./cases.ts";
import { type Ending, endingOf } from "./endings.ts";
import {
  diagnoseRight,
  diagnoseScene,
  fallOffBoard,
  isWrong,
  missedTour,
  ONE_SHORT,
  offByOne,
  prospect,
  RECORDING,
  WARNSDORFF,
} from "./explain.ts";
import { type Attempt, boardName, outputOf, type Recording, type Report, type Scene } from "./report.ts";

/** The further goal is recorded for long enough to see a move order, and then given a short run if there is hope. */
const GOAL_LIMITS = { cap: 6000, limitMs: 1000, hopeless: 300_000 };

interface Failure {
  problem: Case;
  reply: Reply;
  judgement?: Judgement;
}

export class Trial {
  /** Set once the program turns out to need loading anew for each case. */
  #isFresh = false;
  #givesPaths = false;
  readonly #replies = new Map<Case, Reply>();

  constructor(readonly attempt: Attempt) {}

  #callText(problem: Case): string {
    const { language, exercise, notation } = this.attempt;
    const args = argumentsOf(problem, notation).map((value) => show(value, language, true));
    return `${FUNCTIONS[exercise][language]}(${args.join(", ")})`;
  }

  async #test(problem: Case, fresh: boolean, limitMs = problem.limitMs): Promise<Failure | undefined> {
    const job = { action: "call", args: argumentsOf(problem, this.attempt.notation), fresh, limitMs } as const;
    const reply = await this.attempt.perform(job, `Testing on ${boardName(problem)}…`);
    this.#replies.set(problem, reply);
    if (reply.end !== "returned") return { problem, reply };
    this.#givesPaths ||= Array.isArray(reply.value);
    const judgement = judge(reply.value, problem, this.attempt, this.#givesPaths);
    return judgement.fault ? { problem, reply, judgement } : undefined;
  }

  /** `like` is an earlier recording, from which it is already known how the program keeps its squares. */
  async #record(problem: Case, like?: Recording, limits: typeof RECORDING = RECORDING): Promise<Scene> {
    const { exercise, notation } = this.attempt;
    const { cap, limitMs } = limits;
    const job = { action: "call", args: argumentsOf(problem, notation), fresh: true, cap, limitMs } as const;
    const { trace, end } = await this.attempt.perform(job, "Recording…");
    const scene = { title: `Your program on ${this.#callText(problem).replace(/^\w+/, "")}`, problem, notation };
    if (!trace) return scene;
    const anchor = { size: problem.size, start: toPair(problem.start, problem.size, pairsOf(notation)) };
    const readings = like?.chosen ? like.readings : readingsOf(trace, exercise, anchor);
    const chosen = like?.chosen ?? readings.find(({ isTrusted }) => isTrusted);
    return { ...scene, recording: { trace, anchor, readings, chosen, end } };
  }

  /** What the program printed on loading and in its first case, and in the case on show. */
  #output(shown: Case): string {
    const problems = new Set([CASES[this.attempt.exercise][0] as Case, shown]);
    const parts = [...problems].map((problem) => [problem, this.#replies.get(problem)] as const);
    return parts
      .map(([problem, reply]) => (reply?.output ? `── ${this.#callText(problem)}\n${outputOf(reply)}` : ""))
      .filter(Boolean)
      .join("\n");
  }

  /** It gives nothing if the program's own top level never lets the function be called. */
  async run(): Promise<Report | undefined> {
    for (const [index, problem] of CASES[this.attempt.exercise].entries()) {
      const isFresh = this.#isFresh || index === 0;
      let failure = await this.#test(problem, isFresh);
      if (failure?.reply.isLoading && index === 0) return undefined;
      // What one call leaves in a global is no fault in the next: a judge that runs a case at a time would not see it.
      if (failure && !isFresh && failure.reply.end !== "timeout") {
        failure = await this.#test(problem, true);
        this.#isFresh = !failure;
      }
      if (failure) return this.#failed(failure, index);
    }
    return this.#passed();
  }

  async #goal(shown: Scene): Promise<[remark: string, scene: Scene]> {
    const limits = { ...RECORDING, cap: GOAL_LIMITS.cap };
    const scene = shown.recording?.chosen ? await this.#record(GOAL, shown.recording, limits) : shown;
    const isOver = scene === shown || scene.recording?.end === "returned";
    const order = isOver ? undefined : diagnoseScene(scene, this.attempt).moveOrder;
    const ahead = prospect(GOAL, order, GOAL_LIMITS.hopeless);
    if (ahead) return [`On 8×8, the further goal, it is right but slow. ${ahead} ${WARNSDORFF}`, scene];
    const failure = await this.#test(GOAL, true, GOAL_LIMITS.limitMs);
    if (!failure) return ["It also reaches the further goal, a tour of 8×8.", scene];
    const why = failure.judgement?.fault ?? endingOf(failure.reply, GOAL_LIMITS.limitMs).message;
    const advice = failure.reply.end === "timeout" ? ` ${WARNSDORFF}` : "";
    return [`It does not reach the further goal, a tour of 8×8. ${why}${advice}`, scene];
  }

  async #passed(): Promise<Report> {
    const { attempt } = this;
    const [cases, [probe]] = [CASES[attempt.exercise], PROBES[attempt.exercise]];
    const scene = await this.#record(probe);
    const { findings } = diagnoseRight(scene, attempt);
    const [scenes, remarks] = [
      [scene],
      [`All ${cases.length} cases passed, up to ${boardName(cases.at(-1) as Case)}.`],
    ];
    if (this.#isFresh) remarks.push("It keeps something from one call to the next, so it was loaded anew for each.");
    if (attempt.exercise === "tour") {
      const [remark, goal] = await this.#goal(scene);
      remarks.push(remark);
      if (goal !== scene) scenes.push(goal);
    }
    const { answer } = judge(this.#replies.get(probe)?.value, probe, attempt);
    if (answer) scenes.push({ title: "Your answer", problem: probe, notation: answer.notation, answer: answer.text });
    return {
      result: { status: "passed", message: remarks.join(" "), findings },
      headline: "Passed",
      scenes,
      evidence: new Map(findings.map((finding) => [finding, scene])),
      output: this.#output(probe),
    };
  }

  /** A fault in the answers themselves, which no rule of the search shows. */
  async #miscount({ judgement, reply }: Failure, scenes: Scene[]): Promise<Finding[]> {
    const { attempt } = this;
    const [probe] = PROBES[attempt.exercise];
    if (attempt.exercise === "tour" && (judgement?.saysNone || reply.end === "timeout")) {
      const missed = scenes.toReversed().flatMap((scene) => missedTour(scene, attempt));
      // On the smallest boards, a test that comes one move early is never met either.
      const isEarly = (await this.#test(probe, true, GOAL_LIMITS.limitMs))?.judgement?.excess === -1;
      return isEarly ? [offByOne(ONE_SHORT, scenes[0], attempt)] : missed.slice(0, 1);
    }
    const excess = judgement?.excess;
    if (excess !== 1 && excess !== -1) return [];
    if (attempt.exercise === "tour") return [offByOne(ONE_SHORT, scenes[0], attempt)];
    if ((await this.#test(probe, true))?.judgement?.excess !== excess) return [];
    const message = `Its answers are one too ${excess > 0 ? "many" : "few"}. The start is at 0 moves, and the move onto the target counts once.`;
    return [offByOne(message, scenes[0], attempt)];
  }

  /** The failing case is seldom large enough to show every fault, so the probes are recorded too. */
  async #investigate(failure: Failure): Promise<[Scene[], Map<Finding, Scene>]> {
    const { attempt } = this;
    const { problem, reply } = failure;
    const [first, ...others] = PROBES[attempt.exercise];
    const limits = reply.end === "timeout" ? { ...RECORDING, limitMs: GOAL_LIMITS.limitMs } : RECORDING;
    const probe = await this.#record(first, undefined, limits);
    const isJustSlow = attempt.exercise === "path" && problem.isLarge && reply.end !== "error" && !failure.judgement;
    if (isJustSlow) return [[probe], new Map(diagnoseRight(probe, attempt).findings.map((found) => [found, probe]))];

    const scenes = [problem === first ? probe : await this.#record(problem, probe.recording, limits)];
    const evidence = new Map<Finding, Scene>();
    const note = (scene: Scene, findings: Finding[]): void => {
      const isNew = ({ rule }: Finding): boolean => ![...evidence.keys()].some((known) => known.rule === rule);
      for (const finding of findings) if (isNew(finding)) evidence.set(finding, scene);
      if (!scenes.includes(scene) && [...evidence.values()].includes(scene)) scenes.push(scene);
    };
    const examine = (scene: Scene): void => note(scene, diagnoseScene(scene, attempt).findings);
    const isExplained = (): boolean => [...evidence.keys()].some(isWrong);
    const failing = scenes[0] as Scene;
    examine(failing);
    note(failing, fallOffBoard(failing));
    if (!isExplained()) examine(probe);
    if (!isExplained() && attempt.exercise === "tour") note(probe, missedTour(probe, attempt));
    for (const other of probe.recording?.chosen ? others : [])
      if (!isExplained()) examine(await this.#record(other, probe.recording, limits));
    if (!isExplained()) note(failing, await this.#miscount(failure, [failing, probe]));
    return [scenes, evidence];
  }

  async #failed(failure: Failure, passed: number): Promise<Report> {
    const { problem, reply, judgement } = failure;
    const { language, notation } = this.attempt;
    const output = this.#output(problem);
    // A program that had to be killed would only hang again.
    const isSafe = !(reply.spent && (reply.end !== "memory" || passed === 0));
    const [scenes, evidence] = isSafe ? await this.#investigate(failure) : [[], new Map<Finding, Scene>()];
    const findings = [...evidence.keys()];
    const ending: Ending = judgement?.fault
      ? { status: "failed", headline: "Wrong answer", message: judgement.fault }
      : endingOf(reply, problem.limitMs);
    const { status, line = findings.find(isWrong)?.line } = ending;
    let { headline, message } = ending;
    if (status === "timeout" && !problem.isLarge) message += " On so small a board, that means an endless loop.";
    else if (status === "timeout" && !findings.some(isWrong)) {
      const order = scenes[0] && diagnoseScene(scenes[0], this.attempt).moveOrder;
      const ahead = problem.target ? "" : ` ${prospect(problem, order, 0) ?? ""}`.trimEnd();
      headline = "Right so far, but slow";
      message = `It is right on the ${passed} cases before this one, but too slow here. ${message}${ahead}`;
    }

    const { answer } = judgement ?? {};
    if (answer) scenes.push({ title: "Your answer", problem, notation: answer.notation, answer: answer.text });
    scenes.push({ title: "The right answer", problem, notation });
    const [call, expected] = [this.#callText(problem), expectedOf(problem)];
    const { size, start, target } = problem;
    return {
      result: {
        status,
        message: `${call}: ${message}`,
        ...(line && { line }),
        case: { size, start, ...(target && { target }), expected, ...(judgement && { got: reply.value }) },
        findings,
      },
      headline,
      comparison: {
        call,
        expected: typeof expected === "string" ? expected : show(expected, language),
        got: judgement && show(reply.value, language),
      },
      scenes,
      evidence,
      output,
    };
  }
}
