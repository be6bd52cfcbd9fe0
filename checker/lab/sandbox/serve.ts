// The part of a worker that is the same for each language.
import type { Files, Job, Message, Reply } from "../../judge/protocol.ts";

export interface Interpreter {
  perform(job: Job, reply: (reply: Reply) => void): void | Promise<void>;
  /** Files from which the next worker can start sooner. */
  files?: Files;
}

/** Waits for the page's port, starts the language, and answers jobs. The port stays out of a program's reach. */
export function serve(start: (files: Files) => Promise<Interpreter>): void {
  const begin = async ({ data: files, ports }: MessageEvent<Files>): Promise<void> => {
    const port = ports[0] as MessagePort;
    const send: (message: Message) => void = port.postMessage.bind(port);
    try {
      const interpreter = await start(files);
      port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
        await interpreter.perform(job, (reply) => send({ reply }));
        send({ done: true });
      };
      send({ started: interpreter.files ?? {} });
    } catch (error) {
      send({ failed: `${error}` });
    }
  };
  addEventListener("message", begin, { once: true });
}
