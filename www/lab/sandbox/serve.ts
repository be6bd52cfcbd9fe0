// The part of a worker that is the same for each language.
import { type Files, type Job, LIMITS, type Message, type Reply } from "./protocol.ts";

/** This many writes are passed on at once, so that they are seen even if the worker has to be killed. */
const EAGER_WRITES = 200;

export type Outcome = Omit<Reply, "output" | "flooded">;

/** What the job in hand has printed. */
export const printed = { text: "", flooded: false, writes: 0 };
let send: (message: Message) => void;

/** Returns false once there is no room for more. */
export function print(text: string): boolean {
  const kept = text.slice(0, LIMITS.output - printed.text.length);
  printed.flooded ||= kept.length < text.length;
  printed.text += kept;
  if (kept && printed.writes++ < EAGER_WRITES) send({ printed: kept });
  return !printed.flooded;
}

/** Waits for the page's port, starts the language, and answers jobs. The port stays out of a program's reach. */
export function serve(start: (files: Files) => Promise<(job: Job) => Outcome | Promise<Outcome>>): void {
  const begin = async ({ data: files, ports }: MessageEvent<Files>): Promise<void> => {
    const port = ports[0] as MessagePort;
    send = port.postMessage.bind(port);
    try {
      const perform = await start(files);
      port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
        Object.assign(printed, { text: "", flooded: false, writes: 0 });
        send({ reply: { ...(await perform(job)), output: printed.text, flooded: printed.flooded } });
      };
      send({ started: true });
    } catch (error) {
      send({ failed: `${error}` });
    }
  };
  addEventListener("message", begin, { once: true });
}
