// Starts processes and makes temporary folders, and sees that none outlives the command.
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Output } from "../judge/output.ts";

export const IS_WINDOWS = process.platform === "win32";

const running = new Set<ChildProcess>();
const folders = new Set<string>();

/** Ends a process, and any that it has started. */
export function kill(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"]);
    else process.kill(-child.pid, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}

/** The process leads a group of its own, so that its children can be ended with it. */
export function start(command: string, args: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(command, args, { detached: !IS_WINDOWS, windowsHide: true, ...options });
  running.add(child);
  child.on("exit", () => (IS_WINDOWS ? running.delete(child) : kill(child)));
  return child;
}

export interface Finished {
  code: number | null;
  signal: NodeJS.Signals | null;
  isLate: boolean;
  output: Output;
  errors: Output;
}

/** Runs a process to its end, or until its time is up. `input` is an open file. */
export function finish(
  command: string,
  args: string[],
  options: SpawnOptions & { limitMs: number; input?: number },
): Promise<Finished> {
  const child = start(command, args, { ...options, stdio: [options.input ?? "ignore", "pipe", "pipe"] });
  const [output, errors] = [new Output(), new Output()];
  child.stdout?.setEncoding("utf8").on("data", (text: string) => output.write(text));
  child.stderr?.setEncoding("utf8").on("data", (text: string) => errors.write(text));
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    kill(child);
    // A process that has left the group may still hold these open.
    for (const stream of [child.stdout, child.stderr]) stream?.destroy();
  }, options.limitMs);
  return new Promise<Finished>((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, signal) => resolve({ code, signal, isLate, output, errors }));
  }).finally(() => clearTimeout(timer));
}

export function makeFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "knightwalk-"));
  folders.add(folder);
  return folder;
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  folders.delete(folder);
}

export function cleanUp(): void {
  for (const child of running) kill(child);
  for (const folder of folders) removeFolder(folder);
}

/** The environment of a process that works in `folder`, and keeps its temporary files there too. */
export const environmentIn = (folder: string): NodeJS.ProcessEnv => ({
  ...process.env,
  TMPDIR: folder,
  TMP: folder,
  TEMP: folder,
});
