import { h } from "../../www/dom.ts";
import { fetchFullScript } from "../../www/engine/checker.ts";
import { init } from "../../www/engine/wasm.ts";
import { judge, tidied } from "../judge/judge.ts";
import { recordCase } from "../judge/record.ts";
import { type Report, refusal, type Stated, type Submission } from "../judge/report.ts";
import { NOTATIONS } from "../judge/squares.ts";
import type { Problem, Result } from "../judge/types.ts";
import { LAB_LANGUAGES } from "../languages/index.ts";
import type { AttributeProperties } from "./attributes.ts";
import { Drafts } from "./drafts.ts";
import type { Setting } from "./exercises.ts";
import { Runner } from "./sandbox/runner.ts";
import css from "./view/lab.css";
import { View } from "./view/view.ts";

/** The values of each attribute that sets the task. The first is the default. */
const CHOICES = { language: ["python", "javascript"], exercise: ["path", "tour"], notation: NOTATIONS } as const;
const STATED = ["call", "layout", "notation", "size"] as const;
const PROPERTIES = ["language", "exercise", ...STATED, "theme", "runtime"];
const MOST_SEED = 99_999;

/** Where this script came from. It can be asked only while the script first runs. */
const scriptAddress = (globalThis.document?.currentScript as HTMLScriptElement | undefined)?.src;
const besideScript = (name: string): string => new URL(name, scriptAddress || document.baseURI).href;

/** A server has no `HTMLElement`, and may still import this module. */
const Base = (globalThis.HTMLElement ?? class {}) as new () => HTMLElement & AttributeProperties;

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

let sheet: CSSStyleSheet | undefined;

/** `<knight-lab>`: an editor, the tests of an exercise, and a board on which to watch the program. */
export class KnightLab extends Base {
  static readonly observedAttributes = ["language", "exercise", ...STATED, "theme"];

