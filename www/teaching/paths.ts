// What the path algorithms say of themselves.
import { pieceOf } from "../engine/piece.ts";
import { Flag } from "../engine/step-source.ts";
import { bfsListings } from "./listings/bfs.ts";
import { dfsListings } from "./listings/dfs.ts";
import { wrongMove } from "./move-reasons.ts";
import { thePiece } from "./pieces.ts";
import type { Guess, StepContext, Teaching } from "./types.ts";
import { figure, plural } from "./words.ts";

const COUNTERS: Teaching["counters"] = ["discovered", "expanded"];

const DISTANCES: Teaching["names"] = { square: "s", value: "dist[s]", next: "t", nextValue: "dist[t]" };

const moves = (count: number): string => plural(count, "move");

function unreachable({ problem: { start, target }, name }: StepContext, why: string): string {
  return `${target && name(target)} is unreachable from ${start && name(start)}: ${why}.`;
}

function newMoves({ fan, step, problem }: StepContext): string {
  const moves = step.fromTarget && !pieceOf(problem).isReversible ? "moves, taken backwards," : "moves";
  const count = fan?.rays.filter(({ outcome }) => outcome === "open").length ?? 0;
  return count
    ? `${count} of its ${moves} ${count === 1 ? "reaches a new square" : "reach new squares"}`
    : `none of its ${moves} reaches a new square`;
}

/** The fault of a guess that is not waiting at all, if that is its fault. */
function notWaiting({ name, flags }: Guess, structure: string): string | undefined {
  if (!(flags & Flag.Seen)) return `${name} has not been discovered, so it is not in the ${structure}`;
  return flags & Flag.Frontier ? undefined : `${name} has already left the ${structure}`;
}

const joinedEarlier = (guess: Guess, { here }: StepContext): string =>
  `${guess.name} is in the queue, but ${here} joined before it`;

export const bfs: Teaching = {
  title: "Breadth-first search",
  forProblem: (problem) => ({ listings: bfsListings({ ...problem, moves: pieceOf(problem).moves }) }),
  counters: COUNTERS,
  containers: [{ name: "Queue", order: "The first leaves next." }],
  names: DISTANCES,
  code: [
    "queue ← [start]; dist[start] ← 0",
    "while queue is not empty:",
    "  s ← front of queue, removed",
    "  if s = target: return dist[s]",
    "  for each move from s to an unseen t:",
    "    dist[t] ← dist[s] + 1; add t to queue",
    "return unreachable",
  ],
  steps: {
    discover: ({ here, from, value }) =>
      from
        ? [5, `${here} is new, so it joins the back of the queue at distance ${figure(value)}, one more than ${from}.`]
        : [0, `The start, ${here}, joins the queue at distance 0.`],
    expand: (context) => {
      const { here, problem, name } = context;
      const next = problem.target && name(problem.target) === here ? "it is the target" : newMoves(context);
      return [2, `${here} has waited longest, so it leaves the queue; ${next}.`];
    },
    found: ({ here, value, stats, problem }) =>
      here
        ? [3, `The shortest path to ${here} takes ${moves(value)}.`]
        : [
            1,
            `The queue is empty: ${thePiece(problem)} can reach ${plural(stats.discovered, "square")}. The numbers are distances.`,
          ],
    exhausted: (context) => [
      6,
      unreachable(context, `the queue is empty after ${plural(context.stats.discovered, "square")}`),
    ],
  },
  question: {
    kind: "expand",
    text: "Which square leaves the queue next?",
    fault: (guess, context) => notWaiting(guess, "queue") ?? joinedEarlier(guess, context),
  },
};

const side = ({ step }: StepContext): string => (step.fromTarget ? "target" : "start");

const TWO_QUEUES = [
  "one queue ← [start]; the other ← [target]",
  "take turns, a whole layer each:",
  "  s ← front of this side's queue, removed",
  "  for each move from s to a t new to this side:",
  "    dist[t] ← dist[s] + 1; add t to queue",
  "    if the other side has t: join the halves",
  "if a queue runs out: return unreachable",
];

export const bidirectional: Teaching = {
  title: "Bidirectional BFS",
  counters: COUNTERS,
  containers: [
    { name: "Queue from the start", order: "" },
    { name: "Queue from the target", order: "" },
  ],
  names: { ...DISTANCES, unsetAt: "found" },
  code: TWO_QUEUES,
  forProblem: (problem) =>
    pieceOf(problem).isReversible ? {} : { code: [...TWO_QUEUES, "the target's side takes each move backwards"] },
  steps: {
    discover: (context) =>
      context.from
        ? [
            4,
            `${context.here} is new to the ${side(context)}'s side, so it joins that queue at distance ${figure(context.value)}.`,
          ]
        : [0, `The ${side(context)}, ${context.here}, begins a queue of its own.`],
    expand: (context) => [
      2,
      `It is the ${side(context)}'s turn, so ${context.here} leaves its queue; ${newMoves(context)}.`,
    ],
    found: ({ here, value }) => [5, `The two sides meet at ${here}: the shortest path takes ${moves(value)}.`],
    exhausted: (context) => [6, unreachable(context, "one queue was empty before the two sides met")],
  },
  question: {
    kind: "expand",
    text: "The sides take turns, a layer each, from the start's. Which square leaves a queue next?",
    fault: (guess, context) =>
      notWaiting(guess, "queue") ??
      (Boolean(guess.flags & Flag.Far) === Boolean(context.step.fromTarget)
        ? joinedEarlier(guess, context)
        : `${guess.name} waits on the other side, and this layer is the ${side(context)}'s turn`),
  },
};

