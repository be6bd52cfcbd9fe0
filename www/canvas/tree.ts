// The search tree as nodes and edges.
import type { Placements } from "../engine/forecast.ts";
import { figure, rounded } from "../teaching/words.ts";
import type { Point } from "./camera.ts";
import type { Colours } from "./palette.ts";
import type { Ink, Pen } from "./pen.ts";
import { polyline, tiles } from "./shapes.ts";
import { type Node, nodesOf, SIZES, type TreePlan } from "./tree-layout.ts";

const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });

/** A size in few characters: 8,840 or ≈3.2M. */
const labelOf = ({ exact, placed }: Placements): string =>
  exact ? figure(placed) : `≈${placed < 1e15 ? short.format(placed) : rounded(placed)}`;

/** `isFound` draws the branch as the answer. */
export function drawTree(pen: Pen, plan: TreePlan, colours: Colours, isFound: boolean): void {
  const { em, nodeWidth, pitch, isTour } = plan;
  const [nodes, half, fold] = [nodesOf(plan), (SIZES.node * em) / 2, isTour ? SIZES.fold * em : 0];
  const branch = isFound ? colours.path : colours.accent;
  const draw = (wanted: (node: Node) => unknown, outline: (node: Node) => string, ink: Ink): void =>
    pen.path(nodes.filter(wanted).map(outline).join(""), ink);

  const edge = ({ centre: [x, y], parent, ancestor, number }: Node): string => {
    const tip: Point = [x, y - half];
    // A parent that is out of the window leaves a stub.
    if (!parent) return number > Number(isTour) && !ancestor ? polyline([[x, y - half - 0.5 * em], tip]) : "";
    // An edge keeps clear of the triangles beside its parent.
    const [fromX, fromY] = parent.centre;
    return polyline([[fromX, fromY + half], [fromX, fromY + half + fold], tip]);
  };
  const isUntried = ({ state }: Node): boolean => state === "untried";
  const isFailed = ({ state }: Node): boolean => state === "failed";
  const thin = { stroke: colours.muted, width: em / 16 };
  draw(isUntried, edge, { ...thin, dash: em / 8 });
  draw((node) => !isUntried(node), edge, thin);
  draw(({ onBranch }) => onBranch, edge, { stroke: branch, width: em / 6 });

  const gap = ({ centre: [x, y], ancestor }: Node): string =>
    ancestor
      ? polyline([
          [ancestor.centre[0], ancestor.centre[1] + half],
          [x, y - half],
        ])
      : "";
  draw(() => true, gap, { stroke: branch, width: em / 6, dash: em / 8 });

  const triangle = ({ centre: [x, y] }: Node): string => {
    const [reach, base] = [Math.min(pitch * 0.47, 1.7 * em), y + half + fold - em / 16];
    return `${polyline([
      [x, y],
      [x + reach, base],
      [x - reach, base],
    ])}z`;
  };
  draw(isFailed, triangle, { fill: colours.fault, alpha: 0.16 });

  const box = ({ centre }: Node): string => tiles(nodeWidth, half, 2 * half)(centre);
  draw(() => true, box, { fill: colours.paper });
  draw(({ state }) => state === "expanded", box, { fill: colours.dark });
  draw(({ state }) => state === "waiting", box, { stroke: colours.frontier, width: em / 11 });
  draw(({ state }) => state === "taken", box, { stroke: branch, width: em / 8 });
  draw(isUntried, box, { ...thin, dash: em / 8 });
  draw(isFailed, box, { ...thin, stroke: colours.fault });
  draw(({ isCurrent }) => isCurrent, box, { fill: branch });

  const type = 0.78 * em;
  for (const node of nodes) {
    const [x, y] = node.centre;
    const ink = isFailed(node) ? colours.fault : isUntried(node) ? colours.muted : colours.ink;
    pen.text(node.name, node.centre, type, node.isCurrent ? colours.paper : ink);
    if (!isFailed(node)) continue;
    const label = node.size ? labelOf(node.size) : "×";
    pen.text(label, [x, y + half + fold * 0.55], Math.min(0.72 * em, (pitch * 1.6) / label.length), colours.ink);
  }
  for (const { caption, top, rows } of plan.trees) {
    if (caption) pen.text(caption, [plan.numbersX + 2.6 * em, top + 0.8 * em], type, colours.muted);
    for (const { number, y, more, moreX } of rows) {
      pen.text(`${number}`, [plan.numbersX, y], type, colours.muted);
      if (more !== 0) pen.text(more ? `+${figure(more)}` : "…", [moreX, y], type, colours.muted);
    }
  }
}
