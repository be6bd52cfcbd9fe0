import { h } from "../dom.ts";
import { figure } from "../teaching/words.ts";
import { Drafts } from "./drafts.ts";
import { scriptAddress, startEngine } from "./engine.ts";
import { FUNCTIONS, type Setting } from "./exercises.ts";
import { examine } from "./judge/examine.ts";
import type { Attempt, Report } from "./judge/report.ts";
import { Runner } from "./sandbox/runner.ts";
import { NOTATIONS } from "./squares.ts";
import type { Result } from "./types.ts";
import css from "./view/lab.css";
import { View } from "./view/view.ts";

/** The values of each attribute that sets the task. The first is the default. */
const CHOICES = { language: ["python", "javascript"], exercise: ["path", "tour"], notation: NOTATIONS } as const;
const PROPERTIES = ["language", "exercise", "notation", "theme", "runtime"];
const LONGEST_PROGRAM = 200_000;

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

const refusal = (headline: string, message: string): Report => ({
  result: { status: "error", message, findings: [] },
  headline,
  scenes: [],
  output: "",
});

let sheet: CSSStyleSheet | undefined;

/** `<knight-lab>`: an editor, the tests of an exercise, and a board on which to watch the program. */
export class KnightLab extends HTMLElement {
  static readonly observedAttributes = [...Object.keys(CHOICES), "theme"];

  /** Resolves once the editor and the board show. It rejects if the engine cannot start. */
  readonly ready: Promise<void>;
  readonly #shadow = this.attachShadow({ mode: "open" });
  #view?: View;
  #drafts?: Drafts;
  #starter?: { text: string; setting: Setting };
  /** The code that was set before there was an editor. */
  #earlyCode?: string;
  #running?: AbortController;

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
    this.ready = this.#start();
    this.ready.catch(({ message }) => this.#shadow.append(h("p", { role: "alert" }, message)));
  }

  async #start(): Promise<void> {
    await parsed();
    await startEngine();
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
    });
    this.#shadow.append(view.root);
    await view.watch.board.ready;
    this.#view = view;
    this.#showTheme();
    this.#open();
    if (this.#earlyCode !== undefined) this.code = this.#earlyCode;
  }

  connectedCallback(): void {
    // A page may have set properties before the element was defined; they hide the accessors.
    for (const name of [...PROPERTIES, "code"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  disconnectedCallback(): void {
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

  #showTheme(): void {
    if (!this.#view) return;
    const theme = this.getAttribute("theme");
    this.#view.root.dataset.theme = theme?.toLowerCase() ?? "";
    this.#view.watch.board.theme = theme;
  }

  #open(slot?: Drafts["slot"]): void {
    if (!this.#view) return;
    this.#running?.abort();
    this.#running = undefined;
    const setting = this.#setting;
    const { language, exercise } = this.#starter?.setting ?? {};
    const starter = language === setting.language && exercise === setting.exercise ? this.#starter?.text : undefined;
    this.#drafts = new Drafts(setting, starter);
    if (slot) this.#drafts.slot = slot;
    this.#view.setRunning(false);
    this.#view.showSetting(setting, this.#drafts, starter !== undefined);
    const bad = (Object.keys(CHOICES) as (keyof Setting)[]).find((name) => this.#given(name) !== setting[name]);
    this.#view.warn(
      bad ? `The ${bad} "${this.#given(bad).slice(0, 40)}" is unknown: use ${CHOICES[bad].join(", ")}.` : "",
    );
  }

  #save(text: string): void {
    if (!this.#drafts) return;
    const isKept = this.#drafts.save(text);
    this.#view?.warn(isKept ? "" : "This page cannot store your work, so a reload would lose it. Keep a copy.");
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

  async #examine(code: string, setting: Setting, view: View, signal: AbortSignal): Promise<Report> {
    if (code.length > LONGEST_PROGRAM)
      return refusal("Too long", `A program may have up to ${figure(LONGEST_PROGRAM)} characters.`);
    const folder = this.getAttribute("runtime")?.replace(/\/?$/, "/");
    const runtime = new URL(folder ?? "pyodide/", folder ? document.baseURI : scriptAddress).href;
    const progress = (activity: string, part?: number): unknown =>
      signal.aborted || view.verdict.showProgress(activity, part);
    const runner = new Runner(setting.language, runtime, signal, progress);
    // Code that is copied from a web page is often indented with no-break spaces.
    const source = code.replaceAll("\u00a0", " ").replace(/[\u200b\ufeff]/g, "");
    const name = FUNCTIONS[setting.exercise][setting.language];
    const usual = { source, name, args: [], fresh: false, input: view.input.value, cap: 0 };
    const perform: Attempt["perform"] = (job, activity) => runner.perform({ ...usual, ...job }, activity);
    // A download that others may share goes on after Stop; the run does not wait for it.
    const stopped = new Promise<Report>((resolve) =>
      signal.addEventListener("abort", () => resolve(refusal("Stopped", "The run was stopped."))),
    );
    try {
      return await Promise.race([stopped, examine({ ...setting, source, perform })]);
    } finally {
      runner.release();
    }
  }

  /** Tests the program and shows what came of it. A run that is under way is stopped first. */
  async run(): Promise<Result> {
    if (!this.#view) await this.ready;
    const [view, code, setting] = [this.#view as View, this.code, this.#setting];
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    view.setRunning(true);
    view.verdict.showProgress("Starting…");
    const report = await this.#examine(code, setting, view, running.signal).catch(({ message }: Error) =>
      refusal("Could not run", message),
    );
    if (this.#running === running) {
      this.#running = undefined;
      view.setRunning(false);
      view.showReport(report, setting, code === this.code);
    }
    return structuredClone(report.result);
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
