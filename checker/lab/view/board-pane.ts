// The board, and the choice of what it shows.

import { h, setAttribute, setShown } from "../../../www/dom.ts";
import { printLinesOf } from "../../../www/teaching/print-lines.ts";
import type { Problem } from "../../judge/exam.ts";
import type { LogEvent } from "../../judge/follow/events.ts";
import type { Report, Scene } from "../../judge/report.ts";
import { boardAttributes } from "../../judge/scenes.ts";
import { LAB_LANGUAGES } from "../../languages/index.ts";
import type { Setting } from "../exercises.ts";
import { button, select, setOptions } from "./controls.ts";
import { ProblemPicker } from "./picker.ts";

const TINY_AREA = 16;

export interface BoardPaneListeners {
  onEvent(event: LogEvent | undefined): void;
  onProblem(problem: Problem): void;
}

export class BoardPane {
  // The board's own sentence would speak of the lines of a log, which the student has never seen.
  readonly board = h("knight-walk", { readonly: true, "start-paused": true, panels: "none player" });
  readonly picker: ProblemPicker;
  readonly #setProblem = button("", () => this.#pick());
  readonly #scenePicker = select("What the board shows", (index) => this.open(this.#scenes[Number(index)]));
  readonly #controls = h("div", { class: "following row" }, this.#scenePicker, this.#setProblem);
  readonly #remark = h("div", { class: "remark aside" });
  /** The current event, and the line of the program that made it. */
  readonly excerpt = h("p", { class: "excerpt" });
  readonly root: HTMLElement;
  #setting?: Setting;
  #scenes: Scene[] = [];
  #scene?: Scene;
  #events: LogEvent[] = [];
  /** The problem that was last set for a program that takes none. It is offered again, but not used unasked. */
  #set?: Problem;
  #asksProblem = false;

  constructor(readonly listeners: BoardPaneListeners) {
    this.picker = new ProblemPicker(
      this.board,
      (problem) => this.#done(problem),
      () => this.open(this.#scene),
    );
    this.root = h("div", { class: "watch" }, this.#controls, this.picker.root, this.#remark, this.board, this.excerpt);
    this.board.addEventListener("knight-step", ({ detail: { step, position } }) => {
      // A replay's last step is its verdict, which belongs to the event before it.
      listeners.onEvent(step ? this.#events[(step.line ?? position - 1) - 1] : undefined);
    });
  }

  /** With no scenes, the board shows what the exercise asks for. */
  show(setting: Setting, report?: Report): void {
    const example = { title: "An example", problem: setting.exercise.example, notation: setting.notation };
    if (setting.exercise.name !== this.#setting?.exercise.name) this.#set = undefined;
    this.#setting = setting;
    this.#asksProblem = Boolean(report?.asksProblem);
    this.#scenes = report?.scenes.length ? report.scenes : [example];
    this.#setProblem.textContent = this.#asksProblem ? "Set its problem" : "Another case";
    setShown(this.#setProblem, (report?.how && report.cases) || this.#asksProblem);
    this.open(this.#scenes[0], report?.status === "passed");
    if (report) this.#adviseLog(setting, report);
  }

  #pick(): void {
    const { exercise, notation } = this.#setting as Setting;
    const kept = this.#asksProblem ? this.#set : undefined;
    this.#draw({ title: "", problem: kept ?? exercise.example, notation: this.#scene?.notation ?? notation }, false);
    this.#controls.hidden = true;
    this.picker.open(kept !== undefined);
  }

  #done(problem: Problem): void {
    if (this.#asksProblem) this.#set = problem;
    this.listeners.onProblem(problem);
  }

  open(scene: Scene | undefined, plays = false): void {
    if (!scene) return;
    this.#scene = scene;
    const titles = this.#scenes.map(({ title }, index): [string, string] => [`${index}`, title]);
    setOptions(this.#scenePicker, titles, `${this.#scenes.indexOf(scene)}`);
    this.#scenePicker.hidden = titles.length < 2;
    this.#draw(scene, plays);
  }

  /** On a tiny board a search may make no move at all, so there it is no news that none was followed. */
  #adviseLog({ exercise, language }: Setting, { cases, scenes, failure, example }: Report): void {
    const shown = failure ?? example;
    if (!cases || !shown || shown.log || scenes[0]?.recording) return;
    if (shown.problem.width * shown.problem.height <= TINY_AREA) return;
    const lines = h("pre", { tabindex: "0" }, printLinesOf(exercise.mode, LAB_LANGUAGES[language]));
    this.#remark.replaceChildren(h("p", {}, "No variable could be followed. To watch your program, add:"), lines);
  }

  #draw(scene: Scene, plays: boolean): void {
    this.#events = scene.recording?.events ?? [];
    this.#remark.replaceChildren();
    this.listeners.onEvent(undefined);
    this.picker.close();
    this.#controls.hidden = false;

    const { exercise } = this.#setting as Setting;
    const { answer, ...attributes } = boardAttributes(scene, exercise);
    for (const [name, value] of Object.entries({ answer: null, ...attributes }))
      setAttribute(this.board, name, value ?? undefined);
    try {
      if (answer) this.board.replay(answer);
    } catch (error) {
      this.#events = [];
      this.#remark.replaceChildren(h("p", {}, `This cannot be shown: ${(error as Error).message}`));
    }
    if (plays && this.#events.length && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.board.play();
    else this.board.finish();
  }
}
