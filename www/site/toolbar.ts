// What the site keeps in view around its board: the problem, the algorithm, the piece, the size, and its switches.
import { attributesOf } from "../attributes/names.ts";
import { spell } from "../attributes/write.ts";
import { h, icon, type Panel, setAttribute, setShown, setText } from "../dom.ts";
import { type AlgorithmName, type Mode, readSize } from "../engine/problem.ts";
import type { Display } from "../model/display.ts";
import { EXTRA_PANELS } from "../model/settings.ts";
import { box, type Choices, menu, when } from "../panels/fields.ts";
import { inScreenNames } from "../panels/refusal-wording.ts";
import { algorithmsFor, type Taught } from "../teaching/index.ts";
import { pieceChoices } from "../teaching/pieces.ts";
import { internals } from "./board-internals.ts";
import { toFragment } from "./link.ts";
import { board, byId, followBoard } from "./page.ts";

interface Switch {
  outline: string;
  /** What the panel is called for this source of steps, or nothing if it would be empty. */
  label(teaching: Taught): string | false | undefined;
}

const SWITCHES: Record<(typeof EXTRA_PANELS)[number], Switch> = {
  structure: { outline: "M3 8h18v8H3zM9 8v8M15 8v8", label: ({ containers }) => containers[0]?.name.split(" ")[0] },
  code: { outline: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14", label: ({ code }) => code.length > 0 && "Code" },
  tree: {
    outline: "M10 3h4v4h-4zM3 17h4v4H3zM10 17h4v4h-4zM17 17h4v4h-4zM12 7v10M5 17v-5h14v5",
    // Any search that keeps squares waiting grows one. Given steps have no code, and at most a chart of their depth.
    label: ({ containers, code, counters }) =>
      ((containers.length > 0 && code.length > 0) || counters.includes("backtracks")) && "Tree",
  },
  costs: { outline: "M4 20h16M7 16v-3M12 16V5M17 16V9", label: ({ can }) => can("forecast") && "Costs" },
  graph: { outline: "M12 3l5.5 17L3 9.5h18L6.5 20z", label: () => "Graph" },
};

function panelSwitch(display: Display, name: keyof typeof SWITCHES): Panel {
  const { state } = display;
  const [{ outline, label }, text] = [SWITCHES[name], h("span")];
  const click = (): void => display.togglePanel(name, !state.settings.panels.has(name));
  const root = h("button", { type: "button", "data-panel": name, click }, icon(outline), text);
  return {
    root,
    update() {
      const [word] = state.session.runs.map(({ teaching }) => label(teaching)).filter(Boolean);
      if (setShown(root, word)) setText(text, `${word}`);
      setAttribute(root, "aria-pressed", state.settings.panels.has(name));
    },
  };
}

function raceSwitch(display: Display): Panel {
  const outline = "M5 21V4M5 4h14v10H5M5 9h14M12 4v10";
  const title = "Run a second algorithm beside this one";
  const root = h(
    "button",
    { type: "button", title, click: () => display.toggleRace() },
    icon(outline),
    h("span", {}, "Race"),
  );
  return {
    root,
    update() {
      const { session, activity } = display.state;
      setShown(root, !session.replay && !activity);
      setAttribute(root, "aria-pressed", session.algorithms.length > 1);
    },
  };
}

function modeButton(display: Display, root: HTMLElement): Panel {
  const mode = root.dataset.mode as Mode;
  const isChosen = (): boolean => display.state.settings.mode === mode;
  root.addEventListener("click", () => isChosen() || display.switchMode(mode));
  return { root, update: () => setAttribute(root, "aria-pressed", isChosen()) };
}

function problemFields(display: Display): Panel[] {
  const { state } = display;
  const algorithms = (): Choices<AlgorithmName> =>
    algorithmsFor(state.settings.mode).map(({ name, title }) => [name, title]);
  const isRefused = (): boolean => state.refusal !== undefined && state.refusal === state.shownElsewhere;
  const enterSize = (text: string): (() => boolean) => {
    display.editTyped(() => (text ? display.resize(readSize(text)) : display.report()));
    display.show({ shownElsewhere: state.refusal });
    return isRefused;
  };
  const size = box("Size", "5x6", () => spell("width", state.settings) ?? "", enterSize);
  const message = size.root.appendChild(h("p", { class: "problem", role: "alert" }));
  const piece = menu(
    "Piece",
    () => pieceChoices(state.settings),
    () => state.settings.moves,
    (moves) => display.choosePiece(moves),
  );
  piece.root.classList.add("piece");
  return [
    menu(
      "Method",
      algorithms,
      () => state.session.algorithms[0].name,
      (algorithm) => display.chooseAlgorithm(algorithm),
    ),
    when(() => state.settings.mode === "path", piece),
    {
      root: size.root,
      update() {
        size.update();
        setText(message, state.refusal && isRefused() ? inScreenNames(state.refusal) : "");
      },
    },
  ];
}

export function setUpToolbar(): void {
  const display = internals().display;
  const modes = Array.from(document.querySelectorAll<HTMLElement>("[data-mode]"), (root) => modeButton(display, root));
  const fields = problemFields(display);
  const switches = [...EXTRA_PANELS.map((name) => panelSwitch(display, name)), raceSwitch(display)];
  byId("problem").append(...fields.map(({ root }) => root));
  byId("switches").append(...switches.map(({ root }) => root));
  // The copy is a new entry in the history, so Back returns to the link as it was given.
  byId("unlock").addEventListener("click", () => {
    location.hash = toFragment({ ...attributesOf(board), readonly: undefined });
  });
  followBoard(() => {
    const { readonly, theme } = display.state.settings;
    for (const panel of [...modes, ...fields, ...switches]) panel.update();
    byId<HTMLFieldSetElement>("problem").disabled = readonly;
    setShown(byId("switches"), !readonly);
    setShown(byId("unlock"), readonly);
    document.documentElement.dataset.theme = theme === "print" ? "light" : theme;
  });
}
