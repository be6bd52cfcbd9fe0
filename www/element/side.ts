// The column beside or below the board: its panels, in the order in which they show and in which they matter.
import { h, type Panel, setAttribute, setShown } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { code } from "../panels/code.ts";
import { counters } from "../panels/counters.ts";
import { solverProgress } from "../panels/faster-solver.ts";
import { forecast } from "../panels/forecast.ts";
import { keyList } from "../panels/key-list.ts";
import { legend } from "../panels/legend.ts";
import { memoTable } from "../panels/memo-table.ts";
import { advice, refusal, sideEffect } from "../panels/notices.ts";
import { options } from "../panels/options.ts";
import { reading } from "../panels/reading.ts";
import { costs } from "../panels/start-costs.ts";
import { structure } from "../panels/structure.ts";
import { tree } from "../panels/tree.ts";
import { Foldable, Folding } from "./folding.ts";

export class Side {
  readonly root = h("div", { class: "side", part: "side", role: "group", "aria-label": "Details", tabindex: 0 });
  readonly folding: Folding;
  readonly error: HTMLElement;
  /** The panels that are worth a column each. */
  readonly large: Foldable[];
  readonly #pinned: Panel[];
  /** Each run's own panels. */
  readonly #ofRun: Foldable[][];

  constructor(readonly display: Display) {
    const { state } = display;
    const isAsked = (): boolean => true;
    const named = (panel: Panel, name: string): Foldable => new Foldable(panel, { tab: () => name });
    const drawer = (panel: Panel, name: string): Foldable =>
      new Foldable(panel, { tab: () => name, isAsked, isList: true });
    /** The same panel for each board of a comparison. */
    const perRun = (make: (display: Display, index: number) => Panel, name: (index: number) => string): Foldable[] =>
      ["left", "right"].map((place, index) => {
        const tab = (): string => name(index) + (state.session.runs.length > 1 ? `, ${place}` : "");
        const item = new Foldable(make(display, index), { tab, isAsked, canShorten: make === tree });
        item.root.classList.add(place);
        return item;
      });

    const error = refusal(display);
    const [solver, undone] = [solverProgress(display), sideEffect(display)];
    const drawers = [drawer(keyList(display), "Keys"), drawer(options(display, error.root), "Options")];
    const [notice, readAs] = [
      new Foldable(advice(display), { isAsked: () => state.activity !== undefined }),
      named(reading(display), "Reading"),
    ];
    const [future, counts, key] = [
      new Foldable(forecast(display)),
      named(counters(display), "Counters"),
      named(legend(display), "Legend"),
    ];
    const startCosts = new Foldable(costs(display), { tab: () => "Costs", isAsked });
    const tables = perRun(memoTable, () => "Table");
    const queues = perRun(
      structure,
      (index) => state.session.runs[index]?.teaching.containers[0]?.name.split(" ")[0] ?? "",
    );
    const [codes, trees] = [perRun(code, () => "Code"), perRun(tree, () => "Tree")];
    const ofRuns = [...tables, ...queues, ...codes, ...trees];

    // The solver's notice takes the focus from the button that starts it, so it is updated while that is still there.
    this.#pinned = [error, solver, undone];
    this.#ofRun = [0, 1].map((index) => ofRuns.filter((_, place) => place % 2 === index));
    this.error = error.root;
    this.large = [future, ...tables, ...codes, ...trees];
    this.folding = new Folding(this.root, [...drawers, notice, readAs, counts, ...ofRuns, startCosts, future, key]);
    const roots = (items: { root: HTMLElement }[]): HTMLElement[] => items.map(({ root }) => root);
    this.root.append(
      this.folding.tabs,
      ...roots([error, notice, solver, ...drawers, readAs, undone]),
      h("div", { class: "panels" }, ...roots([future, startCosts, counts, ...ofRuns])),
      key.root,
    );
    key.root.classList.add("last");
  }

  /** Everything whose size bears on what fits. */
  get parts(): HTMLElement[] {
    return [...this.#pinned, ...this.folding.items].map(({ root }) => root);
  }

  update(): void {
    for (const panel of [...this.#pinned, ...this.folding.items]) panel.update();
    const { runs } = this.display.state.session;
    this.#ofRun.forEach((items, index) => {
      for (const { root } of items) setAttribute(root, "data-title", runs.length > 1 && runs[index]?.teaching.title);
    });
    setShown(this.root, this.root.querySelector(":scope > :not([hidden], .panels, .tabs), .panels > :not([hidden])"));
  }
}
