// The key to the costs that are drawn on the board.
import { h, type Panel, setShown, setText } from "../dom.ts";
import type { Square } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import { costedRun, describeCost, MOST_MAPPED_AREA } from "../model/forecast/start-costs.ts";
import { namer } from "../model/settings.ts";

export function costs({ state }: Display): Panel {
  const [key, best, chosen] = [h("p", { class: "heading" }), h("p"), h("p")];
  const root = h("div", { class: "costs", part: "costs" }, key, best, chosen);
  return {
    root,
    update() {
      const { settings, session, startCosts, pointed, cursor } = state;
      if (!setShown(root, costedRun(settings, session))) return;
      const describe = (square?: Square): string => {
        const cost = square && startCosts?.at(square);
        return square && cost ? `${namer(settings)(square)}: ${describeCost(cost)}` : "";
      };
      const hasNone = startCosts?.known.some(({ cost }) => cost.status === "none");
      setText(
        key,
        startCosts
          ? `Each square shows the placements needed from that start.${hasNone ? " Crossed out: no tour." : ""}`
          : `The cost of each start is shown on boards of up to ${MOST_MAPPED_AREA} squares.`,
      );
      const cheapest = describe(startCosts?.cheapest?.square);
      setText(best, cheapest && `★ Cheapest is ${cheapest}`);
      const here = describe(pointed ?? cursor ?? settings.start);
      setText(chosen, here && `From ${here}`);
    },
  };
}
