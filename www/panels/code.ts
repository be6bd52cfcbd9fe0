// Pseudocode, with the line of the latest step marked.

import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import { explain, READABLE_PACE } from "../model/narration.ts";
import type { Display } from "../model/state.ts";

export function code({ state }: Display, index: number): Panel {
  const root = h("ol", { class: "code", part: "code", "aria-label": "Pseudocode" });
  return {
    root,
    update() {
      const lane = state.session.lanes[index];
      if (!setShown(root, state.settings.panels.has("code") && lane?.teaching.code.length) || !lane) return;
      const current = state.session.player.pace <= 4 * READABLE_PACE ? explain(state, lane)?.[0] : undefined;
      setChildren(
        root,
        lane.teaching.code,
        () => h("li"),
        (item, text, line) => {
          setText(item, text.trim());
          item.style.setProperty("--indent", `${text.search(/\S/)}`);
          setAttribute(item, "aria-current", line === current ? "step" : undefined);
        },
      );
    },
  };
}
