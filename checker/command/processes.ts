// Starts processes and makes temporary folders, and sees that none outlives the command.
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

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

/** The process leads a session of its own, so that it cannot reach the terminal and its children end with it. */
export function start([command, ...args]: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(command as string, args, { detached: !IS_WINDOWS, windowsHide: true, ...options });
  running.add(child);
  child.on("exit", () => (IS_WINDOWS ? running.delete(child) : kill(child)));
  return child;
}

/** What a tool of the user's own prints on both streams, or undefined if it fails. */
export function ask(command: string, ...args: string[]): string | undefined {
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: "utf8" });
  return status === 0 ? stdout + stderr : undefined;
}

export function makeFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "knightwalk-")));
  folders.add(folder);
  return folder;
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // A program may leave folders that are locked, or nested too deeply for Node.
    ask("sh", "-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', folder);
  }
  folders.delete(folder);
}

export function cleanUp(): void {
  for (const child of running) kill(child);
  for (const folder of folders) removeFolder(folder);
}