  /** Resolves once the editor and the board show. It rejects if the engine cannot start. */
  readonly ready: Promise<void>;
  readonly #shadow = this.attachShadow({ mode: "open" });
  #view?: View;
  #drafts?: Drafts;
  #starter?: { text: string; setting: Setting };
  /** The code that was set before there was an editor. */
  #earlyCode?: string;
  #running?: AbortController;
  /** The problem that the student has set, for a program that takes none. */
  #problem?: Problem;
  /** The latest run, of which more cases can be watched. */
  #latest?: { report: Report; code: string };
  readonly #catchUp = (): void => {
    // Another tab may have saved newer work, which the next keystroke here would overwrite.
    if (this.#drafts && this.code !== this.#drafts.text) this.code = this.#drafts.text;
  };

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    this.#shadow.adoptedStyleSheets = [sheet];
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
        this.code = this.#drafts?.text ?? "";
      },
      save: (text) => this.#save(text),
      saveInput: (text) => Object.assign(this.#drafts ?? {}, { input: text }),
      download: () => this.#download(),
      state: (stated) => {
        Object.assign(this.#drafts ?? {}, { stated });
        this.run();
      },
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
    // A page may have set properties before the element was defined; they hide the accessors.
    for (const name of [...PROPERTIES, "code"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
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

  #given(name: keyof typeof CHOICES): string {
    return this.getAttribute(name)?.trim().toLowerCase() || CHOICES[name][0];
  }

  get #setting(): Setting {
    const choice = <Name extends keyof typeof CHOICES>(name: Name): (typeof CHOICES)[Name][number] =>
      CHOICES[name].find((value) => value === this.#given(name)) ?? CHOICES[name][0];
    return { language: choice("language"), exercise: choice("exercise"), notation: choice("notation") };
  }

  /** What the author's attributes say of how the program is run. */
  get #authors(): Stated {
    const given = (name: string): string | undefined => this.getAttribute(name)?.trim() || undefined;
    const notation = given("notation") && this.#setting.notation;
    return { call: given("call"), layout: given("layout"), size: given("size"), notation };
  }

  #showTheme(): void {
    if (!this.#view) return;
    const theme = this.getAttribute("theme");
    this.#view.root.dataset.theme = theme?.toLowerCase() ?? "";
    this.#view.watch.setTheme(theme);
  }

  #open(slot?: Drafts["slot"]): void {
    if (!this.#view) return;
    this.#running?.abort();
    [this.#running, this.#problem, this.#latest] = [undefined, undefined, undefined];
    const setting = this.#setting;
    const { language, exercise } = this.#starter?.setting ?? {};
    const starter = language === setting.language && exercise === setting.exercise ? this.#starter?.text : undefined;
    this.#drafts = new Drafts(setting, starter);
    if (slot) this.#drafts.slot = slot;
    this.#view.setRunning(false);
    this.#view.showSetting(setting, this.#drafts, this.#authors, starter !== undefined);
    const bad = (Object.keys(CHOICES) as (keyof Setting)[]).find((name) => this.#given(name) !== setting[name]);
    this.#view.warn(
      bad ? `The ${bad} "${this.#given(bad).slice(0, 40)}" is unknown: use ${CHOICES[bad].join(", ")}.` : "",
    );
  }

  #save(text: string): void {
    if (!this.#drafts) return;
    const isKept = this.#drafts.save(text);
    this.#view?.warn(isKept ? "" : "This page cannot store your work, so a reload would lose it. Download a copy.");
    this.#view?.showDrafts(this.#drafts);
  }

  #download(): void {
    const href = URL.createObjectURL(new Blob([this.code], { type: "text/plain" }));
    h("a", { href, download: LAB_LANGUAGES[this.#setting.language].fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href));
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
    const authors = this.#authors;
    const students = authors.call || authors.layout ? {} : this.#drafts?.stated;
    const submission: Submission = {
      source: tidied(code),
      language: LAB_LANGUAGES[language],
      exercise,
      stated: { ...students, ...Object.fromEntries(Object.entries(authors).filter(([, text]) => text)) },
      seed: 1 + Math.floor(Math.random() * MOST_SEED),
      input: view.input.value,
      problem: this.#problem,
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
    const report = await this.#withSandbox(code, view, work, running.signal).catch(({ message }: Error) =>
      running.signal.aborted ? refusal("Stopped", "The run was stopped.") : refusal("Could not run", message),
    );
    if (this.#running === running) {
      [this.#running, this.#latest] = [undefined, { report, code }];
      view.setRunning(false);
      view.showReport(report, setting, code === this.code);
      view.how.show(report, this.#drafts?.stated ?? {}, this.#authors);
    }
    return report;
  }

  /** A program that takes our problems is watched on this one. Any other is judged on it. */
  #setProblem(problem: Problem): void {
    const { report, code = "" } = this.#latest ?? {};
    const how = report?.how;
    if (!how) {
      this.#problem = problem;
      this.run();
      return;
    }
    this.#report(code, async (submission) => {
      const scene = await recordCase(submission, how, problem, report.scenes[0]?.recording);
      return { ...report, scenes: [scene, ...report.scenes] };
    });
  }

  /** Tests the program and shows what came of it. A run that is under way is stopped first. */
  async run(): Promise<Result> {
    if (!this.#view) await this.ready;
    if (!this.#latest?.report.how) this.#problem = this.#view?.watch.picker.problem ?? this.#problem;
    return structuredClone((await this.#report(this.code, judge)).result);
  }
}

for (const name of PROPERTIES) {
  Object.defineProperty(KnightLab.prototype, name, {
    get(this: HTMLElement): string | null {
      return this.getAttribute(name);
    },
    set(this: HTMLElement, value: unknown): void {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, `${value}`);
    },
  });
}

declare global {
  interface HTMLElementTagNameMap {
    "knight-lab": KnightLab;
  }
}
