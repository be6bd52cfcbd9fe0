// The move order as a numbered diagram round the knight.
import { h, type Panel, setAttribute, setChildren, setText } from "../dom.ts";
import { nameOrder } from "../engine/paste.ts";
import { same } from "../engine/squares.ts";
import { notationOf } from "../model/settings.ts";
import type { Display } from "../model/state.ts";

const SIDE = 5;

export function moveOrderDiagram({ state }: Display): Panel {
  const root = h("div", { class: "move-diagram", role: "img" });
  return {
    root,
    update() {
      const { moves, names } = nameOrder(state.settings, notationOf(state.settings));
      const turns = Array.from({ length: SIDE * SIDE }, (_, index) =>
        moves.findIndex((move) => same(move, [(index % SIDE) - 2, 2 - Math.floor(index / SIDE)])),
      );
      setAttribute(root, "aria-label", `Moves in the order in which they are tried: ${names.join(", ")}`);
      setChildren(
        root,
        turns,
        () => h("span"),
        (cell, turn) => setText(cell, turn < 0 ? "" : `${turn + 1}`),
      );
    },
  };
}
