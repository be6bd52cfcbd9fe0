// Timers on a clock that jumps, so that a program's pauses take no time.

interface Timer {
  at: number;
  action(): void;
}

const channel = new MessageChannel();

/** Resolves once every promise that is ready has had its turn. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

type Callback = (...args: unknown[]) => void;

export class Timers {
  readonly #waiting = new Map<number, Timer>();
  #now = 0;
  #count = 0;

  readonly setTimeout = (callback: Callback, ms = 0, ...args: unknown[]): number => {
    this.#waiting.set(++this.#count, { at: this.#now + (Number(ms) || 0), action: () => callback(...args) });
    return this.#count;
  };

  readonly setInterval = (callback: Callback, ms = 0, ...args: unknown[]): number => {
    const repeat = (): void => {
      this.#waiting.set(id, { at: this.#now + (Number(ms) || 1), action: repeat });
      callback(...args);
    };
    const id = this.setTimeout(repeat, ms);
    return id;
  };

  readonly clear = (id: number): void => void this.#waiting.delete(id);

  get isIdle(): boolean {
    return !this.#waiting.size;
  }

  /** Runs the timers in order until none is left. `check` may throw to stop an endless series. */
  async drain(check: () => void): Promise<void> {
    for (await nextTask(); !this.isIdle; await nextTask()) {
      check();
      const [id, timer] = [...this.#waiting].reduce((first, other) => (other[1].at < first[1].at ? other : first));
      this.#waiting.delete(id);
      this.#now = timer.at;
      timer.action();
    }
  }
}
