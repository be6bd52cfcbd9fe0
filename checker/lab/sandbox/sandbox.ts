// A worker inside a frame of opaque origin, whose policy lets nothing be fetched. Removing the frame ends both.
import {
  type Files,
  GRACE_MS,
  type Job,
  type Message,
  OUTLINE_MS,
  type Replies,
  type Reply,
} from "../../judge/protocol.ts";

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

const PULSE_MS = 1500;
const FRAME_MS = 15_000;
const START_MS = 120_000;

const REFUSED =
  "The lab could not start its sandbox, probably because of this page's Content-Security-Policy. The page that holds the lab must allow 'unsafe-inline', 'unsafe-eval' and blob: in script-src, and blob: in worker-src, or be served with no policy.";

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

  /** Resolves to the files from which the next sandbox can start sooner. */
  async start(script: string, files: Files): Promise<Files> {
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
    return "started" in first ? first.started : {};
  }

  async perform(job: Job): Promise<Replies> {
    const [began, replies]: [number, Reply[]] = [performance.now(), []];
    let [isDone, lastHeard] = [false, began];
    this.#jobs.port1.postMessage(job);
    // One timer serves thousands of replies: when it rings, it is set again for what is left of the latest run's time.
    const timeLeft = (): number => lastHeard + (job.batch?.limitMs ?? OUTLINE_MS) + GRACE_MS - performance.now();
    while (!isDone && timeLeft() > 0) {
      await this.#wait<void>(timeLeft(), (done) => {
        this.#jobs.port1.onmessage = ({ data }: MessageEvent<Message>) => {
          lastHeard = performance.now();
          if ("reply" in data) replies.push(data.reply);
          isDone = "done" in data;
          if (isDone) done();
        };
      });
    }
    // A frame that has fallen silent too was ended by the browser, which does that when memory runs out.
    if (!isDone)
      replies.push({ end: (await this.#answers(PULSE_MS)) ? "timeout" : "memory", output: "", isSpent: true });
    if (replies.at(-1)?.isSpent) this.close();
    return { replies, ms: performance.now() - began };
  }
}
