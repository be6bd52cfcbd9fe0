// Answers the jobs of server.ts with the lab's runner. Its argument is the path of the student's file.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import type { Message } from "../../judge/protocol.ts";
import { noteRejection, perform } from "./runner.ts";

const requireBesideProgram = createRequire(process.argv[2] as string);

function findModule(name: string): unknown {
  try {
    requireBesideProgram.resolve(name);
  } catch {
    return undefined;
  }
  return requireBesideProgram(name);
}

// The leading line break parts a message from anything that a module of the student's has printed.
const send = (message: Message): unknown => process.stdout.write(`\n${JSON.stringify(message)}\n`);

process.on("unhandledRejection", noteRejection);
send({ started: {} });
for await (const line of createInterface(process.stdin)) {
  await perform(JSON.parse(line), (reply) => send({ reply }), findModule);
  send({ done: true });
}
process.exit();
