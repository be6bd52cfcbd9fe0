// What a run's search tree shows, and where each node goes. The panel and an exported figure share it.

import type { Placements } from "../engine/forecast.ts";
import { Squares } from "../engine/squares.ts";
import type { TreeNode, TreeWindow } from "../engine/step-source.ts";
import type { Square } from "../engine/types.ts";
import type { Run } from "../model/playback/run.ts";
import { namer } from "../model/settings.ts";
import type { State } from "../model/state.ts";
import type { Point } from "./camera.ts";

/** Above this many steps a second the picture is a blur, and not worth much work. */
export const BLURRED_PACE = 64;
/** On a larger board the forecast, which sizes the failed subtrees, is slow to make. */
const MOST_FORECAST_AREA = 144;
/** Counting the layers takes a pass over the board. */
const MOST_SCANNED_AREA = { still: 4_000_000, blurred: 10_000 };

/** A tree that is short of height is first set in smaller type, down to this many pixels, and then loses rows. */
const SMALLEST_EM = 15;
/** The root, the current square, and what follows it. */
const FEWEST_ROWS = 3;

/** Lengths, in ems. A failed subtree's triangle hangs in the `fold` under its node. */
export const SIZES = { node: 1.4, fold: 1.25, edge: 1.1, caption: 1.5, gap: 0.25, character: 0.48, widestPitch: 3.6 };

export interface Node extends Omit<TreeNode, "parent"> {
  name: string;
  /** Its distance or move number. */
  number: number;
  centre: Point;
  parent?: Node;
  /** The placements in a failed subtree, its root included. */
  size?: Placements;
  /** The root, if the rows between the two are left out. */
  ancestor?: Node;
}

export interface Row {
  number: number;
  y: number;
  nodes: Node[];
  /** How many more there are at this level, if that is known, and where to say so. */
  more?: number;
  moreX: number;
}

export interface Tree {
  /** Which end it grows from, if there is one from each. */
  caption?: string;
  top: number;
  rows: Row[];
}

/** In pixels. The height depends on the problem and the algorithm, never on the step. */
export interface TreePlan {
  trees: Tree[];
  isTour: boolean;
  em: number;
  height: number;
  /** The height that all its rows would take, in ems, and the least that it can make do with, in pixels. */
  needs: { ems: number; pixels: number };
  nodeWidth: number;
  /** The least distance between the centres of neighbours. */
  pitch: number;
  /** The middle of the column of level numbers. */
  numbersX: number;
}

export interface TreeRoom {
  left: number;
  top: number;
  width: number;
  em: number;
  /** The ems between rows, where height is to be had: steeper edges are easier to follow. */
  edge?: number;
  height?: number;
}

export const nodesOf = ({ trees }: TreePlan): Node[] => trees.flatMap(({ rows }) => rows.flatMap(({ nodes }) => nodes));

