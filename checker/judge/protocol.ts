// What the judge and whatever runs a program say to each other, in the lab and in `knightwalk check` alike.
import type { Batch, ExamFunction, ExamReply } from "./exam.ts";

export const LIMITS = {
  /** Of a long output, this many characters are kept from its beginning, and this many from its end. */
  outputHead: 40_000,
  outputTail: 10_000,
  /** Bytes that a program's heap may grow to. */
  heapBytes: 512 * 2 ** 20,
  /** Characters in a program. */
  source: 200_000,
};

/** The line that stands for the middle of a long output. */
export const CUT = "… The output is cut here …";

/** A program stops itself at its limit. One that cannot is killed this much later. */
export const GRACE_MS = 2500;
export const OUTLINE_MS = 10_000;

export interface Job {
  source: string;
  /** With none, the program is only parsed, and the one reply's value is its `Definition[]`. */
  batch?: Batch;
  /** Record this many operations, and then stop the program. With 0, it runs unrecorded. */
  cap: number;
}

export interface Definition extends Omit<ExamFunction, "isHelper"> {
  line: number;
}

/** One thing that a program did to a container. */
export interface Operation {
  /**
   * - `had`: it held `item` when first seen. `add`, `take`: `item` joined or left it. `read`: `item` was read at `key`.
   * - `set`: `item` was stored at `key`.
   */
  kind: "had" | "add" | "take" | "read" | "set";
  /** The variable, as the source spells it. */
  name: string;
  line: number;
  /** Its index in the trace's containers. */
  container: number;
  /** How many of the program's calls were under way. */
  depth: number;
  /** These are the whole numbers that the value holds, in order. A list of squares gives its first and last. */
  key: number[];
  item: number[];
  /** The new and the old value of a `set`. */
  now?: Brief;
  was?: Brief;
}

/** A number as it is, a truth value as 1 or 0, nothing as null, and anything else as a short string. */
export type Brief = number | string | null;

export interface Trace {
  operations: Operation[];
  containers: { isOrdered: boolean }[];
  /** It was stopped at its cap. */
  isCapped?: boolean;
}

export interface Reply extends ExamReply {
  trace?: Trace;
}

export interface Replies {
  replies: Reply[];
  /** The time that the program ran for, without its interpreter's start. */
  ms: number;
}

/** A worker's first message: the files of its runtime, by name. */
export type Files = Record<string, ArrayBuffer>;

/** From a worker: it has started, perhaps with files for the next to start from; or failed to; or a run or a job is over. */
export type Message = { started: Files } | { failed: string } | { reply: Reply } | { done: true };

/** Whether a batch ends early with this reply. */
export const endsBatch = ({ end, isSpent }: Reply): boolean =>
  Boolean(isSpent) || end === "timeout" || end === "memory" || end === "cannot-run";
