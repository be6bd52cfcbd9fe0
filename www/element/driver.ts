import { startActivity } from "../activities/index.ts";
import { same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { displayOf } from "../model/display.ts";
import type { Emit } from "../model/events.ts";
import { workOnForecasts } from "../model/forecast/forecasts.ts";
import { clearOutdated, show } from "../model/interaction.ts";
import { type Host, Model } from "../model/model.ts";
import type { Session } from "../model/playback/session.ts";
import type { Change } from "../model/settings.ts";
import type { Activity } from "../model/state.ts";
import { storedReplay } from "../model/submission/submission.ts";
import { type Animated, requestFrame } from "./animation-frames.ts";
import { type AttributeMemory, Reflection } from "./reflection.ts";
import { View } from "./view.ts";

/** At full speed nobody can follow the picture, so frames are skipped to keep drawing to this much a frame. */
const BLUR_MS_A_FRAME = 2.5;
/** However slow the picture, it is drawn on one frame in this many. */
const MOST_BLUR_FRAMES = 4;
/** The browser's share of a picture, in layout and paint, is about as large as the script's. */
const PAINT_FACTOR = 2;

/** Runs one element while it has a board: its frames, observers and events. */
export class Driver implements Host, Animated {
  readonly model: Model = new Model(this);
  readonly display = displayOf(this.model);
  readonly view: View;
  readonly reflection: Reflection;
  #visible = false;
  #stale = true;
  #stopped = false;
  #skipped = 0;
  #renderMs = 1;
  #reported?: { session: Session; position: number };
  #pointed?: Square;
  #resting: (() => void)[] = [];
  readonly #motion = matchMedia("(prefers-reduced-motion: reduce)");
  #unwatch?: () => void;

  constructor(
    readonly element: HTMLElement,
    memory: AttributeMemory,
  ) {
    this.reflection = new Reflection(element, this.model, memory);
    this.view = new View(this.model, this.display, () => {
      const toggling = element.matches(":fullscreen")
        ? element.ownerDocument.exitFullscreen()
        : element.requestFullscreen?.();
      toggling?.catch(() => show(this.model, { remark: "This page does not allow full screen." }));
    });
  }

  /** The element may have been moved into another window's document. */
  get window(): typeof window {
    return this.element.ownerDocument.defaultView ?? window;
  }

  /** Starts following the page. Until then nothing outside holds on to the element. */
  watch(): void {
    if (this.#unwatch) return;
    const { view, window } = this;
    // Drawing at once, before the browser paints, keeps a resized canvas from flashing.
    const redraw = (): void => {
      view.measure();
      view.restyle();
      this.render();
    };
    const sight = new window.IntersectionObserver((entries) => {
      this.#visible = entries.at(-1)?.isIntersecting ?? false;
      if (this.#visible) redraw();
    });
    const size = new window.ResizeObserver(redraw);
    sight.observe(this.element);
    for (const { canvas } of view.stages) size.observe(canvas);
    // A screen of another density, a slide deck's new scale and a printer's colours change no CSS size.
    const listening = new AbortController();
    window.addEventListener("resize", () => this.#visible && redraw(), listening);
    window.matchMedia("print").addEventListener("change", redraw, listening);
    this.#unwatch = () => {
      sight.disconnect();
      size.disconnect();
      listening.abort();
    };
    this.changed();
  }

  unwatch(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }

  get reducedMotion(): boolean {
    return this.#motion.matches;
  }

  get working(): boolean {
    const { player } = this.model;
    return !this.#stopped && player.busy && (this.#visible || player.goal?.urgent === true);
  }

  get #skipsDrawing(): boolean {
    const { session } = this.model.state;
    const { player } = session;
    const frames = Math.min(MOST_BLUR_FRAMES, (PAINT_FACTOR * this.#renderMs) / BLUR_MS_A_FRAME);
    return player.pace === Infinity && this.#skipped + 1 < frames && session.runs.some(({ heat }) => heat.size);
  }

  get drawingMs(): number {
    return this.#skipsDrawing ? 0 : PAINT_FACTOR * this.#renderMs;
  }

  changed(): void {
    this.#stale = true;
    if (!this.#stopped) requestFrame(this);
  }

  forecast(): void {
    // A new run's first picture and its forecast are both slow, so each gets a frame of its own.
    const isNew = this.#reported?.session !== this.model.state.session;
    if (!this.#stopped && (isNew || workOnForecasts(this.model))) this.changed();
  }

  work(now: number, budget: number): void {
    const { player } = this.model;
    const before = player.position;
    player.tick(now, budget);
    this.#stale ||= player.position !== before || player.goal !== undefined || !player.busy;
  }

  render(now = performance.now()): void {
    if (!this.#stale || this.#stopped) return;
    const began = performance.now();
    clearOutdated(this.model);
    this.#stale = this.view.render(now);
    this.#renderMs += (performance.now() - began - this.#renderMs) / 3;
  }

  present(now: number): void {
    if (this.#stopped) return;
    this.#skipped = this.#skipsDrawing ? this.#skipped + 1 : 0;
    if (!this.#skipped) this.render(now);
    const { session, activity, pointed, cursor } = this.model.state;
    const { player } = session;
    const { position, done } = player;
    const before = this.#reported?.session === session ? this.#reported.position : 0;
    const [{ snapshot, source }] = session.runs;
    const ending = done && !player.endIsAnnounced && { status: snapshot.status, position, stats: source.search.stats };
    this.#reported = { session, position };
    player.endIsAnnounced = done;
    if (!player.busy) this.reflection.recordStep();
    const result = activity?.takeResult();
    const { attributes } = this.reflection;
    const square = pointed ?? cursor;
    const pointsElsewhere = square !== this.#pointed && !same(square, this.#pointed);
    this.#pointed = square;
    // Listeners may do anything to the element, so they come after every use of the session.
    const resting = player.goal ? [] : this.#resting.splice(0);
    if (position !== before) this.emit("knight-step", { position, step: snapshot.latest ?? null });
    if (ending) this.emit("knight-done", ending);
    if (result) this.emit("knight-result", { ...result, attributes });
    if (pointsElsewhere) this.emit("knight-point", { square: square ? [...square] : null });
    for (const resolve of resting) resolve();
    if (this.working || this.#stale) requestFrame(this);
  }

  /** Resolves once no seek is under way, and the picture and events have caught up. */
  atRest(): Promise<void> {
    this.changed();
    return new Promise((resolve) => this.#resting.push(resolve));
  }

  edited(change: Change): void {
    this.reflection.write(change);
  }

  noted(change: Change): void {
    this.reflection.record(change);
  }

  readonly storedReplay = storedReplay;

  startActivity(): Activity | undefined {
    return startActivity(this.model);
  }

  emit: Emit = (name, detail) => {
    this.element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };

  /** Frees the wasm memory and the observers, leaving the step in its attribute for a later return. */
  stop(): void {
    this.reflection.recordStep();
    this.#stopped = true;
    this.unwatch();
    for (const resolve of this.#resting.splice(0)) resolve();
    this.model.state.session.free();
  }
}
