// What the site keeps in view around its board: the problem, the algorithm, the piece, the size, and its switches.
import { attributesOf } from "../attributes/names.ts";
import { type Panel, setAttribute, setShown } from "../dom.ts";
import type { Mode } from "../engine/problem.ts";
import type { Display } from "../model/display.ts";
import { menu, when } from "../panels/fields.ts";
import { algorithmMenu, sizeBox } from "../panels/option-fields.ts";
import { panelSwitches, switchButton } from "../panels/switches.ts";
import { pieceChoices } from "../teaching/pieces.ts";
import { internals } from "./board-internals.ts";
import { toFragment } from "./link.ts";
import { board, byId, followBoard } from "./page.ts";

/** A varied board is always locked, so its copy is of the problem as it was set. */
const UNVARIED = { vary: undefined, student: undefined, answer: undefined, step: undefined };

function raceSwitch({ state, toggleRace }: Display): Panel {
  const label = (): string | false => !state.session.replay && !state.activity && "Race";
  const flag = "M5 21V4M5 4h14v10H5M5 9h14M12 4v10";
  const button = switchButton(flag, label, () => state.session.algorithms.length > 1, toggleRace);
  button.root.title = "Run a second algorithm beside this one";
  return button;
}

function modeButton(display: Display, root: HTMLElement): Panel {
  const mode = root.dataset.mode as Mode;
  const isChosen = (): boolean => display.state.settings.mode === mode;
  root.addEventListener("click", () => isChosen() || display.switchMode(mode));
  return { root, update: () => setAttribute(root, "aria-pressed", isChosen()) };
}

function problemFields(display: Display): Panel[] {
  const { state } = display;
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
    sizeBox(display, "Size", "5x6"),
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
