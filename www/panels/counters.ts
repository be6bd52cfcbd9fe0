// The work done so far. In a comparison, a bar behind each figure makes the difference plain.

import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import type { Stats } from "../engine/step-source.ts";
import type { Display } from "../model/display.ts";
import type { Run } from "../model/playback/run.ts";
import type { Settings } from "../model/settings.ts";
import type { State } from "../model/state.ts";
import { figure } from "../teaching/words.ts";

const LABELS: Partial<Record<keyof Stats, string>> = { hits: "table hits", cuts: "branches cut" };

/** The counters that suit a run, in the order in which they show. */
export function countsOf(
  { all }: Settings,
  { teaching, snapshot }: Run,
): { name: keyof Stats; label: string; count: number }[] {
  const names: (keyof Stats)[] = all ? [...teaching.counters, "tours"] : teaching.counters;
  return names.map((name) => ({ name, label: LABELS[name] ?? name, count: snapshot.stats[name] }));
}

/** A single run's counters, in the side. */
export const counters = ({ state }: Display): Panel =>
  countersOf(state, () => (state.session.runs.length > 1 ? undefined : state.session.runs[0]));

/** The counters under one board of a comparison. */
export const comparedCounters = ({ state }: Display, index: number): Panel =>
  countersOf(state, () => (state.session.runs.length > 1 ? state.session.runs[index] : undefined));

function countersOf(state: State, runOf: () => Run | undefined): Panel {
  const root = h("dl", { class: "counters row" });
  return {
    root,
    update() {
      const { session, settings } = state;
      const run = runOf();
      // A hidden one gives up its part, so that a page's script finds the one on show.
      setAttribute(root, "part", run && "counters");
      if (!setShown(root, settings.panels.has("counters") && run && session.ready) || !run) return;
      setChildren(
        root,
        countsOf(settings, run),
        () => h("div", {}, h("dt"), h("dd")),
        (entry, { name, label, count }) => {
          const most = Math.max(...session.runs.map(({ snapshot }) => snapshot.stats[name]));
          setText(entry.children[0] as Element, label);
          setText(entry.children[1] as Element, figure(count));
          entry.style.setProperty("--filled", `${(100 * count) / most || 0}%`);
        },
      );
    },
  };
}
