// Answers the jobs of command/server.ts with a new process for each run. Its argument is a `Launch`, as JSON.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { serve } from "../../command/serve.ts";
import { Output } from "../../judge/output.ts";
import { endsBatch, type Reply } from "../../judge/protocol.ts";

interface Launch {
  command: string[];
  /** A file to hold each run's input. */
  inputPath: string;
  cwd?: string;
  memoryKib?: number;
  /** The command is the user's own line for their shell. */
  isShell?: boolean;
}

interface Finished {
  code: number | null;
  signal?: number;
  ms: number;
  output: Output;
  errors: Output;
}

const launch: Launch = JSON.parse(process.argv[2] as string);

/** The shell's status for a command that it cannot start. */
const NOT_FOUND = [126, 127];
const { SIGSEGV, SIGABRT, SIGFPE, SIGXCPU } = constants.signals;
const CRASHES = {
  [SIGSEGV]: "a segmentation fault: an index out of range, a recursion too deep, or no memory left",
  [SIGABRT]: "an abort",
  [SIGFPE]: "a division by zero",
};

/**
 * Node can neither limit nor measure a child's CPU time, so a shell does both. It writes the times to stream 4.
 * It names a signal on stream 3, which tells a crash from a program that merely exits with a status above 128.
 */
function script(limitMs: number): string {
  const memory = launch.memoryKib ? `ulimit -v ${launch.memoryKib};` : "";
  const limits = `ulimit -c 0; ulimit -S -t ${Math.ceil(limitMs / 1000)}; ${memory}`;
  return `exec 5>&2 2>&3; (${limits} exec "$@" 2>&5 3>&- 4>&- 5>&-) 2>&-; status=$?; times >&4; exit $status`;
}

function collect(stream: Readable | undefined): Output {
  const output = new Output();
  stream?.setEncoding("utf8").on("data", (text: string) => output.write(text));
  return output;
}

async function finish(input: number, limitMs: number): Promise<Finished> {
  const { command, cwd, isShell } = launch;
  const began = performance.now();
  const child =
    process.platform === "win32"
      ? spawn(command[0] as string, { cwd, shell: isShell, timeout: limitMs, stdio: [input, "pipe", "pipe"] })
      : spawn("/bin/sh", ["-c", script(limitMs), "sh", ...command], {
          cwd,
          stdio: [input, "pipe", "pipe", "pipe", "pipe"],
        });
  const [output, errors, remarks, times] = [1, 2, 3, 4].map((at) => collect(child.stdio[at] as Readable));
  const [code] = await once(child, "close");
  const seconds = [...`${times?.text}`.matchAll(/(\d+)m(\d+)[.,](\d+)s/g)].map(
    ([, minutes, whole, part]) => 60 * Number(minutes) + Number(`${whole}.${part}`),
  );
  // With no shell to measure it, time is by the clock.
  const ms = seconds.length ? 1000 * seconds.reduce((sum, part) => sum + part) : performance.now() - began;
  return { code, ms, signal: remarks?.text ? code - 128 : undefined, output, errors } as Finished;
}

function ending({ code, signal, ms, errors, output }: Finished, limitMs: number): Pick<Reply, "end" | "error"> {
  const isStopped = code === 128 + SIGXCPU && (signal || launch.isShell);
  if (isStopped || ms >= limitMs) return { end: "timeout" };
  // C's `void main` leaves any number as its status, so a status alone is no error once there is an answer.
  // An interpreter that `--run` starts has only its status and its error stream with which to report a crash.
  const hasCrashed = signal || (launch.isShell && errors.text.trim());
  if (code === 0 || (output.text.trim() && !hasCrashed)) return { end: "returned" };
  // A C++ program that runs out of memory has no other way to say so.
  if (errors.text.includes("std::bad_alloc")) return { end: "memory" };
  const said = errors.text.trim().split("\n").at(-1)?.trim().slice(0, 300);
  if (code !== null && NOT_FOUND.includes(code) && said) return { end: "cannot-run", error: said };
  const how = signal ? `It crashed with ${CRASHES[signal] ?? `signal ${signal}`}` : `It ended with status ${code}`;
  return { end: "error", error: said ? `${how} (${said})` : how };
}

async function runOnce(input: string, limitMs: number): Promise<{ reply: Reply; ms: number }> {
  // The process shares this file's position with us, which shows whether it has read anything.
  writeFileSync(launch.inputPath, input || "\n");
  const file = openSync(launch.inputPath, "r");
  const done = await finish(file, limitMs);
  const length = Math.max(1, input.length);
  const hasRead = readSync(file, Buffer.alloc(length), 0, length, null) < length;
  closeSync(file);
  const { output, errors, ms } = done;
  const printed = { output: output.text, errorOutput: errors.text, isCut: output.isCut || errors.isCut };
  return { reply: { ...ending(done, limitMs), ...printed, hasRead }, ms };
}

await serve(async ({ batch }, send) => {
  if (!batch) return;
  let spentMs = 0;
  for (const { input } of batch.runs) {
    const { reply, ms } = await runOnce(input, batch.limitMs);
    send(reply, ms);
    spentMs += ms;
    if (endsBatch(reply) || spentMs > batch.budgetMs) return;
  }
});
