// The neighbours of the square whose moves the graph brings out.
import { focusOf, neighboursOf } from "../canvas/graph.ts";
import { h, type Panel, setShown, setText } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { namer } from "../model/settings.ts";
import { plural } from "../teaching/words.ts";

export function neighbours({ state }: Display): Panel {
  const list = h("p");
  const hint = h("p", { class: "heading" }, "Point at a square to bring out its edges.");
  const root = h("div", { class: "neighbours", part: "graph" }, hint, list);
  return {
    root,
    update() {
      if (!setShown(root, state.settings.panels.has("graph"))) return;
      const [[run], name] = [state.session.runs, namer(state.settings)];
      const square = focusOf(state, run, state.pointed ?? state.cursor);
      // In the board's order, since the move order would answer a prediction.
      const found = square
        ? neighboursOf(run, square).sort((one, other) => one[0] - other[0] || one[1] - other[1])
        : [];
      const names = found.length ? `: ${found.map(name).join(", ")}` : "";
      setText(list, square ? `${name(square)} has ${plural(found.length, "neighbour")}${names}.` : "");
    },
  };
}
