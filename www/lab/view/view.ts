// The lab's parts, put together.

import { h } from "../../dom.ts";
import { type Drafts, SLOTS, type Slot } from "../drafts.ts";
import { LANGUAGES, type Setting, statementOf, TITLES } from "../exercises.ts";
import type { LogEvent } from "../follow/events.ts";
import type { Report } from "../judge/report.ts";
import { spell } from "../squares.ts";
import { button, prose, select, setOptions } from "./controls.ts";
import { Editor } from "./editor.ts";
import { VerdictView } from "./verdict.ts";
import { WatchView } from "./watch.ts";

export interface Commands {
  run(): void;
  stop(): void;
  choose(attribute: "language" | "exercise", value: string): void;
  open(slot: Slot): void;
  reset(): void;
  save(text: string): void;
}

type Pane = "code" | "result";

const DEEDS = { discover: "is found", expand: "leaves the queue", place: "is entered", backtrack: "is left" };

export class View {
  readonly root: HTMLElement;
  readonly editor: Editor;
  readonly verdict: VerdictView;
  readonly watch = new WatchView((event) => this.#markEvent(event));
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
  /** The report on show, for as long as its lines are those of the program in the editor. */
  #report?: Report;
  #evidence?: Report["evidence"];

  constructor(shadow: ShadowRoot, commands: Commands) {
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
    this.root = h(
      "div",
      { class: "lab", part: "frame" },
      h(
        "div",
        { class: "bar" },
        h("div", { class: "choices" }, ...Object.values(this.#pickers), this.#reset),
        h("div", { class: "tabs", role: "group", "aria-label": "View" }, this.#tabs.code, this.#tabs.result),
        this.#run,
      ),
      h("div", { class: "pane code" }, this.#statement, this.#warning, holder, keys, this.#inputBox),
      h("div", { class: "pane result" }, this.verdict.root, this.watch.root),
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
  showSetting(setting: Setting, drafts: Drafts, isFixed: boolean): void {
    for (const name of ["exercise", "language"] as const) {
      setOptions(this.#pickers[name], Object.entries(name === "exercise" ? TITLES : LANGUAGES), setting[name]);
      this.#pickers[name].hidden = isFixed;
    }
    this.#statement.replaceChildren(...prose(statementOf(setting)));
    this.editor.open(drafts.text, setting.language);
    this.showDrafts(drafts);
    this.#report = undefined;
    this.#printed.hidden = true;
    this.verdict.say(
      "Press Run to test the program and watch it on this board. A whole program, with its own `main`, runs too.",
    );
    this.watch.show(setting);
    this.showPane("code");
  }

  showDrafts({ slots, slot, canReset, text }: Drafts): void {
    const options = slots.map((name): [string, string] => [name, SLOTS[name]]);
    if (this.#pickers.slot.length !== slots.length) setOptions(this.#pickers.slot, options, slot);
    this.#pickers.slot.value = slot;
    this.#reset.disabled = !canReset;
    this.#inputBox.hidden = !/\b(input|prompt|readline|readFileSync) *\(|\bstdin\b/.test(text);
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
    this.#output.textContent = report.output;
    this.#printed.hidden = !report.output;
    this.watch.show(setting, report.scenes, report.result.status === "passed");
    this.editor.reveal(this.#report?.result.line);
  }

  #outdate(): void {
    this.#report = undefined;
    this.watch.excerpt.replaceChildren();
    this.watch.board.pause();
  }

  #markEvent(event: LogEvent | undefined): void {
    const [result, line] = [this.#report?.result, event?.line];
    const told = event && h("strong", {}, `${spell(event.at)} ${DEEDS[event.word]}`);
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
