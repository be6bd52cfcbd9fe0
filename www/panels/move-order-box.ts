// A box for a move order. Given two arrays, it says which it took for the rows, and can swap them.
import { h, type Panel, setShown, setText } from "../dom.ts";
import { nameOrder, readTypedOrder } from "../engine/paste.ts";
import type { Display } from "../model/display.ts";
import { notationOf, type Settings } from "../model/settings.ts";

type MakeBox = (write: (settings: Settings) => string | undefined, edit: (text: string) => void) => Panel;

/** The code that was last entered, while it had two arrays. */
interface Arrays {
  code: string;
  isSwapped: boolean;
  rows: string;
  columns: string;
  /** The order that they gave. Once the setting is another, they are not mentioned. */
  order: string;
}

export function moveOrderBox(display: Display, name: "moveOrder" | "compareMoveOrder", makeBox: MakeBox): Panel {
  let arrays: Arrays | undefined;
  const write = (settings: Settings): string | undefined =>
    settings[name] && nameOrder({ ...settings, moveOrder: settings[name] }, notationOf(settings)).names.join(" ");

  function enter(code: string, isSwapped = false): void {
    const { settings } = display.state;
    const read = code ? readTypedOrder(code, notationOf(settings), settings.moves, isSwapped) : undefined;
    const [rows, columns] = read?.rowsAndColumns ?? [];
    if (rows && columns) arrays = { code, isSwapped, rows, columns, order: `${read?.moves}` };
    display.edit({ [name]: read?.moves });
  }

  const box = makeBox(write, enter);
  const swap = (): void => display.editTyped(() => arrays && enter(arrays.code, !arrays.isSwapped));
  const axes = h("span");
  const note = h(
    "p",
    { class: "arrays row" },
    axes,
    h("button", { type: "button", part: "button", click: swap }, "Swap"),
  );
  box.root.append(note);
  return {
    root: box.root,
    update() {
      box.update();
      if (setShown(note, arrays?.order === `${display.state.settings[name]}`))
        setText(axes, `Rows from ${arrays?.rows}, columns from ${arrays?.columns}.`);
    },
  };
}
