// Shares the room among the side's panels. It is settled for each problem, so nothing moves as the steps go by.
import { setAttribute } from "../dom.ts";
import type { Model } from "../model/model.ts";
import { READABLE_PACE } from "../model/playback/narration.ts";
import type { State } from "../model/state.ts";

/** The panels that need a column each when two or more are open. The style sheet knows them as `.tall`. */
const TALL = ".costs, .details > :is(.memo, .code, .listing, [part~=tree])";
const CURRENT = '[aria-current], td.now, .nodes [tabindex="0"]';
/** What comes and goes during a run. */
const PASSING = ":scope > :is(.legend, .notice:not(.error))";
/** A legend's entries, laid end to end, and the height of a row of them, in ems. */
const LEGEND = { length: 84, row: 1.4 };
/** The same for a notice with a button, and the padding and gap around it. */
const NOTICE = { length: 30, row: 1.9, edges: 2 };

const shownIn = (parent: Element, selector: string): HTMLElement[] =>
  [...parent.querySelectorAll<HTMLElement>(selector)].filter((each) => !each.closest("[hidden]"));

/** The width, and the type size that it is reckoned in. */
const widthOf = (root: HTMLElement): string => `${root.offsetWidth} ${getComputedStyle(root).fontSize}`;

function heightOf(elements: HTMLElement[], gap: number): number {
  return elements.reduce((total, { offsetHeight }) => total + offsetHeight + gap, 0);
}

/** The ems to keep free for a legend and a notice, in a column this many ems wide. */
function reserve({ settings: { panels }, session }: State, width: number): number {
  if (!session.ready) return 0;
  const legend = panels.has("legend") ? 0.8 + LEGEND.row * Math.ceil(LEGEND.length / width) : 0;
  const notice = panels.has("sentence") ? NOTICE.edges + NOTICE.row * Math.ceil(NOTICE.length / width) : 0;
  // The legend is at its longest during a run, and most notices come at the end.
  return Math.max(legend, notice, 0.7 * legend + notice);
}

export class Fit {
  #settledFor: unknown[] = [];
  #squeezedFor = 0;
  #width = "";
  #height = 0;
  /** The position at which the panels were last scrolled. In between they are the user's to scroll. */
  #followedAt?: number;

  constructor(
    readonly root: HTMLElement,
    readonly side: HTMLElement,
    readonly model: Model,
  ) {}

  /** Takes note of the element's size. It waits a frame, since nothing may be resized while a resize is reported. */
  resized(): void {
    requestAnimationFrame(() => {
      const before = `${this.#width} ${this.#height}`;
      [this.#width, this.#height] = [widthOf(this.root), this.root.clientHeight];
      if (before !== `${this.#width} ${this.#height}`) this.model.host.changed();
    });
  }

  /** Call it once the panels are up to date. It returns whether the layout may have changed. */
  update(): boolean {
    const { session, settings, drawer, refusal, sideEffect } = this.model.state;
    this.#width ||= widthOf(this.root);
    const lasting = shownIn(this.side, ":scope > :not(.legend, .notice, .runs)").length;
    const causes = [session, [...settings.panels].join(), drawer, refusal, sideEffect, lasting, this.#width];
    const isStale = causes.some((cause, index) => cause !== this.#settledFor[index]);
    if (isStale) this.#settle();
    if (isStale || this.#squeezedFor !== this.#height) this.#squeeze();
    [this.#settledFor, this.#squeezedFor] = [causes, this.#height];
    this.#follow();
    return isStale;
  }

  #settle(): void {
    const [{ root, side }, { state }] = [this, this.model];
    const isSingle = state.session.runs.length === 1;
    for (const panel of side.querySelectorAll(TALL)) panel.classList.add("tall");
    const tall = shownIn(side, TALL);
    root.classList.toggle("crowded", isSingle && !state.drawer && tall.length > 1);
    root.classList.toggle("flanked", !isSingle && !state.drawer);
    root.classList.toggle("touring", state.settings.mode === "tour");
    root.classList.toggle("idle", !state.session.ready);
    root.style.setProperty("--tall", `${tall.length}`);
    this.#measure();
  }

  /** Looks after what has less room than it would like. */
  #squeeze(): void {
    const { root, side } = this;
    const tall = shownIn(side, TALL);
    this.#followedAt = undefined;
    // Whatever scrolls must be within the keyboard's reach.
    for (const panel of [...tall, ...shownIn(side, ".details, .notice")])
      setAttribute(panel, "tabindex", panel.scrollHeight > panel.clientHeight + 1 && 0);

    const [error] = shownIn(side, ":scope > .error");
    root.classList.remove("cramped");
    const floor = Math.min(root.getBoundingClientRect().bottom, side.getBoundingClientRect().bottom);
    if (error) side.scrollTop = 0;
    root.classList.toggle("cramped", error !== undefined && error.getBoundingClientRect().bottom > floor + 1);
  }

  /** Tells the style sheet how tall the side would like to be, and the taller run of a comparison. */
  #measure(): void {
    const [{ root, side }, { state }] = [this, this.model];
    const { scrollTop } = side;
    root.classList.add("measuring");
    const { fontSize, gridTemplateRows } = getComputedStyle(side);
    const em = Number.parseFloat(fontSize) || 16;
    const flanks = gridTemplateRows.startsWith("subgrid");
    const whole = flanks ? heightOf(shownIn(side, ":scope > :not(.runs)"), 0.5 * em) : side.offsetHeight;
    const width = (flanks ? root.querySelector(".stages")?.clientWidth : side.clientWidth) || root.clientWidth;
    const spare = em * reserve(state, Math.max(10, width / em)) - heightOf(shownIn(side, PASSING), 0.8 * em);
    const runs = shownIn(side, ".details").map(({ offsetHeight }) => offsetHeight);
    root.style.setProperty("--side", `${Math.ceil(whole + Math.max(0, spare))}px`);
    root.style.setProperty("--runs", `${Math.max(0, ...runs)}px`);
    root.classList.remove("measuring");
    side.scrollTop = scrollTop;
  }

  /** Scrolls each squeezed panel, and nothing around it, to its current entry. */
  #follow(): void {
    const { position, pace } = this.model.player;
    if (position === this.#followedAt || pace > 4 * READABLE_PACE) return;
    this.#followedAt = position;
    for (const panel of shownIn(this.side, TALL)) {
      const entry = panel.querySelector(CURRENT);
      if (!entry) continue;
      const [box, { top, bottom }] = [panel.getBoundingClientRect(), entry.getBoundingClientRect()];
      // A slide deck may have scaled the boxes, but not the scrolling.
      const scale = box.height / panel.offsetHeight || 1;
      if (top < box.top || bottom > box.bottom) panel.scrollTop += (top + bottom - box.top - box.bottom) / 2 / scale;
    }
  }
}
