// The options, which stay out of the way until asked for.
import { readOrder } from "../attributes/read.ts";
import { spell } from "../attributes/write.ts";
import { h, type Panel, setShown } from "../dom.ts";
import { type AlgorithmName, readLayout, readSize } from "../engine/problem.ts";
import { chooseAlgorithm, resize, switchMode, togglePanel } from "../model/edits.ts";
import type { Model } from "../model/model.ts";
import { EXTRA_PANELS, notationOf, type Settings } from "../model/settings.ts";
import type { Refusal } from "../model/state.ts";
import { algorithmsFor } from "../teaching/index.ts";
import { box, type Choices, check, menu, when, wide } from "./fields.ts";

const PANEL_LABELS = {
  structure: "Queue or stack",
  code: "Pseudocode",
  tree: "Search tree",
  costs: "Cost of each start",
  graph: "Move graph",
};

/** `error` is the element's one message about a refusal. While a field here is the cause, it hangs from that field. */
export function options(model: Model, error: HTMLElement): Panel {
  const { state } = model;
  let blamed: { refusal: Refusal; field: Element } | undefined;
  let homeOfError: Element | null;
  const isBlamed = (field: Element): boolean => blamed?.field === field && blamed.refusal === state.refusal;
  const forTours = (): boolean => state.settings.mode === "tour";
  const algorithms = (): Choices<AlgorithmName> =>
    algorithmsFor(state.settings.mode).map(({ name, title }) => [name, title]);

  const typed = (label: string, name: keyof Settings, placeholder: string, edit: (text: string) => void): Panel => {
    let spelt: { from: Settings; text: string } | undefined;
    const current = (): string => {
      if (spelt?.from !== state.settings) spelt = { from: state.settings, text: spell(name, state.settings) ?? "" };
      return spelt.text;
    };
    const field = box(label, placeholder, current, (text) => {
      model.editTyped(() => edit(text));
      return () => isBlamed(field.root);
    });
    return field;
  };

  const squares = (label: string, name: "start" | "target" | "blocked", placeholder: string): Panel =>
    typed(label, name, placeholder, (text) => {
      const { width, height } = state.settings;
      const asPair = (_: string, row: string, column: string): string =>
        `${Number(column) + 1},${height - Number(row)}`;
      const written = text.replace(/\[(\d+)\]\s*\[(\d+)\]/g, asPair) || undefined;
      model.edit({ [name]: readLayout({ width, height, [name]: written })[name] });
    });

  const flag = (label: string, name: "closed" | "all" | "startPaused"): Panel =>
    check(
      label,
      () => state.settings[name],
      (on) => model.edit({ [name]: on }),
    );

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
    typed("Board size", "width", "8, or 5x6", (text) => (text ? resize(model, readSize(text)) : model.report())),
    menu(
      "Algorithm",
      algorithms,
      () => state.session.algorithms[0].name,
      (algorithm) => chooseAlgorithm(model, algorithm),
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
      typed("Ranking rule", "rule", "onward -centre", (text) => model.edit({ rule: text || undefined })),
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
      typed("Move order, as dx,dy", "moveOrder", "1,-2 2,-1 2,1 1,2 -1,2 -2,1 -2,-1 -1,-2", (text) =>
        model.edit({ moveOrder: text ? readOrder(text) : undefined }),
      ),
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
          (on) => togglePanel(model, name, on),
        ),
      ),
    ),
  ];
  // By the time that a change bubbles here, its field has made its edit.
  const change = ({ target }: Event): void => {
    const [field, earlier] = [(target as Element).closest(".field"), blamed?.field];
    blamed = field && state.refusal?.isEdit ? { refusal: state.refusal, field } : undefined;
    // This edit may have made room for text that was refused, as a larger board does for a far square.
    const waiting = !blamed && earlier !== field && earlier?.querySelector("input[aria-invalid]");
    if (waiting) waiting.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const root = h(
    "div",
    { class: "drawer options", part: "options", role: "group", "aria-label": "Options", change },
    ...fields.map((each) => each.root),
  );
  return {
    root,
    update() {
      const isOpen = setShown(root, state.drawer === "options" && !state.settings.readonly);
      homeOfError ??= error.parentElement;
      const field = isOpen && blamed && isBlamed(blamed.field) && blamed.field;
      if (field && error.parentElement !== field) field.append(error);
      if (!field && error.parentElement !== homeOfError) homeOfError?.prepend(error);
      for (const each of isOpen ? fields : []) each.update();
    },
  };
}
