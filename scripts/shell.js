// Running other programs, and where the project's tools are kept.
import "./node-version.js";
import { spawn as spawnAsync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cacheFolder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "knightwalk");

/** Progress goes to stderr, because `npm pack --json` shares our stdout. */
export function say(message) {
  console.error(`knightwalk: ${message}`);
}

export function fail(message) {
  say(message);
  process.exit(1);
}

/** A command as `spawn` takes it. On Windows npm is a batch file, so Node runs the script that it stands for. */
export function spawnable(command, args) {
  if (process.platform !== "win32" || command !== "npm") return [command, args];
  return [process.execPath, [join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js"), ...args]];
}

function spawn(command, args, options) {
  return spawnSync(...spawnable(command, args), { cwd: root, ...options });
}

/** Runs a program in view, and returns whether it succeeded. */
export function attempt(command, args, options = {}) {
  return spawn(command, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** Runs a program in view, and stops the script if it fails. */
export function run(command, args, options = {}) {
  if (!attempt(command, args, options)) fail(`${command} ${args.join(" ")} failed.`);
}

/** The same, for programs that run side by side. */
export async function runAsync(command, args, options = {}) {
  const [status] = await once(spawnAsync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }), "exit");
  if (status !== 0) fail(`${command} ${args.join(" ")} failed.`);
}

/** What a program prints, or undefined if it fails. */
export function output(command, args, options = {}) {
  const result = spawn(command, args, { encoding: "utf8", ...options });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** Runs a command-line tool from an installed npm package. */
export function runTool(path, args) {
  run(process.execPath, [join(root, "node_modules", path), ...args]);
}

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first of these programs that is on the PATH. */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(isProgram);
}
