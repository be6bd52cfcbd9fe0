// A process that performs many jobs, since starting a sandbox, Java or Python for each case would take minutes.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { Output } from "../judge/output.ts";
import { GRACE_MS, type Job, OUTLINE_MS, type Replies, type Reply } from "../judge/protocol.ts";
import { kill } from "./processes.ts";

/** A server has started; or a run is over, and took `ms` of CPU time; or a job is over. */
export type ServerMessage = { started: true } | { reply: Reply; ms: number } | { done: true };

const START_MS = 60_000;
/** A server stops a run at its limit of CPU time. One that waits, or cannot be stopped, has this many times as long. */
const CLOCK_FACTOR = 10;
const LONGEST_MESSAGE = 20_000_000;

/** A program can reach the server's real output, so a line may be endless, or no message at all. */
function readMessages(stream: Readable, hear: (message: ServerMessage) => void): void {
  let partial = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = (partial.length < LONGEST_MESSAGE ? partial : "") + lines[0];
    partial = lines.pop() as string;
    for (const line of lines.filter((line) => line.startsWith('{"')))
      try {
        hear(JSON.parse(line));
      } catch {}
  });
}

/** For a server that has ended in the middle of a run. */
function crash(errors: string): Reply {
  // V8 aborts when its heap is full, and can only say so here.
  if (errors.includes("heap out of memory")) return { end: "memory", output: "", isSpent: true };
  const said = errors.trim().split("\n")[0]?.slice(0, 300);
  return { end: "error", error: `The program crashed${said ? `: ${said}` : ""}`, output: "", isSpent: true };
}

interface Program {
  source: string;
  /** Starts a server, which reads a job from each line of its input, and writes each `ServerMessage` as a line of JSON. */
  start(): ChildProcess;
  encode?(job: Job): string;
  /** Compiles the program, and gives its outline or its errors. Without this, the server does so. */
  build?(askServer: () => Promise<Replies>): Promise<Reply>;
}

/** Runs one program, and starts a new server whenever the last is spent. */
export class Runner {
  #child?: ChildProcess;
  #hear: (message: ServerMessage) => void = () => {};

  constructor(readonly program: Program) {}

  readonly perform = async (job: Job): Promise<Replies> => {
    const { build } = this.program;
    return job.batch || !build ? this.#ask(job) : { replies: [await build(() => this.#ask(job))], ms: 0 };
  };

  #start(): ChildProcess {
    const [child, errors] = [this.program.start(), new Output()];
    const hear = (message: ServerMessage): unknown => child === this.#child && this.#hear(message);
    child.stdin?.on("error", () => {});
    child.stderr?.setEncoding("utf8").on("data", (text: string) => errors.write(text));
    readMessages(child.stdout as Readable, hear);
    for (const event of ["close", "error"]) child.on(event, () => hear({ reply: crash(errors.text), ms: 0 }));
    return child;
  }

  async #ask(job: Job): Promise<Replies> {
    const { limitMs = OUTLINE_MS, budgetMs = 0, runs = [] } = job.batch ?? {};
    const done: Replies = { replies: [], ms: 0 };
    const startMs = this.#child ? 0 : START_MS;
    const deadline = performance.now() + startMs + CLOCK_FACTOR * (budgetMs + limitMs) + GRACE_MS;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      const giveUp = (): void => this.#hear({ reply: { end: "timeout", output: "", isSpent: true }, ms: limitMs });
      const wait = (extraMs: number): void => {
        clearTimeout(timer);
        timer = setTimeout(giveUp, Math.min(CLOCK_FACTOR * limitMs + GRACE_MS + extraMs, deadline - performance.now()));
      };
      this.#hear = (message) => {
        if ("done" in message) return resolve();
        wait(0);
        if (!("reply" in message)) return;
        if (done.replies.length < Math.max(1, runs.length)) done.replies.push(message.reply);
        done.ms += message.ms;
        if (message.reply.isSpent) resolve(this.close());
      };
      wait(startMs);
      this.#child ??= this.#start();
      this.#child.stdin?.write(`${this.program.encode?.(job) ?? JSON.stringify(job)}\n`);
    }).finally(() => clearTimeout(timer));
    // Between jobs, all that matters is whether the server has ended.
    this.#hear = (message) => "reply" in message && this.close();
    return done;
  }

  async close(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.pid === undefined) return;
    const hasEnded = child.exitCode !== null || child.signalCode !== null;
    kill(child);
    // A process that has left the group may still hold these open.
    for (const stream of child.stdio) stream?.destroy();
    if (!hasEnded) await once(child, "exit");
  }
}
