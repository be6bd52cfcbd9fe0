import { warnOfNearMisses } from "../attributes/misspellings.ts";
import { ATTRIBUTES } from "../attributes/names.ts";
import { h } from "../dom.ts";
import { checkerStatus, loadChecker } from "../engine/checker.ts";
import { readSquare } from "../engine/problem.ts";
import type { Search, SquareInput } from "../engine/types.ts";
import { init } from "../engine/wasm.ts";
import type { KnightWalkEvents } from "../model/events.ts";
import { report } from "../model/interaction.ts";
import { play } from "../model/playback/playing.ts";
import { refusalOf, refuse } from "../model/refusal.ts";
import { showWork } from "../model/submission/submission.ts";
import { CheckerWait } from "./checker-wait.ts";
import { adoptStyle, BaseElement, reflectAttributes, upgradeProperties } from "./custom-element.ts";
import { Driver } from "./driver.ts";
import type { AttributeProperties } from "./properties.ts";
import { AttributeMemory } from "./reflection.ts";
import css from "./styles.css";

/** `ready` waits this long for the opening `step`; a longer seek goes on in view. */
const OPENING_SEEK_MS = 1000;

const Base = BaseElement as new () => HTMLElement & AttributeProperties;

/**
 * The site's exports and paste box work on the inside of its element. Keeping them out of the class keeps
 * them out of the embedded script.
 * @internal
 */
export let driverOf: (element: KnightWalk) => Driver;

/**
 * A chessboard on which a knight's shortest path or tour is searched for, step by step.
 *
 * @cssprop --knight-board-height - The most height that a board takes when the element has no height of its own. Default `30em`.
 * @cssprop --knight-font - The font family.
 * @cssprop --knight-font-size - The size from which all type and controls scale.
 * @cssprop --knight-background - The background.
 * @cssprop --knight-text - Text and the knight.
 * @cssprop --knight-accent - Controls, and the square in hand.
 * @cssprop --knight-light-square - Light squares.
 * @cssprop --knight-dark-square - Dark squares.
 * @cssprop --knight-blocked - Blocked squares.
 * @cssprop --knight-frontier - The outline of waiting squares.
 * @cssprop --knight-path - The path and the target.
 * @cssprop --knight-mark - What the `marks` attribute draws.
 * @cssprop --knight-ramp-1 - The first of four colours for distances, `--knight-ramp-1` to `--knight-ramp-4`.
 * @cssprop --knight-tour-1 - The first of four colours for a tour's line, `--knight-tour-1` to `--knight-tour-4`.
 *
 * @csspart frame - Everything.
 * @csspart board - A board's canvas.
 * @csspart sentence - The sentence about the latest step.
 * @csspart player - The row of controls.
 * @csspart timeline - The slider in it.
 * @csspart button - Each button.
 * @csspart side - The column that holds the parts below.
 * @csspart error - The message about a bad attribute.
 * @csspart notice - A remark with buttons, such as why there is no tour.
 * @csspart counters - The counters.
 * @csspart structure - The queue, stack or heap.
 * @csspart table - The memo table.
 * @csspart code - The pseudocode, or a listing in a real language.
 * @csspart variables - The values of the code's variables.
 * @csspart tree - The search tree.
 * @csspart costs - The key to the costs on the board.
 * @csspart graph - The neighbours of a square, with the move graph.
 * @csspart legend - The legend.
 * @csspart options - The options form.
 * @csspart switches - The switches of the panels, in it.
 */
