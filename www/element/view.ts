import { Camera } from "../canvas/camera.ts";
import { type Palette, readPalette } from "../canvas/palette.ts";
import { Stage } from "../canvas/stage.ts";
import { h, type Panel, setAttribute, setShown } from "../dom.ts";
import { commandsFor } from "../input/commands.ts";
import { listenToKeys } from "../input/keys.ts";
import { listenToPointer } from "../input/pointer.ts";
import type { Model } from "../model/model.ts";
import { code } from "../panels/code.ts";
import { controls } from "../panels/controls.ts";
import { costs } from "../panels/costs.ts";
import { counters } from "../panels/counters.ts";
import { solverProgress } from "../panels/faster-solver.ts";
import { forecast } from "../panels/forecast.ts";
import { keyList } from "../panels/key-list.ts";
import { legend } from "../panels/legend.ts";
import { memoTable } from "../panels/memo-table.ts";
import { advice, refusal, sideEffect } from "../panels/notices.ts";
import { options } from "../panels/options.ts";
import { reading } from "../panels/reading.ts";
import { sentence } from "../panels/sentence.ts";
import { structure } from "../panels/structure.ts";
import { tree } from "../panels/tree.ts";
import { Fit } from "./fit.ts";

const BOARD_HELP = "Arrow keys move, Enter chooses a square, Space plays, question mark lists the keys.";

/** The element's shadow content: it puts the boards and panels together, and keeps them up to date. */
export class View {
  readonly root: HTMLElement;
  readonly camera = new Camera();
  readonly stages: [Stage, Stage];
  readonly #panels: Panel[] = [];
  readonly #details: HTMLElement[];
  readonly #side: HTMLElement;
  readonly #fit: Fit;
  #palette?: Palette;
  #shape = "";
  #size = "";

  constructor(
    readonly model: Model,
    toggleFullScreen: () => void,
  ) {
    const add = (panel: Panel): HTMLElement => {
      this.#panels.push(panel);
      return panel.root;
    };
    this.stages = [new Stage(model.state, this.camera, 0), new Stage(model.state, this.camera, 1)];
    const commands = commandsFor(model, this.stages[0], toggleFullScreen);
    this.#details = [0, 1].map((index) =>
      h(
        "div",
        { class: "details" },
        ...[counters, memoTable, structure, code, tree].map((panel) => add(panel(model, index))),
      ),
    );
    const error = add(refusal(model));
    // It takes the focus from the button that starts it, so it is updated while that button is still there.
    const solver = add(solverProgress(model));
    this.#side = h(
      "div",
      { class: "side", part: "side", role: "group", "aria-label": "Details", tabindex: 0 },
      error,
      add(advice(model)),
      solver,
      add(keyList(model)),
      add(options(model, error)),
      ...[reading, sideEffect, forecast, costs].map((panel) => add(panel(model))),
      h("div", { class: "runs" }, ...this.#details),
      add(legend(model)),
    );
    // Any change of colour, from the theme, the device or the page's CSS, sets off this transition.
    const sentinel = h("i", { class: "sentinel", transitionend: () => this.restyle() });
    this.root = h(
      "div",
      { class: "app", part: "frame" },
      add(sentence(model)),
      h("div", { class: "stages" }, ...this.stages.map(({ root }) => root)),
      add(controls(model, this.camera, commands)),
      this.#side,
      h("span", { id: "board-help", hidden: true }, BOARD_HELP),
      sentinel,
    );
    this.#fit = new Fit(this.root, this.#side, model);
    for (const stage of this.stages) listenToPointer(model, stage);
    listenToKeys(model, this.root, this.stages, commands);
  }

  restyle(): void {
    this.#palette = undefined;
    this.model.host.changed();
  }

  measure(): void {
    this.#fit.resized();
    for (const stage of this.stages) stage.locate();
  }

  /** Brings everything up to date, and returns whether a board is still in motion. */
  render(now: number): boolean {
    const { root } = this;
    const { settings, session } = this.model.state;
    const { width, height } = settings;
    if (this.#size !== `${width}x${height}`) this.camera.reset();
    this.#size = `${width}x${height}`;

    setAttribute(root, "data-verdict", session.player.done ? session.replay?.verdict : undefined);
    const hadFocus = this.#side.matches(":focus-within");
    for (const panel of this.#panels) panel.update();
    // The keys need the focus, which would leave the element with a button that has gone.
    if (hadFocus && !root.querySelector(":focus:not([hidden], [hidden] *)")) root.focus({ preventScroll: true });
    this.#details.forEach((details, index) => {
      setAttribute(details, "data-title", session.runs[index]?.teaching.title);
      setShown(details, index < session.runs.length && details.querySelector(":scope > :not([hidden])"));
    });
    const hasSide = setShown(
      this.#side,
      this.#side.querySelector(":scope > :not([hidden], .runs), .details:not([hidden])"),
    );

    const beside = session.runs.length === 1 && (hasSide || settings.panels.has("sentence"));
    const shape = [this.#size, session.runs.length, beside, settings.theme, [...settings.panels]].join();
    if (shape !== this.#shape) {
      this.#shape = shape;
      setAttribute(root, "data-theme", settings.theme);
      root.classList.toggle("beside", beside);
      root.classList.toggle("comparing", session.runs.length > 1);
      root.style.setProperty("--aspect", `${height / width}`);
      setShown(this.stages[1].root, session.runs.length > 1);
      this.#palette = undefined;
      this.measure();
    }
    if (this.#fit.update()) for (const stage of this.stages) stage.locate();
    this.#palette ??= readPalette(root);
    const palette = this.#palette;
    return this.stages.map((stage) => stage.draw(palette, now)).some(Boolean);
  }
}
