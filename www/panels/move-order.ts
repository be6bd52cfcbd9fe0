// The move order as a numbered diagram round the piece.
import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import { nameOrder } from "../engine/paste.ts";
import { pieceOf } from "../engine/piece.ts";
import { same } from "../engine/squares.ts";
import type { Display } from "../model/display.ts";
import { notationOf } from "../model/settings.ts";

/** The diagram of a piece that reaches farther would be too large. */
const MOST_REACH = 3;

export function moveOrderDiagram({ state }: Display): Panel {
  const root = h("div", { class: "move-diagram", role: "img" });
  return {
    root,
    update() {
      const { reach } = pieceOf(state.settings);
      if (!setShown(root, reach <= MOST_REACH)) return;
      const side = 2 * reach + 1;
      root.style.setProperty("--side", `${side}`);
      const { moves, names } = nameOrder(state.settings, notationOf(state.settings));
      const ranks = Array.from({ length: side * side }, (_, index) =>
        moves.findIndex((move) => same(move, [(index % side) - reach, reach - Math.floor(index / side)])),
      );
      setAttribute(root, "aria-label", `Moves in the order in which they are tried: ${names.join(", ")}`);
      setChildren(
        root,
        ranks,
        () => h("span"),
        (cell, rank, index) => {
          setText(cell, rank < 0 ? "" : `${rank + 1}`);
          cell.classList.toggle("piece", index === (side * side - 1) / 2);
        },
      );
    },
  };
}
