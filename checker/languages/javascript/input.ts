// A program's input, in each of the ways that a web page or Node offers it.
import type { Timers } from "./timers.ts";

type Listener = (value?: string) => void;

/** As much of Node's EventEmitter as reading input needs. `onListen` is called for each new listener. */
function emitter(onListen: (name: string) => void) {
  const listeners: { name: string; listener: Listener; isOnce: boolean }[] = [];
  const listen = (isOnce: boolean) =>
    function <Self>(this: Self, name: string, listener: Listener): Self {
      listeners.push({ name, listener, isOnce });
      onListen(name);
      return this;
    };
  return {
    on: listen(false),
    addListener: listen(false),
    once: listen(true),
    has: (name: string): boolean => listeners.some((entry) => entry.name === name),
    emit(name: string, value?: string): void {
      for (const entry of listeners.filter((entry) => entry.name === name)) {
        if (entry.isOnce) listeners.splice(listeners.indexOf(entry), 1);
        entry.listener(value);
      }
    },
  };
}

const ignore = (): void => {};

export class Input {
  hasRead = false;
  /** It asked a question, and there was no line left to answer it. */
  hasRunOut = false;
  #rest: string;

  constructor(
    text: string,
    readonly timers: Timers,
    readonly print: (text: string) => void,
  ) {
    this.#rest = text;
  }

  all(): string {
    const text = this.#rest;
    [this.#rest, this.hasRead] = ["", true];
    return text;
  }

  line(): string | null {
    const [line, ...others] = this.all().split("\n");
    this.#rest = others.join("\n");
    return line || others.length ? (line as string) : null;
  }

  /** `process.stdin`. */
  stream(): object {
    let isFlowing = false;
    const stream = emitter((name) => {
      if (isFlowing || name !== "data") return;
      isFlowing = true;
      this.timers.setTimeout(() => stream.emit("data", this.all()));
      for (const name of ["end", "close"]) this.timers.setTimeout(() => stream.emit(name));
    });
    const all = (): string => this.all();
    return Object.assign(stream, {
      fd: 0,
      setEncoding: ignore,
      resume: ignore,
      pause: ignore,
      async *[Symbol.asyncIterator]() {
        yield all();
      },
    });
  }

  /** What `readline.createInterface` gives, with callbacks or with promises. */
  lineReader(): object {
    let isClosed = false;
    const close = (): void => {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    };
    const pump = (): void => {
      if (isClosed || !(reader.has("answer") || reader.has("line"))) return;
      const line = this.line();
      this.hasRunOut = line === null && reader.has("answer");
      if (line === null) close();
      else reader.emit(reader.has("answer") ? "answer" : "line", line);
      this.timers.setTimeout(pump);
    };
    const reader = emitter(() => this.timers.setTimeout(pump));
    const line = (): string | null => this.line();
    return Object.assign(reader, {
      close,
      prompt: ignore,
      setPrompt: ignore,
      question: (question: string, answer?: Listener) => {
        this.print(`${question}\n`);
        return answer ? void reader.once("answer", answer) : new Promise((resolve) => reader.once("answer", resolve));
      },
      async *[Symbol.asyncIterator]() {
        for (let next = line(); next !== null; next = line()) yield next;
      },
    });
  }
}
