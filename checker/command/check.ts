// Checks submissions on all cores, each in a temporary folder of its own.
import { availableParallelism } from "node:os";
import { judge } from "../judge/judge.ts";
import { type Report, refusal } from "../judge/report.ts";
import type { Options } from "./options.ts";
import { makeFolder, removeFolder } from "./processes.ts";
import { openRunner } from "./runners/index.ts";
import type { Runner } from "./runners/runner.ts";
import type { Files } from "./submissions.ts";

export interface Checked {
  file: string;
  report: Report;
}

async function checkOne(files: Files, { exercise, stated, seed }: Options): Promise<Report> {
  if (!files.kind) return refusal("No program", "There is no Java, C, C++, Python or JavaScript file in this folder.");
  const folder = makeFolder();
  let runner: Runner | undefined;
  try {
    runner = openRunner(files.kind, files, folder);
    const { source, language, perform } = runner;
    return await judge({ source, language, exercise, stated, seed, input: "", perform });
  } catch (error) {
    // One bad submission must not stop the others.
    return refusal("Could not run", (error as Error).message);
  } finally {
    await runner?.close();
    removeFolder(folder);
  }
}

export async function checkAll(
  submissions: Files[],
  options: Options,
  onProgress: (done: number, total: number) => void,
): Promise<Checked[]> {
  const checked: Checked[] = [];
  const waiting = submissions.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, files] of waiting) {
      checked[index] = { file: files.name, report: await checkOne(files, options) };
      onProgress(++done, submissions.length);
    }
  };
  onProgress(0, submissions.length);
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return checked;
}
