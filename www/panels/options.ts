// The options, which stay out of the way until asked for.
import { readOrder } from "../attributes/read.ts";
import { spell } from "../attributes/write.ts";
import { h, type Panel, setShown } from "../dom.ts";
import { type AlgorithmName, readLayout, readSize } from "../engine/problem.ts";
import { resized, switchMode } from "../model/edits.ts";
import type { Model } from "../model/model.ts";
import { type Change, EXTRA_PANELS, notationOf, type PanelName, type Settings } from "../model/settings.ts";
import { algorithmsFor } from "../teaching/index.ts";
import { box, type Choices, check, menu, when, wide } from "./fields.ts";

const PANEL_LABELS = {
  structure: "Queue or stack",
  code: "Pseudocode",
  tree: "Search tree",
  costs: "Cost of each start",
  graph: "Move graph",
};

export function options(model: Model): Panel {
  const { state } = model;
  const forTours = (): boolean => state.settings.mode === "tour";
  const algorithms = (): Choices<AlgorithmName> =>
    algorithmsFor(state.settings.mode).map(({ name, title }) => [name, title]);

  const typed = (label: string, name: keyof Settings, placeholder: string, read: (text: string) => Change): Panel =>
    box(
      label,
      placeholder,
      () => spell(name, state.settings) ?? "",
      (text) => model.editTyped(() => read(text)),
    );

  const squares = (label: string, name: "start" | "target" | "blocked", placeholder: string): Panel =>
    typed(label, name, placeholder, (text) => {
      const { width, height } = state.settings;
      const asPair = (_: string, row: string, column: string): string =>
        `${Number(column) + 1},${height - Number(row)}`;
      const written = text.replace(/\[(\d+)\]\s*\[(\d+)\]/g, asPair) || undefined;
      return { [name]: readLayout({ width, height, [name]: written })[name] };
    });

  const flag = (label: string, name: "closed" | "all" | "startPaused"): Panel =>
    check(
      label,
      () => state.settings[name],
      (on) => model.edit({ [name]: on }),
    );

  const showPanel = (name: PanelName, on: boolean): void => {
    const others = [...state.settings.panels].filter((other) => other !== name);
    model.edit({ panels: new Set(on ? [...others, name] : others) });
  };

  const fields = [
    menu(
      "Problem",
      () => [
        ["path", "Shortest path"],
        ["tour", "Knight's tour"],
      ],
      () => state.settings.mode,
      (mode) => switchMode(model, mode),
    ),
    typed("Board size", "width", "8, or 5x6", (text) => resized(state.settings, readSize(text || "8"))),
    menu(
      "Algorithm",
      algorithms,
      () => state.session.algorithms[0].name,
      (algorithm) => model.edit({ algorithm }),
    ),
    menu<Settings["compare"]>(
      "Compare with",
      () => [[undefined, "Nothing"], ...algorithms()],
      () => state.settings.compare,
      (compare) => model.edit({ compare, activity: undefined }),
    ),
    squares("Start", "start", "e4, or 5,4"),
    when(() => !forTours(), squares("Target", "target", "e4, or 5,4")),
    when(
      () => state.session.algorithms.some((algorithm) => algorithm.can("rank")),
      typed("Ranking rule", "rule", "onward -centre", (text) => ({ rule: text || undefined })),
    ),
    menu<Settings["activity"]>(
      "Activity",
      () => [
        [undefined, "Watch"],
        ["predict", "Predict the next square"],
        ["play", "Move the knight myself"],
      ],
      () => state.settings.activity,
      (activity) => model.edit({ activity, compare: undefined }),
    ),
    menu(
      "Coordinates",
      () => [
        ["chess", "Chess: e4"],
        ["xy", "(x, y) from 1"],
        ["rowcol", "[row][column] from 0"],
      ],
      () => notationOf(state.settings),
      (notation) => model.edit({ notation }),
    ),
    menu(
      "Theme",
      () => [
        ["auto", "As the device"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      () => state.settings.theme,
      (theme) => model.edit({ theme }),
    ),
    wide(squares("Blocked squares", "blocked", "c3 d4")),
    wide(
      typed("Move order, as dx,dy", "moveOrder", "1,-2 2,-1 2,1 1,2 -1,2 -2,1 -2,-1 -1,-2", (text) => ({
        moveOrder: text ? readOrder(text) : undefined,
      })),
    ),
    when(forTours, flag("Closed tour", "closed")),
    when(forTours, flag("Count every tour", "all")),
    flag("Start paused", "startPaused"),
    ...EXTRA_PANELS.map((name) =>
      when(
        () => name !== "costs" || state.session.algorithms[0].can("forecast"),
        check(
          PANEL_LABELS[name],
          () => state.settings.panels.has(name),
          (on) => showPanel(name, on),
        ),
      ),
    ),
  ];
  const root = h(
    "div",
    { class: "drawer options", part: "options", role: "group", "aria-label": "Options" },
    ...fields.map((each) => each.root),
  );
  return {
    root,
    update() {
      if (!setShown(root, state.drawer === "options" && !state.settings.readonly)) return;
      for (const each of fields) each.update();
    },
  };
}
