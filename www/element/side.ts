// The column beside or below the board, with its panels in the order in which they show.
import { h, type Panel, setShown } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { code } from "../panels/code.ts";
import { counters } from "../panels/counters.ts";
import { forecast } from "../panels/forecast.ts";
import { legend } from "../panels/legend.ts";
import { memoTable } from "../panels/memo-table.ts";
import { neighbours } from "../panels/neighbours.ts";
import { advice } from "../panels/notices.ts";
import { reading } from "../panels/reading.ts";
import { costs } from "../panels/start-costs.ts";
import { structure } from "../panels/structure.ts";
import { tree } from "../panels/tree.ts";

/** The panels that share whatever room the rest leave. Each board of a race has its own. */
const LARGE = { table: memoTable, structure, code, tree };

/** One of those, in the box that the style sheet sizes. */
function boxed(display: Display, name: keyof typeof LARGE, index: number): Panel {
  const panel = LARGE[name](display, index);
  // The table has nothing of its own to take the focus, which the keys need in order to scroll it.
  const tabindex = name === "table" && 0;
  const root = h("div", { class: "panel", "data-name": name, "data-board": index, tabindex }, panel.root);
  return {
    root,
    update() {
      panel.update();
      setShown(root, !panel.root.hidden);
    },
  };
}

export class Side {
  readonly root = h("div", { class: "side", part: "side", role: "group", "aria-label": "Details", tabindex: 0 });
  readonly notices = h("div", { class: "notices" });
  readonly #shared = h("div", { class: "panels" });
  readonly #large: Panel[];
  readonly #panels: Panel[];

  constructor(readonly display: Display) {
    const names = Object.keys(LARGE) as (keyof typeof LARGE)[];
    const notices = [advice(display), reading(display), forecast(display)];
    const [summaries, key] = [[costs(display), neighbours(display), counters(display)], legend(display)];
    this.#large = names.flatMap((name) => [boxed(display, name, 0), boxed(display, name, 1)]);
    this.#panels = [...notices, ...summaries, ...this.#large, key];
    this.notices.append(...notices.map(({ root }) => root));
    this.#shared.append(...this.#large.map(({ root }) => root));
    this.root.append(this.notices, ...summaries.map(({ root }) => root), this.#shared, key.root);
  }

  /** What the side keeps room for. It does not follow the steps, so the board stays still. */
  get reserved(): string[] {
    const { settings, session } = this.display.state;
    const { panels } = settings;
    const mayForecast =
      panels.has("sentence") && session.algorithms.some(({ can }) => can("forecast")) && !settings.activity;
    const small = (["sentence", "counters", "legend"] as const).filter((name) => panels.has(name));
    const large = this.#large.filter(({ root }) => !root.hidden).map(({ root }) => root.dataset.name ?? "");
    return [...small, ...new Set(large), large.length > 0 && "large", mayForecast && "forecast"].filter(
      (name) => name !== false,
    );
  }

  update(): void {
    for (const panel of this.#panels) panel.update();
    for (const group of [this.notices, this.#shared]) setShown(group, hasShownChild(group));
    setShown(this.root, this.reserved.length || hasShownChild(this.root));
  }
}

const hasShownChild = (parent: Element): boolean => parent.querySelector(":scope > :not([hidden])") !== null;
