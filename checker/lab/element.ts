import { h, saveFile } from "../../www/dom.ts";
import { adoptStyle, BaseElement, reflectAttributes, upgradeProperties } from "../../www/element/custom-element.ts";
import { fetchFullScript } from "../../www/engine/checker.ts";
import { init } from "../../www/engine/wasm.ts";
import { describeExercise, exerciseNames, type Problem, type Shown, type Stated } from "../judge/exam.ts";
import { judge, tidied } from "../judge/judge.ts";
import { recordCase } from "../judge/record.ts";
import { type Report, refusal, type Submission } from "../judge/report.ts";
import { type Result, resultOf } from "../judge/result.ts";
import { scenesOf } from "../judge/scenes.ts";
import { NOTATIONS } from "../judge/squares.ts";
import { LAB_LANGUAGES } from "../languages/index.ts";
import type { AttributeProperties } from "./attributes.ts";
import { Drafts } from "./drafts.ts";
import type { Setting } from "./exercises.ts";
import { otherLanguage } from "./other-language.ts";
import { Runner } from "./sandbox/runner.ts";
import css from "./view/lab.css";
import type { NextStep } from "./view/verdict.ts";
import { View } from "./view/view.ts";

/** The values of each attribute that sets the task. The first is the default. */
const choices = (): Record<keyof Setting, readonly string[]> => ({
  language: Object.keys(LAB_LANGUAGES),
  exercise: exerciseNames(),
  notation: NOTATIONS,
});
const STATED = ["call", "layout", "notation", "size", "points"] as const;
const PROPERTIES = ["language", "exercise", ...STATED, "theme", "runtime"];
const MOST_SEED = 99_999;

/** Where this script came from. It can be asked only while the script first runs. */
const scriptAddress = (globalThis.document?.currentScript as HTMLScriptElement | undefined)?.src;
const besideScript = (name: string): string => new URL(name, scriptAddress || document.baseURI).href;

const Base = BaseElement as new () => HTMLElement & AttributeProperties;

const parsed = (): Promise<unknown> =>
  new Promise((resolve) =>
    document.readyState === "loading"
      ? addEventListener("DOMContentLoaded", resolve)
      : queueMicrotask(() => resolve(0)),
  );

/** An author's program, without the indentation of the HTML around it. */
function starterIn(element: Element): string | undefined {
  const text = (element.firstElementChild ?? element).textContent ?? "";
  if (!text.trim()) return undefined;
  if (!/^[ \t]*\n[ \t]/.test(text)) return text.replace(/^\n/, "");
  const lines = text.trimEnd().split("\n").slice(1);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((depth) => depth >= 0));
  return `${lines.map((line) => line.slice(indent)).join("\n")}\n`;
}

/** A program that passes has no failing case, so it is watched on an example. */
async function judgeAndWatch(submission: Submission): Promise<Report> {
  const report = await judge(submission);
  const scene = report.example && (await recordCase(submission, report.how, report.example.problem));
  return scene ? { ...report, scenes: scenesOf(report, scene) } : report;
}

/** `<knight-lab>`: an editor, the tests of an exercise, and a board on which to watch the program. */
export class KnightLab extends Base {
  static readonly observedAttributes = ["language", "exercise", ...STATED, "theme"];
  /** @internal Multiplies every limit of time, so that a test need not wait for one. */
  static timeScale = 1;

  /** Resolves once the editor and the board show. It rejects if the engine cannot start. */
  readonly ready: Promise<void>;
  readonly #shadow = this.attachShadow({ mode: "open" });
  #view?: View;
  #drafts?: Drafts;
  #starter?: { text: string; setting: Setting };
  /** The code that was set before there was an editor. */
  #earlyCode?: string;
  #running?: AbortController;
  /** The problem that the student has set for a program that takes none. It holds for that very text alone. */
  #set?: { problem: Problem; code: string };
  /** The latest run, of which more cases can be watched. */
  #latest?: { report: Report; code: string };
  readonly #catchUp = (): void => {
    // Another tab may have saved newer work, which the next keystroke here would overwrite.
    if (this.#drafts && this.code !== this.#drafts.text) this.code = this.#drafts.text;
  };