const sum = (g: number, h = 0): string => `f = g + h = ${g} + ${h} = ${g + h}`;

export const astar: Teaching = {
  title: "A*",
  counters: COUNTERS,
  containers: [{ name: "Heap", order: "The smallest g + h is first." }],
  names: { square: "s", value: "g[s]", next: "t", nextValue: "g[t]" },
  code: [
    "heap ← [start]; g[start] ← 0",
    "while heap is not empty:",
    "  s ← square with least g + h, removed",
    "  if s = target: return g[s]",
    "  for each move from s to t:",
    "    if t is unseen: g[t] ← g[s] + 1; add t",
    "    else if g[s] + 1 < g[t]: lower g[t]",
    "return unreachable",
  ],
  steps: {
    discover: ({ here, from, value, step }) => [
      from ? 5 : 0,
      `${here} is new, so it joins the heap with ${sum(value, step.estimate)}.`,
    ],
    expand: ({ here, value, step }) => [
      2,
      `${here} leaves the heap, because no square there has a smaller f. Its ${sum(value, step.estimate)}.`,
    ],
    improve: ({ here, from, value }) => [6, `${from} is a shorter way to ${here}, so its g falls to ${value}.`],
    found: ({ here, value }) => [
      3,
      `The shortest path to ${here} takes ${moves(value)}: h is never too large, so none is shorter.`,
    ],
    exhausted: (context) => [7, unreachable(context, "the heap is empty")],
  },
  question: {
    kind: "expand",
    text: "Which square leaves the heap next? In a tie: the smaller h, then the higher square, then the one on the left.",
    fault: (guess, { here, value, step: { estimate = 0 } }) => {
      const [f, best] = [guess.value + (guess.estimate ?? 0), value + estimate];
      const tie = guess.estimate === estimate ? "the higher square, or else the one on the left" : "the smaller h";
      const beaten = f > best ? `${here} has ${best}` : `so has ${here}, and a tie goes to ${tie}`;
      return notWaiting(guess, "heap") ?? `${guess.name} has g + h = ${f}, but ${beaten}`;
    },
  },
};

export const dfs: Teaching = {
  title: "Depth-first search",
  counters: COUNTERS,
  forProblem: (problem) => ({ listings: dfsListings({ ...problem, moves: pieceOf(problem).moves }) }),
  containers: [{ name: "Stack", order: "The newest is first." }],
  outlined: "on the stack",
  names: { call: "visit", square: "s", value: "depth", next: "t" },
  code: [
    "visit(s, depth):",
    "  mark s as seen",
    "  if s = target: return the path",
    "  for each move from s to an unseen t:",
    "    visit(t, depth + 1)",
    "  go back; s stays seen",
    "if visit(start, 0) fails: return unreachable",
  ],
  steps: {
    discover: ({ here, from }) =>
      from
        ? [4, `${here} is the first unseen square from ${from}, so the search goes straight there.`]
        : [1, `The search begins on ${here}.`],
    expand: (context) => [3, `${context.here} is on top of the stack; ${newMoves(context)}.`],
    backtrack: ({ here, from }) => [5, `${here} has no unseen move left${from && `: back to ${from}`}.`],
    found: ({ here, value }) => [
      2,
      `A path to ${here} in ${moves(value)}. Depth-first search stops at the first path, which need not be the shortest.`,
    ],
    exhausted: (context) => [6, unreachable(context, "every branch has been tried")],
  },
  question: { kind: "discover", text: "Which square does the search go to next?", fault: wrongMove },
};

const f = ({ step: { offset } }: StepContext): string => `f(${offset?.join(", ")})`;

export const dp: Teaching = {
  title: "Memoised recurrence",
  fallback: {
    needs: "The recurrence works only for the knight, with no blocked squares, and both sides at least 5.",
    name: "bfs",
    offer: "Use BFS",
  },
  table: "Table of f(a, b): a across, b up",
  outlined: "call in progress",
  names: { offset: "a, b" },
  counters: [...COUNTERS, "hits"],
  containers: [],
  code: [
    "if one diagonal step from a corner: return 4",
    "f(a, b):   with a ≥ b, from |dx| and |dy|",
    "  if the table has (a, b): return it",
    "  x ← f(|a−2|, |b−1|); y ← f(|a−1|, |b−2|)",
    "  table[a, b] ← 1 + min(x, y); return it",
    "step to a square whose f is one less",
    "until the target is reached",
  ],
  steps: {
    corner: () => [
      0,
      "The table says f(1, 1) = 2, but at a corner both of those routes leave the board, so it takes 4.",
    ],
    expand: (context) => [3, `${f(context)} is not in the table, so it asks for two smaller problems.`],
    hit: (context) => [2, `${f(context)} = ${context.value} is in the table already, so it is not worked out again.`],
    discover: (context) => [
      4,
      `${f(context)} = ${context.value}, one more than the better of its two smaller problems, goes into the table.`,
    ],
    trace: ({ here, from }) => [
      5,
      from
        ? `${here} is one move nearer the target than ${from}, so the path goes there.`
        : `The length is known, so the path begins at ${here}.`,
    ],
    found: ({ here, value }) => [6, `The shortest path to ${here} takes ${moves(value)}.`],
  },
};
