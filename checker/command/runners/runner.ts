import { readFileSync, statSync } from "node:fs";
import { figure } from "../../../www/teaching/words.ts";
import { tidied } from "../../judge/judge.ts";
import { type Job, LIMITS, type Replies, type Reply } from "../../judge/protocol.ts";
import type { Language } from "../../languages/index.ts";
import { environmentIn, finish } from "../processes.ts";

const COMPILE_MS = 60_000;
const MOST_BYTES_A_CHARACTER = 4;

/** Runs one submission. A job with no batch compiles it. */
export interface Runner {
  language: Language;
  source: string;
  perform(job: Job): Promise<Replies>;
  close(): Promise<void> | void;
}

export function readSource(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MOST_BYTES_A_CHARACTER * LIMITS.source)
    throw new Error(`A program is a file of up to ${figure(LIMITS.source)} characters.`);
  return tidied(readFileSync(path, "utf8"));
}

/** Of several files, the one that holds the search, to which a finding's line refers: the longest with a knight's -2. */
export function mainSource(sources: string[]): string {
  const rank = (source: string): number => source.length + (/-\s*2\b/.test(source) ? LIMITS.source : 0);
  return sources.reduce((best, source) => (rank(source) > rank(best) ? source : best));
}

/** The compiler's errors as they are, if it fails. */
export async function compile(command: string, args: string[], folder: string): Promise<Reply | undefined> {
  const { code, isLate, output, errors } = await finish(command, args, {
    cwd: folder,
    env: environmentIn(folder),
    limitMs: COMPILE_MS,
  });
  if (code === 0) return undefined;
  const error = isLate
    ? `${command} did not finish in ${COMPILE_MS / 1000} s`
    : `${(output.text + errors.text).trimEnd()}\n`;
  return { end: "error", error, output: "" };
}

export const only = (reply: Reply): Replies => ({ replies: [reply], ms: 0 });
