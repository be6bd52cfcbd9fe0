// What the command needs of a language. Each has a toolchain.ts in its folder under languages/.
import { once } from "node:events";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { figure } from "../../www/teaching/words.ts";
import { tidied } from "../judge/judge.ts";
import { Output } from "../judge/output.ts";
import { LIMITS, type Reply } from "../judge/protocol.ts";
import type { Language } from "../languages/index.ts";
import { kill } from "./processes.ts";
import type { Workspace } from "./sandbox.ts";
import type { Runner } from "./server.ts";

const COMPILE_MS = 120_000;
/** A character takes up to four bytes. */
export const MOST_FILE_BYTES = 4 * LIMITS.source;
/** The folder of a workspace that holds the student's files. */
export const PROJECT_FOLDER = "project";

export interface Toolchain {
  language: Language;
  /** In lower case. */
  extensions: string[];
  /** Matches code that starts a program. */
  main: RegExp;
  /** Matches each piece of source that may name another of the program's files. */
  imports: RegExp;
  /** Matches code that defines this function. Only a language that is tested by calls has it. */
  defines?(name: string): RegExp;
  /** Finds the compiler or interpreter, or throws a `UsageError`, and puts the files that all programs share in `shared`. */
  install(shared: string): Installation;
}

export interface Installation {
  /** The files and folders that the sandbox must show. */
  readable: string[];
  /** A command that is run once, in the shared folder. If it fails, the fault is not a student's. */
  setUp: string[];
  /** Another, which pays only before many programs, and may fail. */
  speedUp?: string[];
  open(project: Project, workspace: Workspace): Runner;
}

/** A copy of a student's files, in a workspace. Paths are from `root`. */
export interface Project {
  root: string;
  entry: string;
  files: string[];
  /** The files in the entry's language that may be a part of the program, the likeliest first. */
  sources: string[];
}

export function readSource(path: string): string {
  if (statSync(path).size > MOST_FILE_BYTES)
    throw new Error(`A program is a file of up to ${figure(LIMITS.source)} characters.`);
  return tidied(readFileSync(path, "utf8"));
}

/** For choosing among files. One that cannot be read matters only if it is run, and is reported then. */
export function skimSource(path: string): string {
  try {
    return readSource(path).slice(0, LIMITS.source);
  } catch {
    return "";
  }
}

/** Copies a script that was built beside the command, and returns the path of the copy. */
export function shareScript(name: string, shared: string): string {
  copyFileSync(new URL(name, import.meta.url), join(shared, name));
  return join(shared, name);
}

/** The compiler's errors as they are, if it fails, with the first line of `entry` that has one. */
export async function compile(command: string[], workspace: Workspace, entry = ""): Promise<Reply | undefined> {
  const [child, said] = [workspace.start(command), new Output()];
  child.stdin?.end();
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding("utf8").on("data", (text) => said.write(text));
  const timer = setTimeout(() => {
    said.write(`The compiler did not finish in ${COMPILE_MS / 1000} s.`);
    kill(child);
  }, COMPILE_MS);
  const [code] = await once(child, "close").finally(() => clearTimeout(timer));
  if (code === 0) return undefined;
  const places = [...said.text.matchAll(/^(.*?):(\d+):.*\berror\b/gm)];
  const line = Number(places.find(([, file]) => file === entry)?.[2]) || undefined;
  return { end: "error", error: `${said.text.trimEnd().replaceAll(PROJECT_FOLDER + sep, "")}\n`, line, output: "" };
}
