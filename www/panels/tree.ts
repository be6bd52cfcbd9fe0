// For backtracking: the search tree around the current branch, and the depth over time.
import { polyline } from "../canvas/shapes.ts";
import { h, type Panel, setAttribute, setChildren, setShown, setText, svg } from "../dom.ts";
import { namer } from "../model/settings.ts";
import type { Display } from "../model/state.ts";
import { figure } from "../teaching/words.ts";
import { tieToBoard } from "./structure.ts";

const LEVELS = 5;

export function tree(display: Display, index: number): Panel {
  const { state } = display;
  const levels = h("ol", { class: "forks" });
  const [curve, now] = [svg("path", { class: "curve" }), svg("path", { class: "now" })];
  const chart = svg(
    "svg",
    { class: "chart", viewBox: "0 0 500 100", preserveAspectRatio: "none", role: "img" },
    curve,
    now,
  );
  const chartHeading = h("div", { class: "heading" });
  const root = h(
    "div",
    { part: "tree" },
    h("div", { class: "heading" }, "Search tree: the moves from each square of this branch"),
    levels,
    chartHeading,
    chart,
  );
  const makeLevel = (): HTMLElement => h("li", {}, h("span", { class: "from" }), h("span", { class: "chips" }));
  return {
    root,
    update() {
      const lane = state.session.lanes[index];
      if (!setShown(root, state.settings.panels.has("tree") && lane?.teaching.counters.includes("backtracks")) || !lane)
        return;
      const [{ forks }, name] = [lane.source.structure(LEVELS), namer(state.settings)];
      setChildren(levels, forks, makeLevel, (level, { square, number, options, tried }, depth) => {
        const onBranch = depth < forks.length - 1 ? tried - 1 : -1;
        setText(level.children[0] as Element, `${figure(number)}. ${name(square)}`);
        setChildren(
          level.children[1] as Element,
          options,
          () => h("button", { type: "button" }),
          (chip, option, rank) => {
            const fate = rank === onBranch ? "taken" : rank < tried ? "failed" : "untried";
            setText(chip, name(option));
            setAttribute(chip, "class", `chip ${fate}`);
            setAttribute(chip, "aria-label", `${name(option)}, ${fate}`);
            tieToBoard(display, chip, option);
          },
        );
      });

      const { position, depth, scale } = lane.snapshot;
      const { gap, samples } = lane.source.depths;
      // Predicting looks ahead, and the chart must not give away what it saw.
      const depths = [0, ...samples].slice(0, state.session.player.furthest / gap + 1);
      const span = Math.max(20, position, (depths.length - 1) * gap);
      const points = depths.map((each, sample): [number, number] => [
        (500 * sample * gap) / span,
        100 - (100 * each) / scale,
      ]);
      setAttribute(curve, "d", `${polyline(points)}V100z`);
      setAttribute(now, "d", `M${(500 * position) / span} 0V100`);
      setText(chartHeading, `Depth over time: ${figure(depth)} of ${figure(scale)} now`);
      setAttribute(chart, "aria-label", `The deepest sample so far is ${figure(Math.max(...depths))}`);
    },
  };
}
