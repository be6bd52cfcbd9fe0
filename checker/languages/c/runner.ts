// C, C++ and `--run`: a new process for each run, which reads the problem as its input.
import type { SpawnOptions } from "node:child_process";
import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { environmentIn, type Finished, finish, IS_WINDOWS } from "../../command/processes.ts";
import { compile, mainSource, only, type Runner, readSource } from "../../command/runners/runner.ts";
import type { ExamBatch } from "../../judge/exam.ts";
import { endsBatch, LIMITS, type Replies, type Reply } from "../../judge/protocol.ts";
import { COMPILED_LANGUAGES } from "../index.ts";

/** The shell's status for a command that it cannot start. */
const NOT_FOUND = [126, 127];

const CRASHES: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: "a segmentation fault: an index out of range, a recursion too deep, or no memory left",
  SIGABRT: "an abort",
  SIGFPE: "a division by zero",
};

interface Launch extends SpawnOptions {
  command: string;
  args: string[];
}

function ending({ code, signal, isLate, errors, output }: Finished): Pick<Reply, "end" | "error"> {
  if (isLate) return { end: "timeout" };
  // C's `void main` leaves any number as its status, so a status alone is no error once there is an answer.
  if (code === 0 || (!signal && output.text.trim() && !errors.text.trim())) return { end: "returned" };
  // A C++ program that runs out of memory has no other way to say so.
  if (errors.text.includes("std::bad_alloc")) return { end: "memory" };
  const said = errors.text.trim().split("\n").at(-1)?.trim().slice(0, 300);
  if (code !== null && NOT_FOUND.includes(code) && said) return { end: "cannot-run", error: said };
  const how = signal ? `It crashed with ${CRASHES[signal] ?? signal}` : `It ended with status ${code}`;
  return { end: "error", error: said ? `${how} (${said})` : how };
}

async function runOnce(
  { command, args, ...options }: Launch,
  input: string,
  limitMs: number,
  folder: string,
): Promise<Reply> {
  // The process shares this file's position with us, which shows whether it has read anything.
  const path = join(folder, "knightwalk-input");
  writeFileSync(path, input || "\n");
  const file = openSync(path, "r");
  try {
    const done = await finish(command, args, { ...options, input: file, limitMs });
    const length = Math.max(1, input.length);
    const hasRead = readSync(file, Buffer.alloc(length), 0, length, null) < length;
    const { output, errors } = done;
    return {
      ...ending(done),
      output: output.text,
      errorOutput: errors.text,
      isCut: output.isCut || errors.isCut,
      hasRead,
    };
  } finally {
    closeSync(file);
  }
}

async function runBatch(launch: Launch, { runs, limitMs, budgetMs }: ExamBatch, folder: string): Promise<Replies> {
  const [began, replies]: [number, Reply[]] = [performance.now(), []];
  for (const { input } of runs) {
    const reply = await runOnce(launch, input, limitMs, folder);
    replies.push(reply);
    if (endsBatch(reply) || performance.now() - began > budgetMs) break;
  }
  return { replies, ms: performance.now() - began };
}

const NO_FUNCTIONS: Reply = { end: "returned", value: [], output: "" };

export function nativeRunner(compiler: string, paths: string[], folder: string): Runner {
  const program = join(folder, IS_WINDOWS ? "program.exe" : "program");
  // Only a shell can set a limit on memory. It is given our own path as an argument, and no name of the student's.
  const limits = `ulimit -c 0; ulimit -v ${(2 * LIMITS.heapBytes) / 1024} 2>/dev/null; exec "$0"`;
  const [command, ...args] = IS_WINDOWS ? [program] : ["/bin/sh", "-c", limits, program];
  const launch = { command: command as string, args, cwd: folder, env: environmentIn(folder) };
  // Optimising would turn a forgotten `return`, which students' programs survive at home, into a crash.
  const flags = ["-O0", "-w", "-o", program, ...paths.map((path) => resolve(path)), "-lm"];
  return {
    language: COMPILED_LANGUAGES.cpp,
    source: mainSource(paths.map(readSource)),
    perform: async ({ batch }) =>
      batch ? runBatch(launch, batch, folder) : only((await compile(compiler, flags, folder)) ?? NO_FUNCTIONS),
    close() {},
  };
}

/** The user's own command, run by their shell in their folder. */
export function commandRunner(command: string, folder: string): Runner {
  return {
    language: COMPILED_LANGUAGES.cpp,
    source: "",
    perform: async ({ batch }) =>
      batch ? runBatch({ command, args: [], shell: true }, batch, folder) : only(NO_FUNCTIONS),
    close() {},
  };
}
