// The options, which stay out of the way until asked for.
import { spell } from "../attributes/write.ts";
import { h, type Panel, setShown } from "../dom.ts";
import { nameOrder, readTypedSquares } from "../engine/paste.ts";
import { readMoves } from "../engine/piece.ts";
import { type AlgorithmName, readSize } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import type { Notation, Square } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import { EXTRA_PANELS, namer, notationOf, type Settings } from "../model/settings.ts";
import type { Refusal } from "../model/state.ts";
import { algorithmsFor } from "../teaching/index.ts";
import { thePiece } from "../teaching/pieces.ts";
import { NOTATION_TITLES } from "../teaching/words.ts";
import { box, type Choices, check, menu, when, wide } from "./fields.ts";
import { moveOrderDiagram } from "./move-order.ts";
import { moveOrderBox } from "./move-order-box.ts";

/** A longer list is no use in a box, and is slow to name. */
const MOST_LISTED_WALLS = 2000;

const PANEL_LABELS = {
  structure: "Queue or stack",
  code: "Code",
  tree: "Search tree",
  costs: "Cost of each start",
  graph: "Move graph",
};

/** `error` is the element's one message about a refusal. While a field here is the cause, it hangs from that field. */
export function options(display: Display, error: HTMLElement): Panel {
  const { state } = display;
  let blamed: { refusal: Refusal; field: Element } | undefined;
  let homeOfError: Element | null;
  const isBlamed = (field: Element): boolean => blamed?.field === field && blamed.refusal === state.refusal;
  const forTours = (): boolean => state.settings.mode === "tour";
  const algorithms = (): Choices<AlgorithmName> =>
    algorithmsFor(state.settings.mode).map(({ name, title }) => [name, title]);

  const typed = (
    label: string,
    placeholder: string | (() => string),
    write: (settings: Settings) => string | undefined,
    edit: (text: string) => void,
    tag?: "textarea",
  ): Panel => {
    const field = box(
      label,
      placeholder,
      () => write(state.settings) ?? "",
      (text) => {
        display.editTyped(() => edit(text));
        return () => isBlamed(field.root);
      },
      tag,
    );
    return field;
  };

  const notation = (): Notation => notationOf(state.settings);
  const squaresIn = (field: string, text: string): Square[] =>
    text ? readTypedSquares(field, text, state.settings, notation()) : [];
  const sample = (): string => {
    const { width, height } = state.settings;
    return `such as ${namer(state.settings)([Math.ceil(width / 2), Math.ceil(height / 2)])}`;
  };

  const piece = (label: string, name: "start" | "target"): Panel =>
    typed(
      label,
      sample,
      (settings) => settings[name] && namer(settings)(settings[name]),
      (text) => display.edit({ [name]: squaresIn(name, text)[0] }),
    );

  const walls = typed(
    "Blocked squares",
    () => (state.settings.blocked.length ? "Too many to list. What you type replaces them." : sample()),
    (settings) =>
      settings.blocked.length > MOST_LISTED_WALLS ? "" : Array.from(settings.blocked, namer(settings)).join(" "),
    (text) => display.edit({ blocked: Squares.of(squaresIn("blocked", text)) }),
  );

  const diagram = moveOrderDiagram(display);
  const orderBox = moveOrderBox(display, "moveOrder", (write, edit) =>
    typed(
      "Move order, as pairs or two arrays",
      () => nameOrder({ moves: state.settings.moves }, notation()).text,
      write,
      edit,
      "textarea",
    ),
  );
  const order: Panel = {
    root: h("div", { class: "order" }, orderBox.root, diagram.root),
    update() {
      for (const part of [orderBox, diagram]) part.update();
    },
  };

  const isComparing = (): boolean => state.session.algorithms.length > 1;
  const secondOrder = moveOrderBox(display, "compareMoveOrder", (write, edit) =>
    typed("Second board's order of moves", "The same as the first board's", write, edit, "textarea"),
  );
  const secondRule = typed(
    "Second board's rule",
    "The same as the first board's",
    ({ compareRule }) => compareRule,
    (text) => display.edit({ compareRule: text || undefined }),
  );

  const showForecast = (shown: boolean): void => {
    const others = [...state.settings.hide].filter((name) => name !== "forecast");
    display.edit({ hide: new Set(shown ? others : [...others, "forecast"]) });
  };

  const flag = (label: string, name: "closed" | "all" | "startPaused"): Panel =>
    check(
      label,
      () => state.settings[name],
      (on) => display.edit({ [name]: on }),
    );

  const fields = [
    menu(
      "Problem",
      () => [
        ["path", "Shortest path"],
        ["tour", "Knight's tour"],
      ],
      () => state.settings.mode,
      (mode) => display.switchMode(mode),
    ),
    typed(
      "Board size",
      "8, or 5x6",
      (settings) => spell("width", settings),
      (text) => (text ? display.resize(readSize(text)) : display.report()),
    ),
    menu(
      "Algorithm",
      algorithms,
      () => state.session.algorithms[0].name,
      (algorithm) => display.chooseAlgorithm(algorithm),
    ),
    menu<Settings["compare"]>(
      "Compare with",
      () => [[undefined, "Nothing"], ...algorithms()],
      () => state.session.algorithms[1]?.name,
      (compare) => display.edit({ compare, activity: undefined }),
    ),
    piece("Start", "start"),
    when(() => !forTours(), piece("Target", "target")),
    when(
      () => state.session.algorithms.some((algorithm) => algorithm.can("rank")),
      typed(
        "Ranking rule",
        "onward -centre",
        ({ rule }) => rule,
        (text) => display.edit({ rule: text || undefined }),
      ),
    ),
    menu<Settings["activity"]>(
      "Activity",
      () => [
        [undefined, "Watch"],
        ["predict", "Predict the next square"],
        ["play", `Move ${thePiece(state.settings)} myself`],
      ],
      () => state.settings.activity,
      (activity) => display.edit({ activity, compare: undefined }),
    ),
    menu(
      "Coordinates",
      () => Object.entries(NOTATION_TITLES) as Choices<Notation>,
      () => notationOf(state.settings),
      (notation) => display.edit({ notation }),
    ),
    menu(
      "Theme",
      () => [
        ["auto", "Automatic"],
        ["light", "Light"],
        ["dark", "Dark"],
        ["print", "Print"],
      ],
      () => state.settings.theme,
      (theme) => display.edit({ theme }),
    ),
    wide(walls),
    when(
      () => !forTours(),
      wide(
        typed(
          "Moves: knight, grid, king, leaper 1,3, or up to eight dx,dy",
          "knight",
          ({ moves }) => moves,
          (text) => display.choosePiece(text ? readMoves(text) : undefined),
        ),
      ),
    ),
    wide(order),
    when(isComparing, wide(secondOrder)),
    when(() => isComparing() && state.session.algorithms[1]?.can("rank") === true, wide(secondRule)),
    when(forTours, flag("Closed tour", "closed")),
    when(forTours, flag("Count every tour", "all")),
    flag("Start paused", "startPaused"),
    when(
      () => state.session.algorithms.some((algorithm) => algorithm.can("forecast")),
      check("Forecast", () => !state.settings.hide.has("forecast"), showForecast),
    ),
    ...EXTRA_PANELS.map((name) =>
      when(
        () => name !== "costs" || state.session.algorithms[0].can("forecast"),
        check(
          PANEL_LABELS[name],
          () => state.settings.panels.has(name),
          (on) => display.togglePanel(name, on),
        ),
      ),
    ),
  ];
  // By the time that a change bubbles here, its field has made its edit.
  const change = ({ target }: Event): void => {
    const [field, earlier] = [(target as Element).closest(".field"), blamed?.field];
    blamed = field && state.refusal?.isEdit ? { refusal: state.refusal, field } : undefined;
    // This edit may have made room for text that was refused, as a larger board does for a far square.
    const waiting = !blamed && earlier !== field && earlier?.querySelector("[aria-invalid]");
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
