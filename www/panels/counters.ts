// The work done so far. In a comparison, a bar behind each figure makes the difference plain.

import { h, type Panel, setChildren, setShown, setText } from "../dom.ts";
import type { Stats } from "../engine/source.ts";
import type { Display } from "../model/state.ts";
import { figure } from "../teaching/words.ts";

const LABELS: Partial<Record<keyof Stats, string>> = { hits: "table hits", cuts: "branches cut" };

export function counters({ state }: Display, index: number): Panel {
  const root = h("dl", { class: "counters", part: "counters" });
  return {
    root,
    update() {
      const { session, settings } = state;
      const run = session.runs[index];
      if (!setShown(root, settings.panels.has("counters") && run && session.ready) || !run) return;
      const names: (keyof Stats)[] = settings.all ? [...run.teaching.counters, "tours"] : run.teaching.counters;
      setChildren(
        root,
        names,
        () => h("div", {}, h("dt"), h("dd")),
        (entry, name) => {
          const [count, most] = [
            run.snapshot.stats[name],
            Math.max(...session.runs.map(({ snapshot }) => snapshot.stats[name])),
          ];
          setText(entry.children[0] as Element, LABELS[name] ?? name);
          setText(entry.children[1] as Element, figure(count));
          entry.style.setProperty("--filled", `${(100 * count) / most || 0}%`);
        },
      );
    },
  };
}
