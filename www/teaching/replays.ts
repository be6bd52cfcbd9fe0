// What is said of steps that are not a search of ours. Whoever gave them says how they end.
import type { Mode } from "../engine/problem.ts";
import { pieceStyle } from "./pieces.ts";
import type { StepContext, Teaching } from "./types.ts";
import { figure } from "./words.ts";

export const walk: Teaching = {
  title: "Moves",
  code: [],
  steps: {
    place: ({ here, from, value, problem }) => [
      0,
      from ? `Move ${value}: ${from} to ${here}.` : `The ${pieceStyle(problem).noun} starts on ${here}.`,
    ],
  },
  counters: [],
  containers: [{ name: "Moves", order: "The newest is first." }],
  movesPiece: true,
};

const logged =
  (say: (square: string, context: StepContext) => string) =>
  (context: StepContext): [number, string] => [
    0,
    `Line ${figure(context.step.line ?? 0)} of the log: ${say(context.here || "a square off the board", context)}.`,
  ];

const log = { title: "Your program", code: [] } satisfies Partial<Teaching>;

export const logs: Record<Mode, Teaching> = {
  path: {
    ...log,
    counters: ["discovered", "expanded"],
    containers: [{ name: "Queue", order: "The oldest is first." }],
    steps: {
      discover: logged((square, { from }) => `${square} joins the queue${from && `, from ${from}`}`),
      expand: logged((square) => `${square} leaves the queue`),
    },
  },
  tour: {
    ...log,
    counters: ["placed", "backtracks"],
    containers: [{ name: "Stack", order: "The newest is first." }],
    steps: {
      place: logged((square, { from }) => (from ? `from ${from} to ${square}` : `the knight starts on ${square}`)),
      backtrack: logged((square, { from }) => `it goes back from ${square}${from && `, to ${from}`}`),
    },
  },
};
