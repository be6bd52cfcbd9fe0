// What the tour algorithms say of themselves.

import { pieceOf } from "../engine/piece.ts";
import type { Cause } from "../engine/types.ts";
import { backtrackingListings } from "./listings/backtracking.ts";
import { whyHere, wrongMove } from "./move-reasons.ts";
import type { StepContext, Teaching } from "./types.ts";
import { figure, plural } from "./words.ts";

const CAUSES: Record<Cause, string> = {
  stuck: "has no move to an unvisited square",
  tried: "has no untried move left",
  counted: "ends a tour that is now counted",
  "no-way-home": "leaves no way back to the start",
  stranded: "leaves a square that the tour can no longer visit",
  "dead-ends": "leaves too many dead ends, and a tour can end on only one",
  colours: "leaves too many unvisited squares of one colour",
};

const aTour = ({ problem }: StepContext): string =>
  `${problem.closed ? "A closed" : "A"} tour of ${plural(problem.width * problem.height - problem.blocked.length, "square")}`;

/** The three backtracking searches differ in the lines that choose the moves. */
function backtracking(title: string, choosing: string[], counters: Teaching["counters"] = []): Teaching {
  const code = [
    "visit(s, n):",
    "  board[s] ← n",
    "  if every square is numbered: a tour",
    ...choosing,
    "    visit(t, n + 1)",
    "  board[s] ← empty   (backtrack)",
    "if visit(start, 1) finds none: no solution",
  ];
  const last = code.length - 1;
  return {
    title,
    code,
    forProblem: ({ closed }) =>
      closed ? { code: code.with(2, "  if all are numbered and s is a move from start: a tour") } : {},
    counters: ["placed", "backtracks", ...counters],
    containers: [{ name: "Stack", order: "The newest is first." }],
    names: { call: "visit", square: "s", value: "n", next: "t" },
    steps: {
      place: (context) =>
        context.from
          ? [last - 2, `Move ${figure(context.value)}: from ${context.from}, ${context.here} ${whyHere(context)}.`]
          : [1, `Move 1: the knight starts on ${context.here}.`],
      backtrack: ({ here, from, step }) => [
        last - 1,
        `${here} ${CAUSES[step.cause ?? "stuck"]}: ${from ? `back to ${from}` : "there is nowhere to go back to"}.`,
      ],
      prune: ({ here, step }) => [3, `Cut this branch: ${here} ${CAUSES[step.cause ?? "stuck"]}.`],
      tour: ({ here, stats }) => [2, `Tour number ${figure(stats.tours)} ends on ${here}; the search goes on.`],
      found: (context) => [
        2,
        context.problem.all
          ? `Every branch has been tried: ${plural(context.stats.tours, context.problem.closed ? "closed tour" : "tour")} from this square. This is the first.`
          : `${aTour(context)}, found after ${plural(context.stats.placed, "placement")}.`,
      ],
      exhausted: ({ stats }) => [
        last,
        `No solution found: every branch failed, after ${plural(stats.placed, "placement")}.`,
      ],
    },
    question: { kind: "place", text: "Which square does the knight take next?", fault: wrongMove },
  };
}

const RANKED = "  for each empty t from s, best score first:";

const textbook = backtracking("Backtracking", ["  for each empty t from s, in move order:"]);

export const backtrack: Teaching = {
  ...textbook,
  // The programs stop at their first tour, so a count takes other steps.
  forProblem: (problem) => ({
    ...textbook.forProblem?.(problem),
    listings: problem.all ? undefined : backtrackingListings({ ...problem, moves: pieceOf(problem).moves }),
  }),
};

export const warnsdorff = backtracking("Warnsdorff's rule", [RANKED]);

export const pruned = backtracking(
  "Warnsdorff with pruning",
  ["  if no tour can follow: skip the loop", RANKED],
  ["cuts"],
);

const size = ({ step }: StepContext): string => step.block?.join("×") ?? "";

export const blocks: Teaching = {
  title: "Joining blocks",
  fallback: {
    needs: "Joining blocks needs a board with no blocked squares, and it cannot count tours.",
    name: "pruned",
    offer: "Use the pruned search",
  },
  outlined: "block not yet joined",
  pace: (area) => Math.max(2, Math.round(area / (area > 10_000 ? 12 : 90))),
  counters: ["placed"],
  containers: [],
  code: [
    "if this start has no tour: say why",
    "cut the board into small blocks",
    "for each block:",
    "  lay a ready-made route on it",
    "  swap moves at its edge to join it to the tour",
    "number the tour from the start",
  ],
  steps: {
    lay: (context) => [
      3,
      `The ${size(context)} block at ${context.here} is small enough to solve once, so it gets a ready-made route.`,
    ],
    join: (context) => [
      4,
      `Swapping moves at its edge joins the ${size(context)} block at ${context.here} to the tour.`,
    ],
    found: (context) => [5, `${aTour(context)}, built block by block with no backtracking.`],
    exhausted: () => [0, "No solution found: no tour starts on this square."],
  },
};