  constructor() {
    super();
    adoptStyle(this, css);
    // Slides and notebooks take keys for their own shortcuts.
    for (const type of ["keydown", "keypress"]) this.#shadow.addEventListener(type, (event) => event.stopPropagation());
    this.#shadow.addEventListener("focusin", () => this.setAttribute("data-lm-suppress-shortcuts", "true"));
    this.#shadow.addEventListener("focusin", this.#catchUp);
    this.ready = this.#start();
    this.ready.catch(({ message }) => this.#shadow.append(h("p", { role: "alert" }, message)));
  }

  async #start(): Promise<void> {
    await parsed();
    // The lab has an engine of its own, which holds the judge, but it uses the page's board.
    if (!customElements.get("knight-walk")) await fetchFullScript(besideScript("knightwalk.js"));
    await init();
    const text = starterIn(this);
    if (text) this.#starter = { text, setting: this.#setting };
    const view = new View(this.#shadow, {
      run: () => this.run(),
      stop: () => this.#running?.abort(),
      choose: (name, value) => this.setAttribute(name, value),
      open: (slot) => this.#open(slot),
      reset: () => {
        this.#drafts?.reset();
        this.#open();
      },
      save: (text) => this.#save(text),
      saveInput: (text) => Object.assign(this.#drafts ?? {}, { input: text }),
      download: () => saveFile(LAB_LANGUAGES[this.#setting.language].fileName, new Blob([this.code])),
      state: (how) => this.#state({ ...how, points: this.#drafts?.stated.points }),
      setPoints: (points) => this.#state({ ...this.#drafts?.stated, points }),
      showFailure: (failure) => this.#watch(failure.problem, failure),
      setProblem: (problem) => this.#setProblem(problem),
    });
    this.#shadow.append(view.root);
    await view.watch.board.ready;
    this.#view = view;
    this.#showTheme();
    this.#open();
    if (this.#earlyCode !== undefined) this.code = this.#earlyCode;
  }

  connectedCallback(): void {
    addEventListener("storage", this.#catchUp);
    upgradeProperties(this, [...PROPERTIES, "code"]);
  }

  disconnectedCallback(): void {
    removeEventListener("storage", this.#catchUp);
    queueMicrotask(() => this.isConnected || this.#running?.abort());
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "theme") this.#showTheme();
    else this.#open();
  }

  #given(name: keyof Setting): string {
    return this.getAttribute(name)?.trim().toLowerCase() || (choices()[name][0] as string);
  }

  get #setting(): Setting {
    const choice = (name: keyof Setting): string | undefined =>
      choices()[name].find((value) => value === this.#given(name)) ?? choices()[name][0];
    const exercise = describeExercise({ exercise: choice("exercise") });
    return { language: choice("language"), exercise, notation: choice("notation") } as Setting;
  }

  /** What the author's attributes say of the exam. */
  get #authors(): Stated {
    const given = STATED.filter((name) => this.getAttribute(name)?.trim());
    const textOf = (name: string): unknown => (name === "notation" ? this.#setting.notation : this.getAttribute(name));
    return Object.fromEntries(given.map((name) => [name, textOf(name)]));
  }

  /** @internal All that is stated, by the student and by the author. The lab shows each part of it. */
  get stated(): Stated {
    const [authors, students = {}] = [this.#authors, this.#drafts?.stated];
    const isFixed = authors.call || authors.layout;
    return { ...(isFixed ? students.points && { points: students.points } : students), ...authors };
  }

  #state(stated: Stated): void {
    if (!this.#drafts) return;
    this.#drafts.stated = stated;
    this.#view?.showDrafts(this.#drafts);
  }

  #showTheme(): void {
    if (!this.#view) return;
    const theme = this.getAttribute("theme");
    this.#view.root.dataset.theme = theme?.trim().toLowerCase() || "auto";
    this.#view.watch.board.theme = theme;
  }

  #open(slot?: string): void {
    if (!this.#view) return;
    this.#running?.abort();
    [this.#running, this.#set, this.#latest] = [undefined, undefined, undefined];
    const setting = this.#setting;
    const { language, exercise } = this.#starter?.setting ?? {};
    const starter =
      language === setting.language && exercise?.name === setting.exercise.name ? this.#starter?.text : undefined;
    this.#drafts = new Drafts(setting, starter);
    if (slot) this.#drafts.slot = slot;
    this.#view.setRunning(false);
    this.#view.showSetting(setting, this.#drafts, this.#authors, starter !== undefined);
    const allowed = Object.entries(choices()) as [keyof Setting, string[]][];
    const [name, values] = allowed.find(([name, values]) => !values.includes(this.#given(name))) ?? [];
    this.#view.warn(
      name ? `The ${name} "${this.#given(name).slice(0, 40)}" is unknown: use ${values?.join(", ")}.` : "",
    );
  }

  #save(text: string): void {
    if (!this.#drafts) return;
    const isKept = this.#drafts.save(text);
    this.#view?.warn(isKept ? "" : "This page cannot store your work, so a reload would lose it. Download a copy.");
    this.#view?.showDrafts(this.#drafts);
  }

  /** The program in the editor. Setting it runs nothing. */
  get code(): string {
    return this.#view?.editor.text ?? this.#earlyCode ?? "";
  }

  set code(text: string) {
    if (this.#view) this.#view.editor.text = `${text}`;
    else this.#earlyCode = `${text}`;
  }

  /** Does some work with a sandbox of its own. It rejects if it is stopped. */
  async #withSandbox<Value>(
    code: string,
    view: View,
    work: (submission: Submission) => Promise<Value>,
    signal: AbortSignal,
  ): Promise<Value> {
    const { language, exercise } = this.#setting;
    const folder = this.getAttribute("runtime")?.replace(/\/?$/, "/");
    const runtime = folder ? new URL(folder, document.baseURI).href : besideScript("pyodide/");
    const progress = (activity: string, part?: number): unknown =>
      signal.aborted || view.verdict.showProgress(activity, part);
    const runner = new Runner(language, runtime, signal, progress);
    const submission: Submission = {
      source: tidied(code),
      language: LAB_LANGUAGES[language],
      stated: { ...this.stated, exercise: exercise.name },
      seed: 1 + Math.floor(Math.random() * MOST_SEED),
      timeScale: KnightLab.timeScale,
      input: view.input.value,
      problem: this.#set?.code === code ? this.#set.problem : undefined,
      perform: (job, activity) => runner.perform(job, activity),
    };
    // A download that others may share goes on after Stop; the run does not wait for it.
    const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    try {
      return await Promise.race([stopped, work(submission)]);
    } finally {
      runner.release();
    }
  }

  /** Shows the report that `work` makes. Any work that is under way is stopped first. */
  async #report(code: string, work: (submission: Submission) => Promise<Report>): Promise<Report> {
    const [view, setting, running] = [this.#view as View, this.#setting, new AbortController()];
    this.#running?.abort();
    this.#running = running;
    view.setRunning(true);
    view.verdict.showProgress("Starting…");
    const stated = { exercise: setting.exercise.name };
    let report = await this.#withSandbox(code, view, work, running.signal).catch(({ message }: Error) =>
      running.signal.aborted
        ? refusal(stated, "Stopped", "The run was stopped.")
        : refusal(stated, "Could not run", message),
    );
    let next = this.#nextStep(report);
    const other = report.isUnparsed && otherLanguage(code, setting, besideScript("knightwalk-command.tgz"));
    if (other) {
      report = refusal(stated, "Another language", other.message);
      next = other.language ? this.#switchTo("language", other.language) : other;
    }
    if (this.#running === running) {
      [this.#running, this.#latest] = [undefined, { report, code }];
      view.setRunning(false);
      view.showReport(report, next, setting, code === this.code);
    }
    return report;
  }

  /** A button that takes the program to another exercise or language, and puts aside the work that is there. */
  #switchTo(attribute: "language" | "exercise", value: string): NextStep {
    const act = (): void => {
      const { code } = this;
      this.setAttribute(attribute, value);
      this.#open("mine");
      this.#drafts?.reset();
      this.code = code;
      this.run();
    };
    return this.#starter ? {} : { button: { label: "Switch to it", act } };
  }

  /** A button that states what the report offers, unless the author has settled that. */
  #nextStep({ offer, hasVerdict }: Report): NextStep {
    if (offer?.exercise) return this.#switchTo("exercise", offer.exercise);
    const { call, layout, points } = this.#authors;
    const students = this.#drafts?.stated ?? {};
    // With no verdict and nothing stated, the line of the call shows the offer and has its own button.
    const isOnLine = !hasVerdict && !students.call && !students.layout;
    if (!offer || (offer.points ? points : call || layout || isOnLine)) return {};
    const act = (): void => {
      this.#state(offer.points ? { ...students, ...offer } : { ...offer, points: students.points });
      this.#view?.showStated(this.#setting, this.#drafts as Drafts, this.#authors);
      this.run();
    };
    return { button: { label: offer.points ? "Leave out and run again" : "Try that", act } };
  }

  /** Shows the latest program on another problem, which may be the failing case of another group. */
  #watch(problem: Problem, failure?: Shown): void {
    if (!this.#latest) return;
    const { report, code } = this.#latest;
    this.#report(code, async (submission) => {
      const scene = await recordCase(submission, report.how, problem);
      const right = { title: "The right answer to your case", problem, notation: report.how?.notation ?? "rowcol" };
      if (!failure) return { ...report, scenes: [scene ?? right, ...report.scenes] };
      // What was seen belongs to the case that was on show.
      const findings = report.findings.filter(({ isCause }) => isCause);
      const other = { ...report, failure, findings, message: failure.message, line: failure.line, output: "" };
      return { ...other, scenes: scenesOf(other, scene) };
    });
  }

  /** A program that takes our problems is watched on this one. Any other is judged on it. */
  #setProblem(problem: Problem): void {
    if (this.#latest?.report.asksProblem) this.run();
    else this.#watch(problem);
  }

  /** Tests the program and shows what came of it. A run that is under way is stopped first. */
  async run(): Promise<Result> {
    if (!this.#view) await this.ready;
    const problem = this.#latest?.report.asksProblem && this.#view?.watch.picker.problem;
    if (problem) this.#set = { problem, code: this.code };
    return resultOf(await this.#report(this.code, judgeAndWatch));
  }
}

reflectAttributes(KnightLab.prototype, PROPERTIES);

declare global {
  interface HTMLElementTagNameMap {
    "knight-lab": KnightLab;
  }
}
