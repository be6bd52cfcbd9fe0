// The work done so far. In a comparison, a bar behind each figure makes the difference plain.

import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import type { Stats } from "../engine/step-source.ts";
import type { Display } from "../model/display.ts";
import type { Run } from "../model/playback/run.ts";
import type { State } from "../model/state.ts";
import { figure } from "../teaching/words.ts";

const LABELS: Partial<Record<keyof Stats, string>> = { hits: "table hits", cuts: "branches cut" };

/** A single run's counters, in the side. */
export const counters = ({ state }: Display): Panel =>
  countersOf(state, () => (state.session.runs.length > 1 ? undefined : state.session.runs[0]));

/** The counters under one board of a comparison. */
export const comparedCounters = ({ state }: Display, index: number): Panel =>
  countersOf(state, () => (state.session.runs.length > 1 ? state.session.runs[index] : undefined));

function countersOf(state: State, runOf: () => Run | undefined): Panel {
  const root = h("dl", { class: "counters" });
  return {
    root,
    update() {
      const { session, settings } = state;
      const run = runOf();
      // A hidden one gives up its part, so that a page's script finds the one on show.
      setAttribute(root, "part", run && "counters");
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
