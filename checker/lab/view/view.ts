// The lab's parts, put together.

import { h } from "../../../www/dom.ts";
import { exerciseNames, type Problem, type Shown, type Stated } from "../../judge/exam.ts";
import type { LogEvent } from "../../judge/follow/events.ts";
import type { Report } from "../../judge/report.ts";
import { spell } from "../../judge/squares.ts";
import { LAB_LANGUAGES } from "../../languages/index.ts";
import type { Drafts } from "../drafts.ts";
import { headingOf, type Setting, statementOf } from "../exercises.ts";
import { BoardPane } from "./board-pane.ts";
import { button, prose, select, setOptions } from "./controls.ts";
import { Editor } from "./editor.ts";
import { GroupsView } from "./groups.ts";
import { HowView } from "./how.ts";
import { type NextStep, VerdictView } from "./verdict.ts";

export interface Commands {
  run(): void;
  stop(): void;
  choose(attribute: "language" | "exercise", value: string): void;
  open(slot: string): void;
  reset(): void;
  save(text: string): void;
  saveInput(text: string): void;
  download(): void;
  /** The student has said how the program is run. */
  state(stated: Stated): void;
  setPoints(points: string): void;
  showFailure(failure: Shown): void;
  /** The student has set a problem on the board. */
  setProblem(problem: Problem): void;
}

type Pane = "code" | "result";

const LANGUAGE_NAMES = Object.entries(LAB_LANGUAGES).map(([id, { name }]): [string, string] => [id, name]);
const EVENT_WORDS = { discover: "is found", expand: "leaves the queue", place: "is entered", backtrack: "is left" };

export class View {
  readonly root: HTMLElement;
  readonly editor: Editor;
  readonly verdict: VerdictView;
  readonly #how: HowView;
  readonly #groups: GroupsView;
  readonly watch: BoardPane;
  readonly input = h("textarea", { rows: "3", spellcheck: "false", "aria-label": "What the program reads" });
  readonly #pickers: Record<"exercise" | "language" | "slot", HTMLSelectElement>;
  readonly #run: HTMLButtonElement;
  readonly #reset: HTMLButtonElement;
  readonly #tabs: Record<Pane, HTMLButtonElement>;
  readonly #statement = h("p", { class: "statement", part: "statement", tabindex: "0" });
  readonly #warning = h("p", { class: "warning", role: "alert" });
  readonly #output = h("pre", { part: "output", tabindex: "0" });
  readonly #printed = h("details", { open: "", hidden: "" }, h("summary", {}, "Output"), this.#output);
  readonly #inputBox = h("details", { hidden: "" }, h("summary", {}, "Input"), this.input);
  #isRunning = false;
  #readsInput?: RegExp;
  /** The report on show, for as long as its lines are those of the program in the editor. */
  #report?: Report;
  /** Shows what the student has stated, or else what a report has found. */
  #showHow?: (report?: Report) => void;