export class KnightWalk extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  static {
    driverOf = (element) => element.#sync();
  }

  /** Resolves when the engine has started and the board shows. It rejects if WebAssembly cannot run. */
  readonly ready: Promise<void>;
  readonly #frame = h("div", { class: "frame" });
  #driver?: Driver;
  #loaded = false;
  readonly #memory = new AttributeMemory();
  readonly #checkerWait = new CheckerWait(this, () => this.#readAnswerAgain());
  /** A `replay()` that waits for the checker. Later calls wait for it in their turn. */
  #replaying?: Promise<void>;
  /** How the board was left when it was taken off the page. */
  #left?: { playing: boolean };

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    adoptStyle(this, css);
    shadow.append(this.#frame);
    // Jupyter's shortcuts and reveal.js's swipes leave alone whatever carries these. They wait for first use,
    // because React, when it hydrates, complains of attributes that the server did not write.
    const claim = (): void => {
      for (const name of ["data-lm-suppress-shortcuts", "data-prevent-swipe"]) this.setAttribute(name, "true");
    };
    for (const type of ["focusin", "pointerdown"]) shadow.addEventListener(type, claim, true);
    // JupyterLab opens its own menu even when the browser's has been declined.
    shadow.addEventListener("contextmenu", (event) => event.defaultPrevented && event.stopPropagation());
    new MutationObserver(() => warnOfNearMisses(this)).observe(this, { attributes: true });
    this.ready = this.#start();
    // The failure is on show and in an event, so a page need not also catch it.
    this.ready.catch(() => {});
  }

  async #start(): Promise<void> {
    try {
      await init();
    } catch (error) {
      const detail = { field: "", message: (error as Error).message };
      this.#frame.append(
        h(
          "div",
          { class: "app themed" },
          h("p", { class: "notice error row", part: "error", role: "alert" }, detail.message),
        ),
      );
      this.dispatchEvent(new CustomEvent("knight-error", { detail, bubbles: true, composed: true }));
      throw error;
    }
    await this.#checkerWait.pending;
    this.#loaded = true;
    if (!this.isConnected) return;
    const driver = this.#sync();
    if (driver.model.player.goal)
      await Promise.race([driver.atRest(), new Promise((resolve) => setTimeout(resolve, OPENING_SEEK_MS))]);
  }

  connectedCallback(): void {
    upgradeProperties(this, ATTRIBUTES);
    warnOfNearMisses(this);
    this.#syncSoon();
  }

  adoptedCallback(): void {
    adoptStyle(this, css);
    this.#driver?.unwatch();
  }

  disconnectedCallback(): void {
    // A move within the page removes and reinserts in one go, and should disturb nothing.
    queueMicrotask(() => {
      if (this.isConnected || !this.#driver) return;
      this.#driver.stop();
      this.#left = { playing: this.#driver.model.player.playing };
      this.#driver = undefined;
      this.#frame.replaceChildren();
    });
  }

  attributeChangedCallback(name: string, _before: string | null, _after: string | null): void {
    if (this.#memory.writing) return;
    this.#memory.stated.add(name);
    this.#syncSoon();
  }

  /** Attributes set together are read together, so the states between them never count as errors. */
  #syncSoon(): void {
    queueMicrotask(() => this.#loaded && (this.isConnected || this.#driver) && this.#sync());
  }

  #sync(): Driver {
    if (!this.#loaded) throw new Error("This <knight-walk> is not ready: await its ready promise first.");
    const existing = this.#driver;
    const driver = existing ?? new Driver(this, this.#memory);
    if (this.isConnected) driver.watch();
    if (existing && !this.#memory.stated.size) return driver;
    if (this.#checkerWait.pending && existing) return driver;
    const left = existing ? undefined : this.#left;
    this.#driver = driver;

    const { reflection } = driver;
    const { changed, isNewProblem } = reflection.takeChanges();
    if (existing && !changed.length) return driver;

    if (!existing) this.#frame.replaceChildren(driver.view.root);
    reflection.read(changed.includes("step"), !left || isNewProblem);
    if (left?.playing && !isNewProblem) play(driver.model);
    if (!existing) driver.render();
    if (existing) reflection.announce();
    return driver;
  }

  #readAnswerAgain(): void {
    if (!this.#driver) return;
    const wasRefused = this.#driver.model.state.refusal?.field === "answer" && !this.#memory.stated.size;
    const { reflection } = this.#sync();
    if (wasRefused) reflection.read(false, true);
  }

  /** What must finish before the board can act on its attributes, if anything. */
  get #starting(): Promise<void> | undefined {
    return this.#loaded ? (this.#replaying ?? this.#checkerWait.pending) : this.ready;
  }

  /** The current search, or null until there is one. The element owns it, and disposes of it at the next edit. */
  get search(): Search | null {
    const session = this.#loaded ? this.#sync().model.state.session : undefined;
    return session?.ready ? session.runs[0].source.search : null;
  }

  /** Does `action` now, or as soon as the engine has started. */
  #whenReady(action: (driver: Driver) => void): void {
    const starting = this.#starting;
    if (starting) starting.then(() => action(this.#sync())).catch(() => {});
    else action(this.#sync());
  }

  /** Plays on, or from the beginning if the run has ended. */
  play(): void {
    this.#whenReady(({ model }) => play(model));
  }

  /** Stops playing, and stops a `seek` or `finish` that is under way. */
  pause(): void {
    this.#whenReady(({ model }) => model.player.pause());
  }

  /** Pauses and moves by `steps`, which may be negative. */
  stepBy(steps = 1): void {
    if (!Number.isInteger(steps)) refuse("steps", steps, "use a whole number");
    this.#whenReady(({ model }) => model.player.stepBy(steps));
  }

  /** Pauses and moves to `position`, without blocking the page. It resolves on arrival, or when stopped. */
  async seek(position: number): Promise<void> {
    if (!(position === Infinity || (Number.isInteger(position) && position >= 0)))
      refuse("position", position, "use a whole number from 0, or Infinity");
    const starting = this.#starting;
    if (starting) await starting;
    const driver = this.#sync();
    driver.model.player.seek(position);
    return driver.atRest();
  }

  /** Runs to the end at top speed, without blocking the page. */
  finish(): Promise<void> {
    return this.seek(Infinity);
  }

  /**
   * Shows an answer or a program's log in place of the search, judged against the board's problem, until the next
   * edit, and keeps it in `answer`. It throws if the text cannot be read.
   */
  replay(text: string): void {
    const { model } = this.#sync();
    if (["started", "missing"].includes(checkerStatus())) showWork(model, text);
    // The checker is on its way, so a refusal comes too late to be thrown.
    else
      this.#replaying = loadChecker()
        .then(() => showWork(this.#sync().model, text))
        .catch((error) => report(model, refusalOf(error)))
        .finally(() => {
          this.#replaying = undefined;
        });
  }

  /** Where a square is, in client coordinates. In a comparison, on the first board. */
  squareRect(square: SquareInput): DOMRect {
    const driver = this.#sync();
    driver.render();
    return driver.view.stages[0].rectOf(readSquare(square, driver.model.state.settings));
  }
}

reflectAttributes(KnightWalk.prototype, ATTRIBUTES);

declare global {
  interface HTMLElementTagNameMap {
    "knight-walk": KnightWalk;
  }
  interface GlobalEventHandlersEventMap extends KnightWalkEvents {}
}
