// A worker inside a frame of opaque origin, whose policy lets nothing be fetched. Removing the frame ends both.
import type { Files, Job, Message, Reply } from "./protocol.ts";

const POLICY = "default-src 'none'; script-src blob: 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

// Only this runs on the frame's own thread. The program is sent straight to the worker.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: { script, files }, ports: [port, pulse] }) => {
  if (source !== parent) return;
  onmessage = null;
  pulse.onmessage = () => pulse.postMessage(0);
  self.worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage(files, [port, ...Object.values(files)]);
};
</script>`;

/** A program stops itself at its limit. One that cannot is given this much longer. */
const GRACE_MS = 2500;
const PULSE_MS = 1500;
const FRAME_MS = 15_000;
const START_MS = 120_000;

const REFUSED =
  "The lab could not start its sandbox. If this page has a Content-Security-Policy, embed lab.html in an iframe instead.";

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #jobs = new MessageChannel();
  readonly #pulse = new MessageChannel();
  readonly #life = new AbortController();

  get closed(): boolean {
    return this.#life.signal.aborted;
  }

  /** Whatever is waiting on the sandbox rejects. */
  close(): void {
    this.#life.abort();
    this.#frame.remove();
    this.#jobs.port1.close();
    this.#pulse.port1.close();
  }

  /** Resolves to what `listen` passes on, or to undefined if the time runs out first. */
  #wait<Value>(limitMs: number, listen: (done: (value: Value) => void) => void): Promise<Value | undefined> {
    const { signal } = this.#life;
    const over = new AbortController();
    let timer = 0;
    return new Promise<Value | undefined>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
      timer = setTimeout(resolve, limitMs);
      listen(resolve);
    }).finally(() => {
      over.abort();
      clearTimeout(timer);
    });
  }

  #answers(limitMs: number): Promise<unknown> {
    return this.#wait(limitMs, (done) => {
      this.#pulse.port1.onmessage = done;
      this.#pulse.port1.postMessage(0);
    });
  }

  async start(script: string, files: Files): Promise<void> {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME;
    frame.style.display = "none";
    frame.onload = () =>
      frame.contentWindow?.postMessage({ script, files }, "*", [this.#jobs.port2, this.#pulse.port2]);
    // Outside the body, it outlasts a page that moves the lab or swaps its content.
    document.documentElement.append(frame);
    if (!(await this.#answers(FRAME_MS))) throw new Error(REFUSED);
    const first = await this.#wait<Message>(START_MS, (done) => {
      this.#jobs.port1.onmessage = ({ data }) => done(data);
    });
    if (!first) throw new Error(REFUSED);
    if ("failed" in first) throw new Error(`The language could not start in this browser: ${first.failed}`);
  }

  async perform(job: Job): Promise<Reply> {
    let output = "";
    let reply = await this.#wait<Reply>(job.limitMs + GRACE_MS, (done) => {
      this.#jobs.port1.onmessage = ({ data }: MessageEvent<Message>) => {
        if ("printed" in data) output += data.printed;
        else if ("reply" in data) done(data.reply);
      };
      this.#jobs.port1.postMessage(job);
    });
    // A frame that has fallen silent too was ended by the browser, which does that when memory runs out.
    reply ??= { end: (await this.#answers(PULSE_MS)) ? "timeout" : "memory", output, flooded: false, spent: true };
    if (reply.spent) this.close();
    return reply;
  }
}
