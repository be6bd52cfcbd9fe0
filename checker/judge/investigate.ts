// Adds to a verdict what recordings show: boards to watch, findings, and their lines. It never changes the verdict.
import type { ExamCause, ExamHowText, ExamReport, ExamShown } from "./exam.ts";
import {
  diagnosePassing,
  diagnoseScene,
  fallOffBoard,
  forecastFor,
  isWrong,
  missedTour,
  NEEDS_THE_BOARD,
  neverUnmarks,
  type Subject,
} from "./findings.ts";
import { eventsIn, RECORDING, recordCase, recordScript } from "./record.ts";
import type { Scene, Submission } from "./report.ts";
import { boundsTestLine, lastMoveTestLine, moveTableLine } from "./source.ts";
import { type Notation, pairsOf } from "./squares.ts";
import type { Finding, Problem } from "./types.ts";

/** Enough operations to show a move order. */
const BRIEF = { ...RECORDING, cap: 6000 };

export class Investigation {
  readonly scenes: Scene[] = [];
  readonly evidence = new Map<Finding, Scene>();
  forecast?: string;

  constructor(
    readonly submission: Submission,
    readonly subject: Subject,
    readonly exam: ExamReport,
  ) {}

  get findings(): Finding[] {
    return [...this.evidence.keys()];
  }

  get #isExplained(): boolean {
    return this.findings.some(isWrong);
  }

  #note(scene: Scene, findings: Finding[]): void {
    for (const finding of findings) {
      const isUnsure = this.exam.status === "no-verdict" && NEEDS_THE_BOARD.has(finding.rule);
      if (isUnsure || this.findings.some(({ rule }) => rule === finding.rule)) continue;
      this.evidence.set(finding, scene);
      if (!this.scenes.includes(scene)) this.scenes.push(scene);
    }
  }

  /** Looks in the recording of a program that is not known to be right. */
  #examine(scene: Scene): void {
    const { exam, subject } = this;
    const findings = diagnoseScene(scene, subject).findings;
    const hasNoTour = subject.exercise === "tour" && (exam.failure?.saysNone || exam.status === "timeout" || !exam.how);
    const isBoardKnown = !scene.isBoardGuessed;
    // Of two findings, the one that names the cause is better than one that says only that the search gave up.
    const causes = hasNoTour ? [...(isBoardKnown ? missedTour(scene, subject) : []), ...neverUnmarks(scene)] : [];
    const particular = findings.filter(({ rule }) => rule !== "gives-up");
    this.#note(scene, particular);
    if (isBoardKnown) this.#note(scene, fallOffBoard(scene));
    if (!this.#isExplained) this.#note(scene, causes.slice(0, 1));
    if (!this.#isExplained) this.#note(scene, findings);
  }

  async #ofScript(): Promise<void> {
    const { exam, subject } = this;
    const shown = exam.failure ?? exam.examples[0];
    const scene = await recordScript(
      this.submission,
      shown?.answer && exam.status === "passed" ? shown.problem : undefined,
    );
    if (!scene) return;
    if (exam.status === "passed") this.#note(scene, diagnosePassing(scene, subject));
    else this.#examine(scene);
    if (scene.recording?.chosen && !this.scenes.includes(scene)) this.scenes.push(scene);
    if (exam.status === "timeout" && subject.exercise === "tour" && !this.#isExplained)
      this.forecast = forecastFor(scene, subject);
  }

  async #ofCases(how: ExamHowText): Promise<void> {
    const { exam, submission, subject } = this;
    const [first, ...others] = exam.examples.map(({ problem }) => problem);
    if (!first) return;
    const example = await recordCase(submission, how, first);
    const recordLike = (problem: Problem, limits = RECORDING): Promise<Scene> =>
      recordCase(submission, how, problem, example.recording, limits);
    if (!exam.failure || (exam.tooSlowFor && subject.exercise === "path")) {
      this.scenes.push(example);
      this.#note(example, diagnosePassing(example, subject));
    } else {
      // The failing case is seldom large enough to show every fault, so the examples are looked at too.
      const failing = await recordLike(exam.failure.problem);
      this.scenes.push(failing);
      this.#examine(failing);
      if (!this.#isExplained) this.#examine(example);
      for (const other of example.recording?.chosen ? others : [])
        if (!this.#isExplained) this.#examine(await recordLike(other));
    }
    if (exam.tooSlowFor && subject.exercise === "tour" && !this.#isExplained && example.recording?.chosen) {
      const slow = await recordLike(exam.tooSlowFor, BRIEF);
      this.forecast = forecastFor(slow, subject);
      if (!exam.failure) this.scenes.push(slow);
    }
  }

  /** The answers have named the cause, so what else a recording calls wrong is only its effect. */
  #putFirst({ rule, message, moves }: ExamCause, { problem }: ExamShown, notation: Notation): void {
    const { code, exercise, line: usualLine } = this.subject;
    const seen = [...this.evidence].find(([finding]) => finding.rule === rule);
    const inSource = {
      "missing-move": moveTableLine(code),
      "not-a-move": moveTableLine(code),
      "tight-bound": boundsTestLine(code),
      "off-board": boundsTestLine(code),
      "swapped-sides": boundsTestLine(code),
      "off-by-one":
        exercise === "tour" ? lastMoveTestLine(code) : this.scenes[0] && eventsIn(this.scenes[0]).at(-1)?.line,
      "stale-state": undefined,
    }[rule];
    const finding: Finding = {
      ...seen?.[0],
      rule,
      severity: "wrong",
      line: inSource ?? seen?.[0].line ?? usualLine,
      message,
    };
    const slow = [...this.evidence].filter(([other]) => !isWrong(other));
    this.evidence.clear();
    const flood: Scene | undefined = moves && {
      title: "Your moves, beside the knight's",
      problem: { width: 7, height: 7, start: [4, 4] },
      notation,
      moves: moves.map((move) => move.join(",")).join(" "),
    };
    if (!this.scenes.length) this.scenes.push({ title: "The right answer", problem, notation });
    this.evidence.set(finding, flood ?? seen?.[1] ?? (this.scenes[0] as Scene));
    for (const [other, scene] of slow) this.evidence.set(other, scene);
    if (flood) this.scenes.push(flood);
  }

  /** `canRecord` is false for a program that had to be killed, and would only hang again. */
  async run(canRecord: boolean): Promise<void> {
    const { exam, scenes } = this;
    if (canRecord) await (exam.how ? this.#ofCases(exam.how) : this.#ofScript());
    const notation = (exam.how?.notation ?? "rowcol") as Notation;
    if (exam.cause && exam.failure) this.#putFirst(exam.cause, exam.failure, notation);
    const shown = exam.failure ?? exam.examples[0];
    if (!shown) return;
    const { problem, answer } = shown;
    if (answer) scenes.push({ title: "Your answer", problem, notation: pairsOf(notation), answer });
    const isShown = scenes.some(({ title }) => title === "The right answer");
    if (!isShown && (exam.failure || !scenes.length)) scenes.push({ title: "The right answer", problem, notation });
  }
}
