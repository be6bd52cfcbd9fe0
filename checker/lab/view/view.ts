// The lab's parts, put together.

import { h } from "../../../www/dom.ts";
import type { LogEvent } from "../../judge/follow/events.ts";
import type { Report, Stated } from "../../judge/report.ts";
import { spell } from "../../judge/squares.ts";
import type { Problem } from "../../judge/types.ts";
import { LAB_LANGUAGES } from "../../languages/index.ts";
import { type Drafts, SLOTS, type Slot } from "../drafts.ts";
import { type Setting, statementOf, TITLES } from "../exercises.ts";
import { BoardPane } from "./board-pane.ts";
import { button, prose, select, setOptions } from "./controls.ts";
import { Editor } from "./editor.ts";
import { HowView } from "./how.ts";
import { VerdictView } from "./verdict.ts";

export interface Commands {
  run(): void;
  stop(): void;
  choose(attribute: "language" | "exercise", value: string): void;
  open(slot: Slot): void;
  reset(): void;
  save(text: string): void;
  saveInput(text: string): void;
  download(): void;
  /** The student has said how the program is run. */
  state(stated: Stated): void;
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
  readonly how: HowView;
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
  #evidence?: Report["evidence"];

  constructor(shadow: ShadowRoot, commands: Commands) {
    this.how = new HowView(commands.state);
    this.watch = new BoardPane({ onEvent: (event) => this.#markEvent(event), onProblem: commands.setProblem });
    this.input.addEventListener("input", () => commands.saveInput(this.input.value));
    this.#pickers = {
      exercise: select("Exercise", (value) => commands.choose("exercise", value)),
      language: select("Language", (value) => commands.choose("language", value)),
      slot: select("Which program", (slot) => commands.open(slot as Slot)),
    };
    this.#run = button("Run", () => (this.#isRunning ? commands.stop() : commands.run()), { class: "run" });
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
    this.verdict = new VerdictView({
      onLine: (line) => {
        this.showPane("code");
        this.editor.goTo(line);
      },
      onWatch: (finding) => this.watch.open(this.#evidence?.get(finding)),
    });
    const keys = h(
      "p",
      { id: "keys", class: "keys" },
      "Ctrl+Enter runs. Tab indents; Esc, then Tab, leaves the editor.",
    );
    // Safari accepts what a framed page stores, and drops it when it quits.
    const framed =
      parent !== window &&
      h("p", { class: "aside" }, "Some browsers forget work in an embedded page. Download a copy.");
    this.root = h(
      "div",
      { class: "lab", part: "frame" },
      h(
        "div",
        { class: "bar" },
        h(
          "div",
          { class: "choices" },
          ...Object.values(this.#pickers),
          this.#reset,
          button("Download", commands.download),
        ),
        h("div", { class: "tabs", role: "group", "aria-label": "View" }, this.#tabs.code, this.#tabs.result),
        this.#run,
      ),
      h("div", { class: "pane code" }, this.#statement, this.#warning, holder, keys, framed, this.#inputBox),
      h("div", { class: "pane result" }, this.verdict.root, this.how.root, this.watch.root),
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
    this.how.hide();
    for (const name of ["exercise", "language"] as const) {
      setOptions(this.#pickers[name], name === "exercise" ? Object.entries(TITLES) : LANGUAGE_NAMES, setting[name]);
      this.#pickers[name].hidden = isFixed;
    }
    this.#statement.replaceChildren(...prose(statementOf(setting, authors)));
    this.editor.open(drafts.text, setting.language);
    this.showDrafts(drafts);
    this.#report = undefined;
    this.#printed.hidden = true;
    this.verdict.say(
      "Press Run to test the program and watch it on this board. A function of your own, or a program that reads input, works too.",
    );
    this.watch.show(setting);
    this.showPane("code");
  }

  showDrafts({ slots, slot, canReset, text }: Drafts): void {
    const options = slots.map((name): [string, string] => [name, SLOTS[name]]);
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
  showReport(report: Report, setting: Setting, isCurrent: boolean): void {
    this.#report = isCurrent ? report : undefined;
    this.#evidence = report.evidence;
    this.verdict.show(report);
    this.#showOutput(report.output);
    // A program that takes no problem from the lab reads what the Input box holds.
    if (!report.how && report.result.status !== "passed") this.#inputBox.open = true;
    this.watch.show(setting, report);
    this.editor.reveal(this.#report?.result.line);
  }

  #showOutput(text: string): void {
    this.#output.textContent = text;
    this.#printed.hidden = !text;
  }

  #outdate(): void {
    this.#report = undefined;
    this.watch.excerpt.replaceChildren();
    this.watch.board.pause();
  }

  #markEvent(event: LogEvent | undefined): void {
    const [result, line] = [this.#report?.result, event?.line];
    const told = event && h("strong", {}, `${spell(event.at)} ${EVENT_WORDS[event.word]}`);
    const excerpt =
      result && told && line ? [told, h("span", {}, `line ${line}`), h("code", {}, this.editor.lineText(line))] : [];
    this.watch.excerpt.replaceChildren(...excerpt);
    if (!result) return;
    const faults = result.findings.map((finding) => finding.line).concat(result.line ?? []);
    this.editor.mark(line, faults);
    // At the end of a faulty run, the line to look at is the one at fault.
    if (!result.line || this.watch.board.search?.status === "running") this.editor.reveal(line);
  }
}
