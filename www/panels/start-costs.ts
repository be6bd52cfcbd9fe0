// The key to the costs that are drawn on the board.
import { layerOf } from "../canvas/figures.ts";
import { signsShown } from "../canvas/signs.ts";
import { h, type Panel, setShown, setText } from "../dom.ts";
import type { Square } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import { costedRun, describeCost, MOST_MAPPED_AREA } from "../model/forecast/start-costs.ts";
import type { Run } from "../model/playback/run.ts";
import { namer } from "../model/settings.ts";
import type { State } from "../model/state.ts";

/** Says what the figures on the board are, which is not always the costs. */
function keyOf(state: State, run: Run): string {
  if (!state.startCosts) return `The cost of each start is shown on boards of up to ${MOST_MAPPED_AREA} squares.`;
  if (state.session.ending) return "The board shows how it ends. Go back to the search for the cost of each start.";
  if (layerOf(state, run) !== "costs") return "The board shows the search. Restart it for the cost of each start.";
  const signs = signsShown.get(run);
  if (signs?.has("unreadable")) return "Zoom in for the cost of each start.";
  return `Each square shows the placements needed from that start${signs?.has("exponent") ? ", as a power of ten" : ""}.`;
}

export function costs({ state }: Display): Panel {
  const [key, best, chosen] = [h("p", { class: "heading" }), h("span"), h("span")];
  const root = h("div", { class: "costs", part: "costs" }, key, h("p", {}, chosen, " ", best));
  return {
    root,
    update() {
      const { settings, session, startCosts, pointed, cursor } = state;
      const run = costedRun(settings, session);
      if (!setShown(root, run) || !run) return;
      const describe = (square?: Square): string => {
        const cost = square && startCosts?.at(square);
        return square && cost ? `${namer(settings)(square)}: ${describeCost(cost)}` : "";
      };
      setText(key, keyOf(state, run));
      const cheapest = describe(startCosts?.cheapest?.square);
      setText(best, cheapest && `★ Cheapest is ${cheapest}.`);
      const here = describe(pointed ?? cursor ?? settings.start);
      setText(chosen, here && `From ${here}.`);
    },
  };
}
