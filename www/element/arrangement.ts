// Chooses where the side goes, and has it folded to fit. The choice is made once for a problem and a size, so that
// the board never moves as the steps go by.
import type { Model } from "../model/model.ts";
import type { Foldable } from "./folding.ts";
import type { Side } from "./side.ts";

/** The element's widths, in ems, from which the side goes beside one board, beside two, and into two columns. */
const BESIDE_FROM = { one: 46, two: 56, short: 32 };
const COLUMNS_FROM = 56;

const differ = (one: unknown[], other: unknown[]): boolean =>
  one.length !== other.length || one.some((each, index) => each !== other[index]);

export class Arrangement {
  #arrangedFor: unknown[] = [];
  #shown: Foldable[] = [];
  /** The element's size and type size, as the last arranging left them. */
  #size = "";
  #wasResized = false;

  constructor(
    readonly root: HTMLElement,
    readonly side: Side,
    readonly model: Model,
  ) {
    // Nothing may be resized while a resize is being reported, so the answer waits for the next frame.
    const observer = new ResizeObserver(() => {
      this.#wasResized = true;
      model.host.changed();
    });
    for (const part of [root, side.root, ...side.parts]) observer.observe(part);
  }

  #measureSize(): string {
    return `${this.root.offsetWidth} ${this.root.offsetHeight} ${getComputedStyle(this.root).fontSize}`;
  }

  /** Call it once the panels are up to date. It returns whether the board may have moved. */
  update(): boolean {
    const { session, settings, drawer, refusal, sideEffect } = this.model.state;
    const { folding, root: column } = this.side;
    const { shown } = folding;
    const asked = shown.filter(({ options }) => options.isAsked?.());
    const examples = column.querySelector("slot:not([hidden])");
    const causes = [
      session,
      settings.listing,
      [...settings.panels].join(),
      drawer,
      refusal,
      sideEffect,
      examples,
      ...asked,
    ];
    const isStale = differ(causes, this.#arrangedFor) || (this.#wasResized && this.#size !== this.#measureSize());
    // A panel that has just been switched on is the one that the user wants to see.
    const newest = asked.find((item) => !this.#shown.includes(item));
    if (newest) folding.choose(newest);
    if (isStale) this.#arrange();
    // A panel that shrinks unfolds nothing, since it may well grow again at the next step.
    if (isStale || differ(shown, this.#shown) || (this.#wasResized && folding.overflows)) this.#fold();
    [this.#arrangedFor, this.#shown, this.#wasResized] = [causes, shown, false];
    return isStale;
  }

  #arrange(): void {
    const { root, side } = this;
    const { session, settings } = this.model.state;
    const isSingle = session.runs.length === 1;
    const ems = root.offsetWidth / (Number.parseFloat(getComputedStyle(root).fontSize) || 16);
    const hasSide = !side.root.hidden || (isSingle && settings.panels.has("sentence"));
    const large = side.large.filter((item) => !item.root.hidden);
    // A program needs the whole width for its lines.
    const wantsColumns =
      isSingle && large.length > 1 && ems >= COLUMNS_FROM && !side.root.querySelector(":not([hidden]) > .program");
    const place = (isBeside: boolean): void => {
      root.classList.toggle("beside", isBeside);
      root.classList.toggle("columns", isBeside && wantsColumns);
      this.#reserveRoom();
    };
    root.classList.toggle("idle", !session.ready);
    root.classList.toggle("narrated", session.ready && settings.panels.has("sentence"));
    side.folding.unfold();
    const isWide = ems >= BESIDE_FROM[isSingle ? "one" : "two"];
    place(hasSide && isWide);
    if (hasSide && !isWide && ems >= BESIDE_FROM.short && this.#isShort()) place(true);
    this.#size = this.#measureSize();
  }

  /** Tells the style sheet how tall the side is with nothing folded, for an element that is as tall as its content. */
  #reserveRoom(): void {
    const { root, side } = this;
    side.root.classList.add("measuring");
    const height = side.root.offsetHeight;
    side.root.classList.remove("measuring");
    root.style.setProperty("--side", `${height + 1}px`);
  }

  /** Whether the page has given the element less height than it would take, and less than its width. */
  #isShort(): boolean {
    const { root } = this;
    const given = root.offsetHeight;
    root.classList.add("measuring");
    const wanted = root.offsetHeight;
    root.classList.remove("measuring");
    return given < wanted && given < root.offsetWidth;
  }

  #fold(): void {
    const { root, side } = this;
    root.classList.remove("cramped");
    side.folding.fold();
    if (side.error.hidden || side.error.parentElement !== side.root) return;
    const floor = Math.min(root.getBoundingClientRect().bottom, side.root.getBoundingClientRect().bottom);
    side.root.scrollTop = 0;
    if (side.error.getBoundingClientRect().bottom > floor + 1) root.classList.add("cramped");
  }
}
