// The other end of server.ts, for the servers that are written for Node.
import { createInterface } from "node:readline";
import type { Job, Reply } from "../judge/protocol.ts";
import type { ServerMessage } from "./server.ts";

// The leading line break parts a message from anything that a program has printed to the real output.
const send = (message: ServerMessage): unknown => process.stdout.write(`\n${JSON.stringify(message)}\n`);

export async function serve(perform: (job: Job, reply: (reply: Reply, ms: number) => void) => Promise<void>) {
  send({ started: true });
  for await (const line of createInterface(process.stdin)) {
    await perform(JSON.parse(line), (reply, ms) => send({ reply, ms }));
    send({ done: true });
  }
  process.exit();
}
