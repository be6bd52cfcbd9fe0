// What the site keeps in view around its board: the problem, the algorithm, the piece, the size, and its switches.
import { attributesOf } from "../attributes/names.ts";
import { spell } from "../attributes/write.ts";
import { h, icon, type Panel, setAttribute, setShown, setText } from "../dom.ts";
import { type Mode, readSize } from "../engine/problem.ts";
import type { Display } from "../model/display.ts";
import { box, menu, when } from "../panels/fields.ts";
import { algorithmMenu } from "../panels/option-fields.ts";
import { inScreenNames } from "../panels/refusal-wording.ts";
import { panelSwitches } from "../panels/switches.ts";
import { pieceChoices } from "../teaching/pieces.ts";
import { internals } from "./board-internals.ts";
import { toFragment } from "./link.ts";
import { board, byId, followBoard } from "./page.ts";

/** A varied board is always locked, so its copy is of the problem as it was set. */
const UNVARIED = { vary: undefined, student: undefined, answer: undefined, step: undefined };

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
    algorithmMenu(display, "Method"),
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
  const switches = [...panelSwitches(display), raceSwitch(display)];
  byId("problem").append(...fields.map(({ root }) => root));
  byId("switches").append(...switches.map(({ root }) => root));
  // The copy is a new entry in the history, so Back returns to the link as it was given.
  byId("unlock").addEventListener("click", () => {
    location.hash = toFragment({ ...attributesOf(board), readonly: undefined, ...(board.vary && UNVARIED) });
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
