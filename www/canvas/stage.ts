import { h, setShown, setText } from "../dom.ts";
import type { Square } from "../engine/types.ts";
import type { Run } from "../model/playback/run.ts";
import type { State } from "../model/state.ts";
import { describeBoard } from "./aria-grid.ts";
import type { Camera, Point, Viewport } from "./camera.ts";
import { drawScene, viewportFor } from "./draw-board.ts";
import { HOP_PACE } from "./move-fan.ts";
import type { Palette } from "./palette.ts";
import { canvasPen } from "./pen.ts";
import { signsShown } from "./signs.ts";

/** iOS draws nothing on a canvas with more pixels than this. */
const MOST_PIXELS = 16_777_216;
const HOP_MS = 260;

/** One board on its canvas. The canvas's own children are the same board as a grid, for screen readers. */
export class Stage {
  readonly canvas = h("canvas", { part: "board", role: "grid", tabindex: 0, "aria-describedby": "board-help" });
  readonly title = h("div", { class: "title" });
  readonly root = h("div", { class: "stage" }, this.title, h("div", { class: "surface" }, this.canvas));
  /** Where the keyboard is, even while the board does not have focus. */
  cursor?: Square;
  /** The canvas's size and type size, read when they change so that a frame forces no layout. */
  #measured = { width: 0, height: 0, labelSize: 12 };
  #hop?: { run: Run; position: number; began: number; lasts: number };

  constructor(
    readonly state: State,
    readonly camera: Camera,
    readonly index: number,
  ) {}

  get run(): Run {
    return this.state.session.pictured[this.index] ?? this.state.session.runs[0];
  }

  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.#measured = {
      width,
      height,
      labelSize: Math.round(Number.parseFloat(getComputedStyle(this.canvas).fontSize) * 0.8) || 12,
    };
  }

  get view(): Viewport {
    const { width, height, labelSize } = this.#measured;
    const density = Math.min(
      devicePixelRatio * (this.#scale || 1),
      Math.sqrt(MOST_PIXELS / (width * height + 1)) * 0.99,
    );
    return viewportFor(this.state.settings, this.camera, width, height, labelSize, density);
  }

  #scale = 1;

  /** The canvas in client coordinates. A slide deck may have scaled it, which only this box reveals. */
  locate(): DOMRect {
    this.measure();
    const box = this.canvas.getBoundingClientRect();
    const scale = box.width / this.#measured.width;
    this.#scale = Math.abs(scale - 1) > 0.01 ? scale : 1;
    return box;
  }

  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top, width, height } = this.locate();
    return [((clientX - left) * this.#measured.width) / width, ((clientY - top) * this.#measured.height) / height];
  }

  rectOf(square: Square): DOMRect {
    const { left, top, width, height } = this.locate();
    const { view } = this;
    const [[x, y], across, down] = [
      view.centre(square),
      width / this.#measured.width || 0,
      height / this.#measured.height || 0,
    ];
    return new DOMRect(
      left + (x - view.cell / 2) * across,
      top + (y - view.cell / 2) * down,
      view.cell * across,
      view.cell * down,
    );
  }

  /** How far the latest step's hop has come. Only a single step forward, at a gentle pace, hops. */
  #hopAt(now: number): number {
    const { run, state } = this;
    const { position, latest } = run.snapshot;
    const last = this.#hop;
    if (last?.run !== run || last.position !== position) {
      const single = last?.position === position - 1 && (last.run === run || state.activity);
      const hops =
        single && latest?.from && run.running && state.session.player.pace <= HOP_PACE && !state.reducedMotion;
      this.#hop = { run, position, began: now, lasts: hops ? Math.min(HOP_MS, 700 / state.session.player.pace) : 0 };
    }
    const share = this.#hop?.lasts ? Math.min(1, Math.max(0, now - this.#hop.began) / this.#hop.lasts) : 1;
    return share * share * (3 - 2 * share);
  }

  /** Draws the board, and returns whether it needs another frame: it is in motion, or its legend has changed. */
  draw(palette: Palette, now: number): boolean {
    const { canvas, state, run } = this;
    const { runs } = state.session;
    if (!setShown(this.root, this.index < runs.length)) return false;
    if (setShown(this.title, runs.length > 1)) setText(this.title, run.teaching.title);
    if (!state.session.player.busy) describeBoard(this);

    const [{ view }, { width, height, labelSize }] = [this, this.#measured];
    const [across, down] = [Math.round(width * view.density), Math.round(height * view.density)];
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    const context = canvas.getContext("2d");
    if (!context || !across || !down) return false;
    context.setTransform(view.density, 0, 0, view.density, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    const hop = this.#hopAt(now);
    const pen = canvasPen(context, palette.font);
    const signs = drawScene({ pen, view, palette, state, run, labelSize, hop, isFigure: false });
    const before = signsShown.get(run) ?? new Set();
    // Some signs come and go with each step, and would make the legend flicker during play.
    if (state.session.player.playing) for (const sign of before) signs.add(sign);
    signsShown.set(run, signs);
    return hop < 1 || signs.size !== before.size || [...signs].some((sign) => !before.has(sign));
  }
}
