// The board, and the choice of what it shows and of which variables it follows.

import { h } from "../../dom.ts";
import type { KnightWalk, Square } from "../../index.ts";
import { figure } from "../../teaching/words.ts";
import { printLinesOf, type Setting } from "../exercises.ts";
import { type LogEvent, logOf } from "../follow/events.ts";
import type { Reading } from "../follow/readings.ts";
import { PROBES } from "../judge/cases.ts";
import { eventsIn } from "../judge/explain.ts";
import type { Scene } from "../judge/report.ts";
import { pairsOf } from "../squares.ts";
import { select, setOptions } from "./controls.ts";

const NONE = "-1";

export class WatchView {
  readonly board = document.createElement("knight-walk") as KnightWalk;
  readonly #scenePicker = select("What the board shows", (index) => this.open(this.#scenes[Number(index)]));
  readonly #pickers = {
    queue: select("Variable taken for the queue", (index) => this.#choose(index, "board")),
    board: select("Variable taken for the board", (index) => this.#choose(index, "queue")),
  };
  readonly #labels = {
    queue: h("label", {}, "Queue", this.#pickers.queue),
    board: h("label", {}, "Board", this.#pickers.board),
  };
  readonly #controls = h("div", { class: "following" }, this.#scenePicker, this.#labels.queue, this.#labels.board);
  readonly #remark = h("div", { class: "remark" });
  /** The current event, and the line of the program that made it. */
  readonly excerpt = h("p", { class: "excerpt" });
  readonly root = h("div", { class: "watch" }, this.#controls, this.#remark, this.board, this.excerpt);
  #setting?: Setting;
  #scenes: Scene[] = [];
  #scene?: Scene;
  #events: LogEvent[] = [];

  constructor(readonly onEvent: (event: LogEvent | undefined) => void) {
    this.board.setAttribute("readonly", "");
    // The board's own sentence would speak of the lines of a log, which the student has never seen.
    this.board.setAttribute("panels", "none player");
    this.board.addEventListener("knight-step", ({ detail: { step, position } }) => {
      // A replay's last step is its verdict, which belongs to the event before it.
      onEvent(step ? this.#events[(step.line ?? position - 1) - 1] : undefined);
    });
  }

  /** With no scenes, the board shows what the exercise asks for. */
  show(setting: Setting, scenes: Scene[] = [], plays = false): void {
    const example = { title: "An example", problem: PROBES[setting.exercise][0], notation: setting.notation };
    this.#setting = setting;
    this.#scenes = scenes.length ? scenes : [example];
    this.open(this.#scenes[0], plays);
  }

  open(scene: Scene | undefined, plays = false): void {
    if (!scene) return;
    this.#scene = scene;
    const titles = this.#scenes.map(({ title }, index): [string, string] => [`${index}`, title]);
    setOptions(this.#scenePicker, titles, `${this.#scenes.indexOf(scene)}`);
    this.#scenePicker.hidden = titles.length < 2;
    this.#follow(scene, scene.recording?.chosen, plays);
  }

  /** Choosing none in one list leaves the other's variable to be followed. */
  #choose(index: string, other: "queue" | "board"): void {
    const readings = this.#scene?.recording?.readings ?? [];
    const fallback = readings.find(({ role, isTrusted }) => role === other && isTrusted);
    if (this.#scene) this.#follow(this.#scene, readings[Number(index)] ?? fallback, false);
  }

  #offer({ recording }: Scene, followed: Reading | undefined): void {
    const readings = recording?.readings ?? [];
    const printedRole = this.#setting?.exercise === "path" ? "queue" : "board";
    for (const role of ["queue", "board"] as const) {
      const own = readings.filter((reading) => (reading.role === "printed" ? printedRole : reading.role) === role);
      const companion = role === "board" && followed ? own.find(({ isTrusted }) => isTrusted) : undefined;
      const shown = own.find((reading) => reading === followed) ?? companion;
      const options = own.map((reading): [string, string] => [`${readings.indexOf(reading)}`, reading.name]);
      setOptions(this.#pickers[role], [...options, [NONE, "none"]], shown ? `${readings.indexOf(shown)}` : NONE);
      this.#labels[role].hidden = !own.length;
    }
  }

  #explain({ recording }: Scene, followed: Reading | undefined): void {
    const remarks: Node[] = [];
    const say = (text: string): unknown => remarks.push(h("p", {}, text));
    if (recording && this.#setting && !this.#events.length) {
      say(
        "No variable could be followed as a board or a queue, so this is the right answer. To watch your program, add:",
      );
      remarks.push(h("pre", { tabindex: "0" }, printLinesOf(this.#setting)));
    } else if (followed && !followed.isTrusted) say(`${followed.name} does not seem to hold a knight's search.`);
    else if (recording?.end === "capped")
      say(`The recording stops at its cap of ${figure(recording.trace.operations.length)} operations.`);
    else if (recording?.end === "timeout") say("The recording stops where its time ran out.");
    this.#remark.replaceChildren(...remarks);
  }

  #follow(scene: Scene, reading: Reading | undefined, plays: boolean): void {
    const { board } = this;
    const { problem, notation, answer } = scene;
    this.#events = reading ? eventsIn(scene, reading) : [];
    this.#offer(scene, reading);
    this.#explain(scene, reading);
    this.onEvent(undefined);

    const spelt = (square?: Square): string | null => square?.join(",") ?? null;
    Object.assign(board, {
      answer: null,
      mode: this.#setting?.exercise,
      algorithm: problem.target ? null : "pruned",
      size: `${problem.size}`,
      start: spelt(problem.start),
      target: spelt(problem.target),
      notation: this.#events.length ? pairsOf(notation) : notation,
    });
    const text = this.#events.length ? logOf(this.#events) : answer;
    try {
      if (text) board.replay(text);
    } catch (error) {
      this.#events = [];
      this.#remark.replaceChildren(h("p", {}, `This cannot be shown: ${(error as Error).message}`));
    }
    if (plays && this.#events.length && !matchMedia("(prefers-reduced-motion: reduce)").matches) board.play();
    else board.finish();
  }
}
