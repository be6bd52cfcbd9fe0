// Stops a program that is out of time or takes too much memory. A worker cannot ask how much memory it has, and a
// browser may end the whole tab when it runs out, so this counts what the program makes in bulk.
import type { Reply } from "../../judge/protocol.ts";

const TICKS_BETWEEN_CHECKS = 256;
const LONGEST_ARRAY = 8e6;
const MOST_ELEMENTS = 1.5e8;
/** Smaller things than these are not counted: right programs make and drop any number of them. */
const [LEAST_MADE, LEAST_REPLACED] = [100, 50_000];

export const now = performance.now.bind(performance);

export class Guard {
  /** Why the program was stopped, and where. It stands even if the program catches what was thrown. */
  stopped?: Pick<Reply, "end" | "line">;
  /** The latest loop or function to have been entered. */
  line = 1;
  #ticks = 0;
  #elements = 0;
  #clock = now;
  #deadline = 0;
  /** CPU time is costly to read, so it is read only when the time of day says that it may be up. */
  #nextReading = 0;

  begin(limitMs: number, clock: () => number): void {
    [this.stopped, this.#elements, this.#clock] = [undefined, 0, clock];
    this.#deadline = clock() + limitMs;
    this.#nextReading = now() + limitMs;
  }

  #isLate(): boolean {
    if (now() < this.#nextReading) return false;
    const left = this.#deadline - this.#clock();
    this.#nextReading = now() + left;
    return left <= 0;
  }

  stop(end: Reply["end"], line?: number): never {
    this.stopped ??= { end, line };
    this.#ticks = 0;
    throw new Error("The lab stopped the program.");
  }

  tick(line: number): void {
    this.line = line;
    if (this.#ticks-- > 0) return;
    if (this.stopped || this.#isLate()) this.stop("timeout", line);
    this.#ticks = TICKS_BETWEEN_CHECKS;
  }

  made<Value>(value: Value, line: number, least = LEAST_MADE): Value {
    const isBulk = Array.isArray(value) || typeof value === "string" || ArrayBuffer.isView(value);
    const length = isBulk ? (value as { length: number }).length : 0;
    if (length >= least) this.#elements += length;
    if (this.#elements > MOST_ELEMENTS) this.stop("memory", line);
    return value;
  }

  replaced<Value>(value: Value, line: number): Value {
    return this.made(value, line, LEAST_REPLACED);
  }

  grown<Value>(length: Value, line: number): Value {
    if (typeof length === "number" && length > LONGEST_ARRAY) this.stop("memory", line);
    return length;
  }
}
