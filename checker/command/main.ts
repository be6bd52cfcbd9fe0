// `knightwalk check`: the lab's judge, on programs that this computer runs.
import { writeFileSync } from "node:fs";
import { init } from "../../www/engine/wasm.ts";
import { checkStated } from "../judge/judge.ts";
import { type Checked, checkAll } from "./check.ts";
import { HELP, type Options, readOptions, UsageError } from "./options.ts";
import { FORMATS } from "./output/formats.ts";
import { reportPage } from "./output/page.ts";
import { printable } from "./output/terminal.ts";
import { cleanUp } from "./processes.ts";
import { requireTools } from "./runners/index.ts";
import { findSubmissions } from "./submissions.ts";

const EXIT = { passed: 0, notPassed: 1, usage: 2 };
/** By custom, a program that a signal ends exits with 128 plus the signal's number. */
const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const tell = (message: string): unknown => process.stderr.write(`knightwalk: ${printable(message)}\n`);

function showProgress(done: number, total: number): void {
  if (total < 2) return;
  const line = `Checked ${done} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? "\n" : ""}`);
  else if (done === total || (done > 0 && done % 20 === 0)) process.stderr.write(`${line}\n`);
}

function asUsage(action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

async function check(options: Options): Promise<Checked[]> {
  await init();
  asUsage(() => checkStated(options));
  const submissions = findSubmissions(options);
  requireTools(submissions);
  const checked = await checkAll(submissions, options, showProgress);
  process.stdout.write(FORMATS[options.format](checked, options));
  const { report } = options;
  if (report) asUsage(() => writeFileSync(report, reportPage(checked, options)));
  return checked;
}

process.on("exit", cleanUp);
// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => {});
for (const [signal, code] of Object.entries(SIGNALS))
  process.on(signal, () => {
    tell("Stopped.");
    process.exit(code);
  });

try {
  const options = readOptions(process.argv.slice(2));
  if (!options) process.stdout.write(HELP);
  const checked = options ? await check(options) : [];
  process.exitCode = checked.every(({ report }) => report.result.status === "passed") ? EXIT.passed : EXIT.notPassed;
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  tell(error.message);
  process.exitCode = EXIT.usage;
}
