// The values that a listing's variables have at a step.
import type { Square, Step, StepKind } from "../engine/types.ts";

/** What a listing calls the things that a step concerns. A name for two numbers is written as "row, col". */
export interface Names {
  /** The recursive function, which takes `square` and `value`. */
  call?: string;
  /** The square whose moves are being tried. */
  square?: string;
  /** Its distance, depth or move number. */
  value?: string;
  /** The move being tried. Without `next`, the marked line is inside the call that this move led to. */
  move?: string;
  /** The square on which that move lands. */
  next?: string;
  nextValue?: string;
  /** The arguments of a recurrence. */
  offset?: string;
  /** A kind of step whose square and value are not these variables. */
  unsetAt?: StepKind;
}

export interface Variable {
  name: string;
  /** Undefined while it has none. */
  value?: string | number;
  /** The square that the value stands for. */
  square?: Square;
  /** It belongs to the call that made the present one. */
  isCallers?: boolean;
}

const REACHING: StepKind[] = ["discover", "improve", "place"];

/** Always the same variables in the same order. `spell` writes a square as the listing has it. */
export function variablesAt(names: Names, latest: Step | undefined, spell: (square: Square) => string): Variable[] {
  const step = latest?.kind === names.unsetAt ? undefined : latest;
  const reaches = step !== undefined && names.next !== undefined && REACHING.includes(step.kind);
  // A loop's first step comes before it has any square in hand. A recursion's is already inside a call.
  const isInLoop = reaches && (step.from !== undefined || !names.call);
  const [square, next] = isInLoop ? [step.from, step.from && step.square] : [step?.square];
  const [from, to] = isInLoop || !names.next ? [step?.from, step?.square] : [];
  const value = step?.value ?? 0;
  const all: Partial<Variable>[] = [
    { name: names.square, square, value: square && spell(square) },
    { name: names.value, value: square && value - Number(isInLoop) },
    { name: names.move, value: from && to && `${from[1] - to[1]}, ${to[0] - from[0]}`, isCallers: !names.next },
    { name: names.next, square: next, value: next && spell(next) },
    { name: names.nextValue, value: next && value },
    { name: names.offset, value: step?.offset?.join(", ") },
  ];
  return all.filter((variable): variable is Variable => variable.name !== undefined);
}
