import { Camera } from "../canvas/camera.ts";
import { type Palette, readPalette } from "../canvas/palette.ts";
import { Stage } from "../canvas/stage.ts";
import { h, type Panel, setAttribute, setShown } from "../dom.ts";
import { commandsFor } from "../input/commands.ts";
import { listenToKeys } from "../input/keys.ts";
import { listenToPointer } from "../input/pointer.ts";
import type { Display } from "../model/display.ts";
import type { Model } from "../model/model.ts";
import { controls } from "../panels/controls.ts";
import { comparedCounters } from "../panels/counters.ts";
import { type Drawer, drawer } from "../panels/drawer.ts";
import { keyList } from "../panels/key-list.ts";
import { refusal, sideEffect } from "../panels/notices.ts";
import { options } from "../panels/options.ts";
import { sentence } from "../panels/sentence.ts";
import { Side } from "./side.ts";

const BOARD_HELP = "Arrow keys move, Enter chooses a square, Space plays, question mark lists the keys.";

/** The element's shadow content: it puts the boards and panels together, and keeps them up to date. */
export class View {
  readonly root: HTMLElement;
  readonly camera = new Camera();
  readonly stages: [Stage, Stage];
  readonly #panels: Panel[] = [];
  readonly #side: Side;
  readonly #options: Drawer;
  /** Each message about an edit, and where it shows unless the options are open over that place. */
  readonly #messages: Map<HTMLElement, HTMLElement>;
  #palette?: Palette;
  #shape = "";
  #size = "";

  constructor(
    readonly model: Model,
    display: Display,
    toggleFullScreen: () => void,
  ) {
    const add = (panel: Panel): HTMLElement => {
      this.#panels.push(panel);
      return panel.root;
    };
    this.stages = [new Stage(model.state, this.camera, 0), new Stage(model.state, this.camera, 1)];
    const commands = commandsFor(model, this.stages[0], toggleFullScreen);
    this.stages.forEach((stage, index) => {
      stage.root.append(add(comparedCounters(display, index)));
    });
    this.#side = new Side(display);
    this.#options = drawer(display, "options", "Options", options(display));
    const speech = add(sentence(display));
    this.#messages = new Map([
      [add(refusal(display)), speech],
      [add(sideEffect(display)), this.#side.notices],
    ]);
    // Any change of colour, from the theme, the device or the page's CSS, sets off this transition.
    const sentinel = h("i", { class: "sentinel", transitionend: () => this.restyle() });
    this.root = h(
      "div",
      { class: "app themed", part: "frame" },
      speech,
      h("div", { class: "stages" }, ...this.stages.map(({ root }) => root)),
      add(controls(display, this.camera, commands)),
      add(this.#options),
      add(drawer(display, "keys", "Keys", keyList())),
      add(this.#side),
      h("span", { id: "board-help", hidden: true }, BOARD_HELP),
      sentinel,
    );
    for (const stage of this.stages) listenToPointer(model, stage);
    listenToKeys(model, this.root, this.stages, commands);
  }

  restyle(): void {
    this.#palette = undefined;
    this.model.host.changed();
  }

  measure(): void {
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
    const hadFocus = root.querySelector(":is(.side, .drawer):focus-within");
    for (const [message, home] of this.#messages) {
      const place = this.model.state.drawer === "options" ? this.#options.foot : home;
      if (message.parentElement !== place) place.append(message);
    }
    for (const panel of this.#panels) panel.update();
    setAttribute(root, "data-reserved", this.#side.reserved.join(" "));

    const shape = [this.#size, session.runs.length, settings.theme].join();
    if (shape !== this.#shape) {
      this.#shape = shape;
      setAttribute(root, "data-theme", settings.theme);
      root.classList.toggle("race", session.runs.length > 1);
      root.style.setProperty("--aspect", `${height / width}`);
      setShown(this.stages[1].root, session.runs.length > 1);
      this.#palette = undefined;
    }
    // The keys need the focus, which would leave the element with a button that has gone.
    if (hadFocus && !root.querySelector(":focus")?.getClientRects().length) root.focus({ preventScroll: true });
    this.#palette ??= readPalette(root);
    const palette = this.#palette;
    return this.stages.map((stage) => stage.draw(palette, now)).some(Boolean);
  }
}
