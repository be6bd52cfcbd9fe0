// The signs that a board can draw, and what each means. The legend lists those that were drawn.
import type { Run } from "../model/playback/run.ts";
import type { State } from "../model/state.ts";
import { pieceStyle } from "../teaching/pieces.ts";

/** In the legend's order. Those that come and go with each step are last. Each name is a class in legend.css. */
export function meaningsOf({ settings, session }: State, { teaching }: Run) {
  const { noun, aMove, ground, estimate } = pieceStyle(settings);
  const [dark, light] = session.obstacle?.colours ?? [];
  const outlined = teaching.outlined ?? "discovered, and waiting";
  return {
    piece: noun,
    target: "target",
    blocked: ground === "maze" ? "wall" : "blocked",
    edge: aMove,
    degree: "number of moves from here",
    "dark-squares": `${dark} dark squares`,
    "light-squares": `${light} light squares`,
    "good-start": "a tour can start here",
    exponent: "a power of ten: 10⁶ placements",
    "no-tour": "no tour from this start",
    visited: "visited by the search",
    tour: "move number, first to last",
    near: "moves from the start",
    far: "moves from the target (circles)",
    sum: `g + h: moves made + estimate of moves left${estimate ? ` (${estimate})` : ""}`,
    frontier: outlined,
    front: outlined,
    unjoined: outlined,
    parent: "where it was reached from",
    path: "path",
    shortest: "a shortest path",
    "too-long": "The path is too long to draw.",
    unreadable: "Zoom in to see the numbers.",
    heat: "where the search spends its time",
    "wrong-move": "first wrong move (a forecast: the search cannot see it)",
    doomed: "where the tour will fail",
    wasted: "moves after the wrong one",
    culprit: "square that makes this branch fail",
    score: "score of this move",
    turn: "its turn in the move order",
    "ruled-out": "visited, blocked or off the board",
    tried: "tried, and failed",
  };
}

export type Sign = keyof ReturnType<typeof meaningsOf>;

/** The signs in each run's picture on screen. */
export const signsShown = new WeakMap<Run, Set<Sign>>();
