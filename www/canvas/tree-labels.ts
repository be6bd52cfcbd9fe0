// The search tree in words: its title, its key, and each node for a screen reader.
import type { Run } from "../model/playback/run.ts";
import type { State } from "../model/state.ts";
import { amount, figure, plural } from "../teaching/words.ts";
import { type Node, nodesOf, type TreePlan } from "./tree-layout.ts";

/** Says how much of the tree is out of sight. */
export function titleOf(plan: TreePlan, { snapshot: { stats } }: Run): string {
  if (plan.isTour) return `Decision tree: ${figure(stats.placed)} placed`;
  const shown = nodesOf(plan).filter(({ state }) => state !== "untried").length;
  const share = shown < stats.discovered ? `${shown} of ` : "";
  return `Search tree: ${share}${plural(stats.discovered, "square")}`;
}

/** A count goes on after a tour, so what it has backed out of may not have failed. */
const failed = ({ settings }: State): string => (settings.all ? "searched" : "failed");

export function keyOf(state: State, { isTour, teaching }: Run): string {
  if (!isTour) return "Rows are distances. Outlined: waiting. +5: five not shown.";
  const sized = teaching.can("prune") ? "" : ", with its placements";
  return `Triangle: a ${failed(state)} branch${sized}. Dashed: untried.`;
}

export function describeNode(state: State, { isTour }: TreePlan, node: Node): string {
  const facts = [
    node.name,
    `${isTour ? "move" : "distance"} ${node.number}`,
    node.parent && `from ${node.parent.name}`,
    node.state === "failed" ? failed(state) : node.state,
    node.size && `${amount(node.size)} placement${node.size.placed === 1 ? "" : "s"}`,
    node.isCurrent && "current",
  ];
  return facts.filter(Boolean).join(", ");
}