/** Undefined if the run's search grows no tree. */
export function planTree(state: State, run: Run, given: TreeRoom): TreePlan | undefined {
  const { left, top, width, height: roomHeight = Infinity, edge = SIZES.edge } = given;
  const { settings, session } = state;
  if (!settings.panels.has("tree") || !session.ready) return undefined;
  const [name, { isTour }] = [namer(settings), run];
  // How many trees and rows there are is the same for any width.
  const shape = run.source.trees(1);
  if (!shape[0]) return undefined;
  const [rowEms, captionEms] = [SIZES.node + edge + (isTour ? SIZES.fold : 0), shape.length > 1 ? SIZES.caption : 0];
  const emsOf = (rows: number): number => shape.length * (captionEms + rows * rowEms);
  const smallest = Math.min(given.em, SMALLEST_EM);
  const em = Math.max(smallest, Math.min(given.em, roomHeight / emsOf(shape[0].rows)));
  const fitting = Math.floor(((roomHeight + 1) / em / shape.length - captionEms) / rowEms);
  const rowCount = Math.max(FEWEST_ROWS, Math.min(shape[0].rows, fitting));

  const longestName = Math.max(name([settings.width, 1]).length, name([settings.width, settings.height]).length);
  const nodeWidth = Math.max(24, (0.6 + SIZES.character * longestName) * em);
  const gutter = (0.6 + SIZES.character * `${session.area}`.length) * em;
  const [tightest, room] = [nodeWidth + SIZES.gap * em, width - gutter];
  // A tour has at most eight moves from a square, and needs no room to count the rest if they all fit.
  const margin = !isTour ? gutter + SIZES.character * em : room < 8 * tightest ? 1.4 * em : 0;
  const columns = Math.max(1, Math.floor((room - margin) / tightest));

  const countsLayers = session.area <= MOST_SCANNED_AREA[session.player.pace > BLURRED_PACE ? "blurred" : "still"];
  const windows = run.source
    .trees(columns, countsLayers)
    .map((window, index) => rooted(window, rowCount, index ? settings.target : settings.start, isTour));
  const [rowHeight, captionHeight] = [rowEms * em, captionEms * em];
  const fullest = Math.max(...windows.flatMap(({ levels }) => levels.map(({ nodes }) => nodes.length)));
  const pitch = Math.max(tightest, Math.min(SIZES.widestPitch * em, (room - margin) / (isTour ? fullest : columns)));
  const [first, last] = [left + gutter + pitch / 2, left + width - margin - pitch / 2];

  const trees = windows.map((window, index): Tree => {
    const treeTop = top + index * (captionHeight + rowCount * rowHeight);
    let above: Node[] = [];
    const rows = window.levels.map(({ number, nodes, more }, row): Row => {
      const y = treeTop + captionHeight + row * rowHeight + (SIZES.edge * 0.7 + SIZES.node / 2) * em;
      const skipped = row === 1 && number > (above[0]?.number ?? 0) + 1 ? above[0] : undefined;
      const parents = nodes.map(({ parent }) => (skipped ? undefined : above[row === 1 ? 0 : (parent ?? -1)]));
      const wanted = parents.map((parent) => parent?.centre[0] ?? (first + last) / 2);
      above = spread(wanted, pitch, first, last).map((x, place): Node => {
        const node = nodes[place] as TreeNode;
        const size = node.state === "failed" ? subtreeSize(state, run, node, number) : undefined;
        const ancestor = node.onBranch ? skipped : undefined;
        if (ancestor) ancestor.centre[0] = x;
        return { ...node, name: name(node.square), number, centre: [x, y], parent: parents[place], ancestor, size };
      });
      return { number, y, nodes: above, more, moreX: left + width - margin / 2 };
    });
    return { caption: captionHeight ? ["From the start", "From the target"][index] : undefined, top: treeTop, rows };
  });
  const needs = { ems: emsOf(shape[0].rows), pixels: emsOf(FEWEST_ROWS) * smallest };
  return { trees, isTour, em, height: emsOf(rowCount) * em, needs, nodeWidth, pitch, numbersX: left + gutter / 2 };
}

/** Keeps `count` rows: the root, and then those nearest to the end of the branch. */
function rooted(window: TreeWindow, count: number, root: Square | undefined, isTour: boolean): TreeWindow {
  const [{ levels }, number] = [window, Number(isTour)];
  const state = isTour ? "taken" : "expanded";
  const node = { square: root, state, onBranch: true, isCurrent: false } as TreeNode;
  const first = levels.find((level) => level.number === number) ?? { number, nodes: [node], more: 0 };
  const rest = levels.filter((level) => level !== first);
  const tip = rest.findLastIndex(({ nodes }) => nodes.some(({ onBranch }) => onBranch));
  const end = Math.min(rest.length, Math.max(count - 1, tip + 2));
  return { ...window, levels: [first, ...rest.slice(Math.max(0, end - count + 1), end)] };
}

/** The forecast counts every walk, which is the size only of a subtree that was searched in full. */
function subtreeSize({ session }: State, run: Run, { square }: TreeNode, number: number): Placements | undefined {
  if (run.teaching.can("prune") || session.player.pace > BLURRED_PACE || session.area > MOST_FORECAST_AREA)
    return undefined;
  const size = session.forecaster.subtree(Squares.of([...run.source.path.first(number - 1), square]).coordinates);
  // An estimate is kept within what is certain: all of the subtree has been taken back.
  return size && { ...size, placed: Math.min(size.placed, run.snapshot.stats.backtracks) };
}

/** Places in the same order as those wanted and as near to them as can be, `pitch` apart and within the bounds. */
function spread(wanted: number[], pitch: number, least: number, most: number): number[] {
  // With each node's share of the pitch taken off, neighbours that would overlap are pooled at their mean.
  const pools: { sum: number; count: number }[] = [];
  wanted.forEach((x, index) => {
    const pool = { sum: x - index * pitch, count: 1 };
    for (let last = pools.at(-1); last && last.sum / last.count > pool.sum / pool.count; last = pools.at(-1)) {
      [pool.sum, pool.count] = [pool.sum + last.sum, pool.count + last.count];
      pools.pop();
    }
    pools.push(pool);
  });
  const highest = most - (wanted.length - 1) * pitch;
  return pools
    .flatMap(({ sum, count }) => Array<number>(count).fill(Math.max(least, Math.min(highest, sum / count))))
    .map((x, index) => x + index * pitch);
}
