// Performs the jobs of one run. The next run has a new worker.
import type { Job } from "../sandbox/protocol.ts";
import { type Outcome, print, printed, serve } from "../sandbox/serve.ts";
import { Guard } from "./guard.ts";
import { GUARD, instrument, parseProgram, RECORDER, signature, withoutTags } from "./instrument.ts";
import { Recorder } from "./recorder.ts";
import { plain, surroundings } from "./surroundings.ts";

type Solver = (...args: unknown[]) => unknown;

const guard = new Guard();
let loaded: Solver | undefined;
let recorder: Recorder | undefined;
let isLoading = false;

function write(text: () => string): void {
  if (printed.flooded && !recorder) return;
  const written = text();
  recorder?.printed(written);
  print(written);
}

async function load({ source, name, action, input }: Job): Promise<Solver> {
  Object.assign(globalThis, surroundings(write, input, action === "script"));
  const body = instrument(withoutTags(source), recorder !== undefined);
  const result = action === "call" ? name : "";
  const text = `(async function(${GUARD},${RECORDER}){${body}\n;return ${result}})\n//# sourceURL=program.js`;
  // biome-ignore lint/security/noGlobalEval: running the student's program is this worker's job
  return globalThis.eval(text)(guard, recorder);
}

async function act(job: Job): Promise<unknown> {
  if (job.action === "inspect") return signature(parseProgram(withoutTags(job.source)), job.name);
  if (recorder) recorder.isOn = job.action === "script";
  isLoading = true;
  const solver = job.fresh || !loaded ? await load(job) : loaded;
  isLoading = false;
  loaded = recorder ? undefined : solver;
  // What a script has put off until later gets its turn.
  if (job.action === "script") return new Promise((resolve) => setTimeout(resolve));
  if (recorder) recorder.isOn = true;
  return plain(await solver(...job.args));
}

function ending(thrown: unknown): Outcome {
  const { stack, loc } = Object(thrown) as { stack?: string; loc?: { line: number } };
  const text = thrown instanceof Error ? `${thrown}` : `The program threw ${JSON.stringify(plain(thrown))}`;
  // The parser ends its messages with a position, which is given apart.
  const error = text.replace(/ \(\d+:\d+\)$/, "").slice(0, 300);
  const line = loc?.line ?? Number(`${stack}`.match(/program\.js:(\d+)/)?.[1] ?? guard.line);
  if (/^(Range|Internal)Error.*(call stack|recursion)/.test(error)) return { end: "recursion", line: guard.line };
  const isMemory = /out of memory|allocation|string length|maximum size/i.test(error);
  return { end: isMemory ? "memory" : "error", error, line };
}

serve(async () => async (job): Promise<Outcome> => {
  guard.begin(job.limitMs);
  recorder = job.cap ? new Recorder(job.cap, guard) : undefined;
  const outcome = await act(job).then((value): Outcome => ({ end: "returned", value }), ending);
  const final = guard.stopped ?? outcome;
  return { ...final, isLoading, trace: recorder?.trace, spent: final.end === "memory" };
});
