// Runs jobs in a sandbox, and makes a new one whenever the last is spent.

import type { Files, Job, Replies } from "../../judge/protocol.ts";
import { LAB_LANGUAGES, type LabLanguageId } from "../../languages/index.ts";
import { fetchRuntime } from "./runtime.ts";
import { Sandbox } from "./sandbox.ts";

export type Progress = (activity: string, fraction?: number) => void;

/**
 * An interpreter takes seconds to start, and no tidying undoes all that a program can do to one. So the first hands
 * back a snapshot of its memory, from before it ran anything, and each later one starts from that.
 */
const snapshots = new Map<LabLanguageId, Files>();

/** The sandbox of one run. Once `signal` aborts, the program is ended and every job rejects. */
export class Runner {
  #sandbox?: Sandbox;

  constructor(
    readonly language: LabLanguageId,
    readonly runtime: string,
    readonly signal: AbortSignal,
    readonly progress: Progress,
  ) {
    signal.addEventListener("abort", () => this.release());
  }

  async #start(): Promise<Sandbox> {
    const { name, hasRuntime } = LAB_LANGUAGES[this.language];
    const files = hasRuntime ? await fetchRuntime(this.runtime, (part) => this.progress(`Loading ${name}…`, part)) : {};
    this.signal.throwIfAborted();
    this.progress(`Starting ${name}…`);
    const sandbox = new Sandbox();
    this.#sandbox = sandbox;
    const known = snapshots.get(this.language);
    const made = await sandbox.start(WORKER_SCRIPTS[this.language], { ...files, ...known });
    snapshots.set(this.language, known ?? made);
    return sandbox;
  }

  async perform(job: Job, activity: string): Promise<Replies> {
    this.signal.throwIfAborted();
    const sandbox = this.#sandbox?.closed === false ? this.#sandbox : await this.#start();
    this.progress(activity);
    return sandbox.perform(job);
  }

  release(): void {
    this.#sandbox?.close();
  }
}
