// Runs jobs in a sandbox, and makes a new one whenever the last is spent.
import type { Language } from "../types.ts";
import type { Job, Reply } from "./protocol.ts";
import { fetchRuntime } from "./runtime.ts";
import { Sandbox } from "./sandbox.ts";

export type Progress = (activity: string, fraction?: number) => void;

/** Python takes seconds to start, so a page keeps one that is idle. It tidies itself between programs. */
let idlePython: Sandbox | undefined;

/** The sandbox of one run. Once `signal` aborts, the program is ended and every job rejects. */
export class Runner {
  #sandbox?: Sandbox;

  constructor(
    readonly language: Language,
    readonly runtime: string,
    readonly signal: AbortSignal,
    readonly progress: Progress,
  ) {
    if (language === "python") [this.#sandbox, idlePython] = [idlePython, undefined];
    signal.addEventListener("abort", () => this.#sandbox?.close());
  }

  async #start(): Promise<Sandbox> {
    const isPython = this.language === "python";
    const files = isPython ? await fetchRuntime(this.runtime, (part) => this.progress("Loading Python…", part)) : {};
    this.signal.throwIfAborted();
    if (isPython) this.progress("Starting Python…");
    const sandbox = new Sandbox();
    this.#sandbox = sandbox;
    try {
      await sandbox.start(WORKER_SCRIPTS[this.language], files);
    } catch (error) {
      sandbox.close();
      throw error;
    }
    return sandbox;
  }

  async perform(job: Job, activity: string): Promise<Reply> {
    this.signal.throwIfAborted();
    const sandbox = this.#sandbox?.closed === false ? this.#sandbox : await this.#start();
    this.progress(activity);
    return sandbox.perform(job);
  }

  release(): void {
    if (this.language === "python" && !idlePython && !this.#sandbox?.closed) idlePython = this.#sandbox;
    else this.#sandbox?.close();
    this.#sandbox = undefined;
  }
}
