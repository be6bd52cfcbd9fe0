// What the page and a worker say to each other.

export const LIMITS = {
  /** Characters of output that one job keeps. */
  output: 50_000,
  /** Bytes that Python's heap may grow to. */
  pythonBytes: 512 * 2 ** 20,
};

export interface Job {
  source: string;
  /** The exercise's function. */
  name: string;
  /** `inspect` only parses; `script` runs the program as the main one; `call` loads it and calls the function. */
  action: "inspect" | "script" | "call";
  args: unknown[];
  /** Load the program again, even if the last job left it loaded. */
  fresh: boolean;
  /** What the program reads as its input. */
  input: string;
  limitMs: number;
  /** Record this many operations, and then stop the program. With 0, it runs unrecorded. */
  cap: number;
}

/** The parameters of the exercise's function. They are unknown if it is not written as a plain function. */
export interface Signature {
  names?: string[];
  required?: number;
}

/**
 * One thing that a program did to a container.
 * - `had`: it held `item` when first seen. `add`, `take`: `item` joined or left it. `read`: `item` was read at `key`.
 * - `set`: `item` was stored at `key`; `now` and `was` are the new and old values, in short.
 * - `miss`: `key` is an index that it does not have, and its length.
 * - `call`: the function `name` was called with `item`, when `key` characters had been printed.
 * - `print`: `now` was printed.
 *
 * `key` and `item` are the whole numbers that the value holds, in order. A list of squares gives its first and last.
 */
export type Operation = [
  kind: "had" | "add" | "take" | "read" | "set" | "miss" | "call" | "print",
  name: string,
  line: number,
  container: number,
  callDepth: number,
  key: number[],
  item: number[],
  now?: Brief,
  was?: Brief,
];

/** A number as it is, a truth value as 1 or 0, nothing as null, and anything else as a short string. */
export type Brief = number | string | null;

export interface Trace {
  operations: Operation[];
  /** By the container's number: whether it keeps an order, and its length and its first row's when first seen. */
  containers: [ordered: boolean, length: number, rowLength: number][];
}

export interface Reply {
  end: "returned" | "error" | "recursion" | "memory" | "timeout" | "capped";
  /** What the function returned, as JSON would have it; or, from `inspect`, its signature if it is there. */
  value?: unknown;
  error?: string;
  line?: number;
  /** It ended in the program's top level, before the function was called. */
  isLoading?: boolean;
  output: string;
  /** More was printed than `output` holds. */
  flooded: boolean;
  trace?: Trace;
  /** The worker must not be used again. */
  spent?: boolean;
}

/** A worker's first message: the files of its runtime, by name. */
export type Files = Record<string, ArrayBuffer>;

/** From a worker: it has started or failed to, its output so far has grown, or a job is over. */
export type Message = { started: true } | { failed: string } | { printed: string } | { reply: Reply };
