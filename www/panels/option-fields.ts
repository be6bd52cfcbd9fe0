// The fields of the options, in groups.
import { spell } from "../attributes/write.ts";
import type { Panel } from "../dom.ts";
import { nameOrder, readTypedSquares } from "../engine/paste.ts";
import { type AlgorithmName, readSize } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import type { Notation, Square } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import { namer, notationOf, type Settings } from "../model/settings.ts";
import { algorithmsFor } from "../teaching/index.ts";
import { movesNamed, thePiece } from "../teaching/pieces.ts";
import { NOTATION_TITLES } from "../teaching/words.ts";
import { box, type Choices, check, menu, when, wide } from "./fields.ts";
import { moveOrderBox } from "./move-order-box.ts";

/** A longer list is no use in a box, and is slow to name. */
const MOST_LISTED_WALLS = 2000;
const AS_FIRST_BOARD = "The same as the first board's";

const MODES: Choices<Settings["mode"]> = [
  ["path", "Shortest path"],
  ["tour", "Knight's tour"],
];

const THEMES: Choices<Settings["theme"]> = [
  ["auto", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
  ["print", "Print"],
];

/** A box whose text stays, to be corrected, for as long as the refusal that it caused is on show. */
function typed(
  display: Display,
  label: string,
  placeholder: string | (() => string),
  write: (settings: Settings) => string | undefined,
  edit: (text: string) => void,
  tag?: "textarea",
): Panel {
  const { state } = display;
  const enter = (text: string): (() => boolean) => {
    display.editTyped(() => edit(text));
    const { refusal } = state;
    return () => refusal?.isEdit === true && refusal === state.refusal;
  };
  return box(label, placeholder, () => write(state.settings) ?? "", enter, tag);
}

const squaresIn = (text: string, field: string, settings: Settings): Square[] =>
  text ? readTypedSquares(field, text, settings, notationOf(settings)) : [];

const sampleSquare = (settings: Settings): string =>
  `such as ${namer(settings)([Math.ceil(settings.width / 2), Math.ceil(settings.height / 2)])}`;

const algorithmChoices = ({ mode }: Settings): Choices<AlgorithmName> =>
  algorithmsFor(mode).map(({ name, title }) => [name, title]);

export const algorithmMenu = ({ state, chooseAlgorithm }: Display, label: string): Panel =>
  menu(
    label,
    () => algorithmChoices(state.settings),
    () => state.session.algorithms[0].name,
    chooseAlgorithm,
  );

export function sizeBox(display: Display, label: string, placeholder: string): Panel {
  const enter = (text: string): void => (text ? display.resize(readSize(text)) : display.report());
  return typed(display, label, placeholder, (settings) => spell("width", settings), enter);
}

function squareBox(display: Display, label: string, name: "start" | "target"): Panel {
  const { state } = display;
  return typed(
    display,
    label,
    () => sampleSquare(state.settings),
    (settings) => settings[name] && namer(settings)(settings[name]),
    (text) => display.edit({ [name]: squaresIn(text, name, state.settings)[0] }),
  );
}

function wallsBox(display: Display): Panel {
  const { state } = display;
  return typed(
    display,
    "Blocked squares",
    () =>
      state.settings.blocked.length ? "Too many to list. What you type replaces them." : sampleSquare(state.settings),
    (settings) =>
      settings.blocked.length > MOST_LISTED_WALLS ? "" : Array.from(settings.blocked, namer(settings)).join(" "),
    (text) => display.edit({ blocked: Squares.of(squaresIn(text, "blocked", state.settings)) }),
  );
}

const ruleBox = (display: Display, label: string, placeholder: string, name: "rule" | "compareRule"): Panel =>
  typed(
    display,
    label,
    placeholder,
    (settings) => settings[name],
    (text) => display.edit({ [name]: text || undefined }),
  );

const flag = ({ state, edit }: Display, label: string, name: "closed" | "all" | "startPaused"): Panel =>
  check(
    label,
    () => state.settings[name],
    (on) => edit({ [name]: on }),
  );

export function problemFields(display: Display): Panel[] {
  const { state } = display;
  const isTour = (): boolean => state.settings.mode === "tour";
  const enterMoves = (text: string): void => display.choosePiece(text ? movesNamed(text) : undefined);
  const movesLabel = "Moves: knight, grid, king, leaper 1,3, or up to eight dx,dy";
  return [
    menu(
      "Problem",
      () => MODES,
      () => state.settings.mode,
      display.switchMode,
    ),
    sizeBox(display, "Board size", "8, or 5x6"),
    squareBox(display, "Start", "start"),
    when(() => !isTour(), squareBox(display, "Target", "target")),
    wide(wallsBox(display)),
    when(() => !isTour(), wide(typed(display, movesLabel, "knight", ({ moves }) => moves, enterMoves))),
    when(isTour, flag(display, "Closed tour", "closed")),
    when(isTour, flag(display, "Count every tour", "all")),
  ];
}

export function searchFields(display: Display): Panel[] {
  const { state } = display;
  const ranks = (): boolean => state.session.algorithms.some((algorithm) => algorithm.can("rank"));
  const usualOrder = (): string =>
    nameOrder({ moves: state.settings.moves }, notationOf(state.settings)).names.join(" ");
  const order = moveOrderBox(display, "moveOrder", (write, edit) =>
    typed(display, "Move order, as pairs or two arrays", usualOrder, write, edit, "textarea"),
  );
  const secondOrder = moveOrderBox(display, "compareMoveOrder", (write, edit) =>
    typed(display, "Second board's order of moves", AS_FIRST_BOARD, write, edit, "textarea"),
  );
  const secondRule = ruleBox(display, "Second board's rule", AS_FIRST_BOARD, "compareRule");
  return [
    algorithmMenu(display, "Algorithm"),
    menu<Settings["compare"]>(
      "Compare with",
      () => [[undefined, "Nothing"], ...algorithmChoices(state.settings)],
      () => state.session.algorithms[1]?.name,
      (compare) => display.edit({ compare, activity: undefined }),
    ),
    when(ranks, wide(ruleBox(display, "Ranking rule", "onward -centre", "rule"))),
    wide(order),
    when(() => state.session.algorithms.length > 1, wide(secondOrder)),
    when(() => state.session.algorithms[1]?.can("rank") === true, wide(secondRule)),
  ];
}

export function displayFields(display: Display): Panel[] {
  const { state, edit } = display;
  const activities = (): Choices<Settings["activity"]> => [
    [undefined, "Watch"],
    ["predict", "Predict the next square"],
    ["play", `Move ${thePiece(state.settings)} myself`],
  ];
  const notations = Object.entries(NOTATION_TITLES) as Choices<Notation>;
  const showForecast = (shown: boolean): void => {
    const others = [...state.settings.hide].filter((name) => name !== "forecast");
    edit({ hide: new Set(shown ? others : [...others, "forecast"]) });
  };
  return [
    menu(
      "Activity",
      activities,
      () => state.settings.activity,
      (activity) => edit({ activity, compare: undefined }),
    ),
    menu(
      "Coordinates",
      () => notations,
      () => notationOf(state.settings),
      (notation) => edit({ notation }),
    ),
    menu(
      "Theme",
      () => THEMES,
      () => state.settings.theme,
      (theme) => edit({ theme }),
    ),
    flag(display, "Start paused", "startPaused"),
    when(
      () => state.session.algorithms.some((algorithm) => algorithm.can("forecast")),
      check("Forecast", () => !state.settings.hide.has("forecast"), showForecast),
    ),
  ];
}