  constructor(shadow: ShadowRoot, commands: Commands) {
    this.#how = new HowView(commands.state, commands.run);
    this.#groups = new GroupsView({ onPoints: commands.setPoints, onFailure: commands.showFailure });
    this.watch = new BoardPane({ onEvent: (event) => this.#markEvent(event), onProblem: commands.setProblem });
    this.input.addEventListener("input", () => commands.saveInput(this.input.value));
    this.#pickers = {
      exercise: select("Exercise", (value) => commands.choose("exercise", value)),
      language: select("Language", (value) => commands.choose("language", value)),
      slot: select("Which program", (slot) => commands.open(slot)),
    };
    // The second click of a double click would land on Stop.
    const toggle = ({ detail }: MouseEvent): unknown =>
      detail > 1 || (this.#isRunning ? commands.stop() : commands.run());
    this.#run = button("Run", toggle, { class: "run primary" });
    this.#reset = button("Reset", commands.reset, { title: "Start again. What you wrote stays in the list." });
    this.#tabs = {
      code: button("Code", () => this.showPane("code")),
      result: button("Result", () => this.showPane("result")),
    };
    const holder = h("div", { class: "editor", part: "editor" });
    this.editor = new Editor(holder, shadow, {
      onRun: commands.run,
      onEdit: (text) => {
        this.#outdate();
        commands.save(text);
      },
    });
    this.verdict = new VerdictView((line) => {
      this.showPane("code");
      this.editor.goTo(line);
    });
    const keys = h(
      "p",
      { id: "keys", class: "keys aside" },
      "Ctrl+Enter runs. Tab indents; Esc, then Tab, leaves the editor.",
    );
    // Safari accepts what a framed page stores, and drops it when it quits.
    const framed =
      parent !== window &&
      h("p", { class: "aside" }, "Some browsers forget work in an embedded page. Download a copy.");
    this.root = h(
      "div",
      { class: "lab themed", part: "frame" },
      h(
        "div",
        { class: "bar row" },
        h(
          "div",
          { class: "choices row" },
          ...Object.values(this.#pickers),
          this.#reset,
          button("Download", commands.download),
        ),
        h("div", { class: "tabs segments", role: "group", "aria-label": "View" }, this.#tabs.code, this.#tabs.result),
        this.#run,
      ),
      h("div", { class: "pane code" }, this.#statement, this.#warning, holder, keys, framed, this.#inputBox),
      h("div", { class: "pane result" }, this.verdict.root, this.#groups.root, this.#how.root, this.watch.root),
      h("div", { class: "printed" }, this.#printed),
    );
    this.showPane("code");
  }

  /** Where there is room for only one pane. */
  showPane(pane: Pane): void {
    this.root.dataset.pane = pane;
    for (const [name, tab] of Object.entries(this.#tabs)) tab.setAttribute("aria-pressed", `${name === pane}`);
  }

  warn(message: string): void {
    if (this.#warning.textContent !== message) this.#warning.textContent = message;
  }

  /** `isFixed`: an author has given the program, so its language and exercise are not on offer. */
  showSetting(setting: Setting, drafts: Drafts, authors: Stated, isFixed: boolean): void {
    this.#readsInput = LAB_LANGUAGES[setting.language].readsInput;
    this.input.value = drafts.input;
    this.#inputBox.open = drafts.input !== "";
    this.#showHow = (report) => this.#how.show(drafts.stated, authors, headingOf(setting), report);
    const exercises = exerciseNames().map((name): [string, string] => [name, name[0]?.toUpperCase() + name.slice(1)]);
    setOptions(this.#pickers.exercise, exercises, setting.exercise.name);
    setOptions(this.#pickers.language, LANGUAGE_NAMES, setting.language);
    this.#pickers.exercise.hidden = this.#pickers.language.hidden = isFixed;
    this.#statement.replaceChildren(...prose(statementOf(setting, authors)));
    this.editor.open(drafts.text, setting.language);
    this.showDrafts(drafts);
    this.showStated(setting, drafts, authors);
    this.#report = undefined;
    this.#printed.hidden = true;
    this.verdict.say(
      "Press Run to test the program and watch it on this board. A function of your own, or a program that reads input, works too.",
    );
    this.watch.show(setting);
    this.showPane("code");
  }

  showStated({ exercise }: Setting, drafts: Drafts, authors: Stated): void {
    this.#showHow?.();
    this.#groups.showChoice(exercise, authors.points ?? drafts.stated.points, Boolean(authors.points));
  }

  showDrafts({ slots, slot, canReset, text }: Drafts): void {
    const options = slots.map(({ name, title }): [string, string] => [name, title]);
    if (this.#pickers.slot.length !== slots.length) setOptions(this.#pickers.slot, options, slot);
    this.#pickers.slot.value = slot;
    this.#reset.disabled = !canReset;
    this.#inputBox.hidden = !this.#readsInput?.test(text);
  }

  setRunning(isRunning: boolean): void {
    this.#isRunning = isRunning;
    this.#run.textContent = isRunning ? "Stop" : "Run";
    this.#run.classList.toggle("stop", isRunning);
    if (!isRunning) return;
    this.#outdate();
    this.editor.mark(undefined, []);
    this.showPane("result");
  }

  /** `isCurrent`: the program has not been edited since the run began. */
  showReport(report: Report, next: NextStep, setting: Setting, isCurrent: boolean): void {
    this.#report = isCurrent ? report : undefined;
    this.verdict.show(report, next);
    this.#groups.showOutcomes(report.groups);
    this.#showHow?.(this.#report);
    this.#showOutput(report.output);
    // A program that takes no problem from the lab reads what the Input box holds.
    if (report.asksProblem) this.#inputBox.open = true;
    this.watch.show(setting, report);
    this.editor.reveal(this.#report?.line);
  }

  #showOutput(text: string): void {
    this.#output.textContent = text;
    this.#printed.hidden = !text;
  }

  #outdate(): void {
    if (this.#report) this.#showHow?.();
    this.#report = undefined;
    this.watch.excerpt.replaceChildren();
    this.watch.board.pause();
  }

  #markEvent(event: LogEvent | undefined): void {
    const [report, line] = [this.#report, event?.line];
    const told = event && h("strong", {}, `${spell(event.at)} ${EVENT_WORDS[event.word]}`);
    const excerpt =
      report && told && line ? [told, h("span", {}, `line ${line}`), h("code", {}, this.editor.lineText(line))] : [];
    this.watch.excerpt.replaceChildren(...excerpt);
    if (!report) return;
    const faults = report.findings.map((finding) => finding.line).concat(report.line ?? []);
    this.editor.mark(line, faults);
    // At the end of a faulty run, the line to look at is the one at fault.
    if (!report.line || this.watch.board.search?.status === "running") this.editor.reveal(line);
  }
}
