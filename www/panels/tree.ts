// The search tree, with a button over each node that names it and ties it to the board.
import { CSS_COLOURS } from "../canvas/palette.ts";
import { svgPen } from "../canvas/pen.ts";
import { drawTree } from "../canvas/tree.ts";
import { describeNode, keyOf, titleOf } from "../canvas/tree-labels.ts";
import { BLURRED_PACE, type Node, nodesOf, planTree, type TreePlan } from "../canvas/tree-layout.ts";
import { h, type Panel, setAttribute, setChildren, setShown, setText, svg } from "../dom.ts";
import type { Display } from "../model/display.ts";
import type { Run } from "../model/playback/run.ts";
import { figure } from "../teaching/words.ts";
import { tieToBoard } from "./tie.ts";

/** A fast run's tree is drawn afresh only this often. */
const BLURRED_EVERY_MS = 120;

/** Left and right go through the nodes in order, up goes to the parent and down to a child. */
function neighbourOf(nodes: Node[], index: number, key: string): number | undefined {
  const node = nodes[index];
  return {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: node?.parent ? nodes.indexOf(node.parent) : index,
    ArrowDown: nodes.findIndex(({ parent }) => parent === node),
  }[key];
}

function leftOut({ trees }: TreePlan): string {
  const rows = trees.flatMap((each) => each.rows).filter(({ more }) => more);
  return rows.map(({ number, more = 0 }) => `${figure(more)} more at level ${number}.`).join(" ");
}

export function tree(display: Display, index: number): Panel {
  const { state } = display;
  let nodes: Node[] = [];
  const keydown = (event: KeyboardEvent): void => {
    const all = [...buttons.children] as HTMLElement[];
    const next = neighbourOf(nodes, all.indexOf(event.target as HTMLElement), event.key);
    if (next === undefined) return;
    all[next]?.focus();
    event.preventDefault();
  };
  const picture = svg("svg", { "aria-hidden": "true" });
  const buttons = h("div", { role: "group", "aria-label": "Nodes of the tree, level by level", keydown });
  const [title, key] = [h("div", { class: "heading" }), h("p", { class: "heading" })];
  const rest = h("p", { class: "unseen" });
  const surface = h("div", { class: "nodes" }, picture, buttons, rest);
  const root = h("div", { class: "tree", part: "tree" }, title, surface, key);

  // Measured when they change, so that a frame forces no layout.
  const room = { left: 0, top: 0, width: 320, height: Infinity, em: 16 };
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = surface;
    if (!width) return;
    Object.assign(room, { width, height, em: Number.parseFloat(getComputedStyle(surface).fontSize) });
    display.show({});
  }).observe(surface);

  const draw = (run?: Run): void => {
    const plan = run && planTree(state, run, room);
    nodes = plan ? nodesOf(plan) : [];
    if (!setShown(root, plan) || !plan || !run) return;
    surface.style.setProperty("--whole", `${plan.needs.ems}em`);
    surface.style.setProperty("--least", `${plan.needs.pixels}px`);
    picture.replaceChildren();
    drawTree(svgPen(picture, "inherit"), plan, CSS_COLOURS, run.snapshot.status === "found");
    setText(title, titleOf(plan, run));
    setText(key, keyOf(state, run));
    setText(rest, leftOut(plan));
    const tabStop = nodes.find(({ isCurrent }) => isCurrent) ?? nodes[0];
    setChildren(
      buttons,
      nodes,
      // Safari gives a tapped button no focus of its own accord.
      () => h("button", { type: "button", click: ({ target }: Event) => (target as HTMLElement).focus() }),
      (button, node) => {
        const [x, y] = node.centre;
        Object.assign(button.style, { left: `${x}px`, top: `${y}px`, width: `${plan.nodeWidth}px` });
        setAttribute(button, "aria-label", describeNode(state, plan, node));
        setAttribute(button, "aria-current", node.isCurrent ? "step" : undefined);
        setAttribute(button, "tabindex", node === tabStop ? 0 : -1);
      },
    );
  };

  let drawn: { from: unknown[]; position: number; at: number } | undefined;
  return {
    root,
    update() {
      const run = state.session.runs[index] ?? state.session.runs[0];
      const [{ position }, now] = [run.snapshot, performance.now()];
      const isBlurred = state.session.player.pace > BLURRED_PACE;
      const from = [run, state.settings, room.width, room.height, room.em, isBlurred];
      const isDue = !isBlurred || now - (drawn?.at ?? 0) > BLURRED_EVERY_MS;
      if (from.some((each, place) => each !== drawn?.from[place]) || (isDue && position !== drawn?.position)) {
        drawn = { from, position, at: now };
        draw(state.session.runs[index]);
      }
      nodes.forEach(({ square }, place) => {
        tieToBoard(display, buttons.children[place] as HTMLElement, square);
      });
    },
  };
}
