// The depth of a backtracking search over time.
import { polyline } from "../canvas/shapes.ts";
import { h, type Panel, setAttribute, setShown, setText, svg } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { figure } from "../teaching/words.ts";

export function depthChart({ state }: Display, index: number): Panel {
  const [curve, now] = [svg("path", { class: "curve" }), svg("path", { class: "now" })];
  const chart = svg(
    "svg",
    { class: "chart", viewBox: "0 0 500 100", preserveAspectRatio: "none", role: "img" },
    curve,
    now,
  );
  const heading = h("div", { class: "heading" });
  const root = h("div", { class: "depths" }, heading, chart);
  return {
    root,
    update() {
      const run = state.session.runs[index];
      const isWanted = state.settings.panels.has("tree") && run?.teaching.counters.includes("backtracks");
      if (!setShown(root, isWanted && state.session.ready) || !run) return;
      const { position, depth, scale } = run.snapshot;
      const { gap, samples } = run.source.depths;
      // Predicting looks ahead, and the chart must not give away what it saw.
      const depths = [0, ...samples].slice(0, state.session.player.furthest / gap + 1);
      const span = Math.max(20, position, (depths.length - 1) * gap);
      const points = depths.map((each, sample): [number, number] => [
        (500 * sample * gap) / span,
        100 - (100 * each) / scale,
      ]);
      setAttribute(curve, "d", `${polyline(points)}V100z`);
      setAttribute(now, "d", `M${(500 * position) / span} 0V100`);
      setText(heading, `Depth over time: ${figure(depth)} of ${figure(scale)} now`);
      setAttribute(chart, "aria-label", `The deepest sample so far is ${figure(Math.max(...depths))}`);
    },
  };
}
