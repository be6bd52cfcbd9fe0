// A process that performs many jobs, since starting Java or Python for each case would take minutes.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Output } from "../../judge/output.ts";
import { GRACE_MS, type Job, type Message, OUTLINE_MS, type Replies, type Reply } from "../../judge/protocol.ts";
import { environmentIn, kill, start } from "../processes.ts";

const START_MS = 30_000;

/** It reads a job from a line of its input, and writes each `Message` as a line of JSON. */
export class Server {
  #child?: ChildProcess;
  #errors = new Output();
  #hear: (message: Message | undefined) => void = () => {};

  constructor(
    readonly command: string,
    readonly args: string[],
    readonly folder: string,
    readonly encode: (job: Job) => string = JSON.stringify,
  ) {}

  #start(): ChildProcess {
    const child = start(this.command, this.args, {
      cwd: this.folder,
      env: { ...environmentIn(this.folder), PYTHONHASHSEED: "0" },
    });
    this.#errors = new Output();
    child.stdin?.on("error", () => {});
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.#errors.write(text));
    createInterface(child.stdout as NodeJS.ReadableStream).on("line", (line) => {
      // A program can reach the real output, and what it writes there is no message.
      try {
        this.#hear(Object(JSON.parse(line)));
      } catch {}
    });
    for (const event of ["close", "error"]) child.on(event, () => child === this.#child && this.#hear(undefined));
    return child;
  }

  /** The process has ended in the middle of a run. */
  #crash(): Reply {
    const said = this.#errors.text.trim();
    // V8 aborts when its heap is full, and can only say so here.
    if (said.includes("heap out of memory")) return { end: "memory", output: "", isSpent: true };
    const error = `The program crashed${said ? `: ${said.split("\n")[0]?.slice(0, 300)}` : ""}`;
    return { end: "error", error, output: "", isSpent: true };
  }

  async perform(job: Job): Promise<Replies> {
    const limitMs = (job.batch?.limitMs ?? OUTLINE_MS) + GRACE_MS;
    const replies: Reply[] = [];
    let began = performance.now();
    await new Promise<void>((resolve) => {
      let timer: NodeJS.Timeout | undefined;
      const end = (last?: Reply): void => {
        clearTimeout(timer);
        this.#hear = () => {};
        if (last && !replies.at(-1)?.isSpent) replies.push(last);
        resolve();
      };
      const wait = (ms: number): void => {
        clearTimeout(timer);
        timer = setTimeout(() => end({ end: "timeout", output: "", isSpent: true }), ms);
      };
      this.#hear = (message) => {
        if (!message) return end(this.#crash());
        if ("done" in message) return end();
        if ("started" in message) began = performance.now();
        else if ("reply" in message) replies.push(message.reply);
        else return;
        wait(limitMs);
      };
      wait(this.#child ? limitMs : START_MS);
      this.#child ??= this.#start();
      this.#child.stdin?.write(`${this.encode(job)}\n`);
    });
    const ms = performance.now() - began;
    if (replies.at(-1)?.isSpent) await this.close();
    return { replies, ms };
  }

  async close(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    const ended = once(child, "exit");
    kill(child);
    await ended;
  }
}
