// The keyboard. Keys act only while focus is inside the element, and those it uses never reach the host page.

import { cursorOf } from "../canvas/aria-grid.ts";
import type { Stage } from "../canvas/stage.ts";
import type { Square } from "../engine/types.ts";
import { clickSquare, paint, place } from "../model/editing/gestures.ts";
import { revisit } from "../model/editing/undo.ts";
import { show } from "../model/interaction.ts";
import type { Model } from "../model/model.ts";
import type { Commands } from "./commands.ts";

const COMMAND_KEYS: Record<string, keyof Commands> = {
  " ": "toggle",
  p: "toggle",
  ".": "forward",
  pagedown: "forward",
  ",": "back",
  pageup: "back",
  l: "layer",
  home: "restart",
  end: "finish",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  "0": "fit",
  f: "fullScreen",
  "?": "keys",
};

const ARROWS: Record<string, Square> = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };

const SQUARE_KEYS: Record<string, (model: Model, square: Square) => void> = {
  enter: clickSquare,
  k: (model, square) => place(model, "start", square),
  t: (model, square) => place(model, "target", square),
  b: (model, square) => paint(model, [square], !model.state.settings.blocked.has(square)),
};

export const KEY_HELP: [keys: string, action: string][] = [
  ["Arrows", "Move on the board; with Shift, ten squares"],
  ["Enter", "Click the square"],
  ["K, T, B", "Put the piece, the target or a block there"],
  ["Space, P", "Play or pause"],
  [", .", "Step back, forward (also Page Up, Page Down)"],
  ["L", "Next layer"],
  ["Home, End", "Restart, finish"],
  ["+ − 0", "Zoom in, out, to fit"],
  ["F", "Full screen"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo an edit (⌘Z, ⇧⌘Z on a Mac)"],
  ["Esc", "Close this list or the options; stop painting"],
  ["?", "This list"],
];

function moveCursor(model: Model, stage: Stage, [dx, dy]: Square): void {
  const [x, y] = cursorOf(stage);
  stage.cursor = [x + dx, y + dy];
  stage.cursor = cursorOf(stage);
  stage.camera.reveal(stage.view, stage.cursor);
  show(model, { cursor: stage.cursor, pointed: undefined });
}

/** Whether a control needs a key for itself. The page keys are a presenter's clicker, so none gets those. */
function hasUseFor(control: HTMLElement, key: string): boolean {
  if (/^(Page|Tab$|Escape$)/.test(key) || control.matches("canvas, .app, .drawer")) return false;
  if (control.matches("[type=range]")) return /^(Arrow|Home|End)/.test(key);
  return control.matches("input:not([type=checkbox]), select, textarea") || /^(Arrow|Enter| )/.test(key);
}

/** What Escape puts away. With nothing to put away, the key is the page's. */
function dismissal(model: Model): (() => void) | undefined {
  const { drawer, painting } = model.state;
  if (drawer) return () => show(model, { drawer: undefined });
  return painting ? () => show(model, { painting: false }) : undefined;
}

/** Whether a box holds text that is not yet in force. Only then does it need undo for itself. */
export const holdsDraft = (target: Element): boolean => target.matches("[data-typing], [aria-invalid]");

/** Undo and redo. A board with nothing that can be changed leaves them to the page. */
function undoOrRedo(model: Model, { key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  const { settings, activity } = model.state;
  const way = ({ z: shiftKey ? "redo" : "undo", y: "redo" } as const)[key?.toLowerCase()];
  if (!way || holdsDraft(target as Element)) return undefined;
  // A learner means their own moves, and undoing an edit would put those away.
  if (way === "undo" && activity && (activity.undo || settings.answer)) return activity.undo ?? (() => {});
  return settings.readonly ? undefined : () => revisit(model, way);
}

export function listenToKeys(model: Model, root: HTMLElement, stages: Stage[], commands: Commands): void {
  for (const stage of stages) {
    stage.canvas.addEventListener(
      "focus",
      () => stage.canvas.matches(":focus-visible") && moveCursor(model, stage, [0, 0]),
    );
    stage.canvas.addEventListener("blur", () => show(model, { cursor: undefined }));
  }
  // A button that kept the focus after a click would take Space for itself, so the frame takes the focus back.
  root.tabIndex = -1;
  root.addEventListener("click", (event) => {
    const button = event
      .composedPath()
      .find((node) => node instanceof Element && node.matches(":is(.player, .buttons) button"));
    if (button && event.detail) root.focus({ preventScroll: true });
  });

  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const key = event.key?.toLowerCase();
    const target = event.target as HTMLElement;
    const stage = stages.find(({ canvas }) => canvas === target);
    const [arrow, onSquare, command] = [ARROWS[key], SQUARE_KEYS[key], COMMAND_KEYS[key]];
    if (key === "escape") return dismissal(model);
    if (stage && arrow) return () => moveCursor(model, stage, event.shiftKey ? [arrow[0] * 10, arrow[1] * 10] : arrow);
    if (stage && onSquare) {
      return () => {
        moveCursor(model, stage, [0, 0]);
        onSquare(model, cursorOf(stage));
      };
    }
    return command && commands[command];
  };

  root.addEventListener("keydown", (event) => {
    if (event.altKey) return;
    const isChord = event.ctrlKey || event.metaKey;
    // The host sees only our outer element, and cannot tell that a control inside has a use for the key.
    if (!isChord && hasUseFor(event.target as HTMLElement, event.key)) {
      event.stopPropagation();
      return;
    }
    const action = isChord ? undoOrRedo(model, event) : actionFor(event);
    if (!action) return;
    action();
    event.preventDefault();
    event.stopPropagation();
  });
}
