// `knightwalk check`: the lab's judge, on programs that this computer runs.
import { accessSync, constants as files, mkdirSync, statSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { init } from "../../www/engine/wasm.ts";
import { describeExercise, type Exercise } from "../judge/exam.ts";
import { type Checked, checkClass, checkCommand } from "./check.ts";
import { HELP, type Options, readOptions, UsageError } from "./options.ts";
import { writeFeedback } from "./output/feedback.ts";
import { FORMATS } from "./output/formats.ts";
import { reportPage } from "./output/report.ts";
import { printable, quoted } from "./output/words.ts";
import { cleanUp } from "./processes.ts";
import { hasSandbox } from "./sandbox.ts";
import { findHandIns } from "./submissions/class.ts";

const EXIT = { passed: 0, notPassed: 1, usage: 2 };
/** The signals that would end Node at once, and that it can safely catch. */
const SIGNALS = /^SIG(HUP|INT|QUIT|TRAP|ABRT|USR2|ALRM|TERM|STKFLT|XCPU|VTALRM|PROF|IO|PWR|SYS|BREAK)$/;

const tell = (message: string): unknown => process.stderr.write(`knightwalk: ${printable(message)}\n`);

function showProgress(done: number, total: number): void {
  if (total < 2) return;
  const line = `Checked ${done} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? "\n" : ""}`);
  else if (done === total || (done > 0 && done % 20 === 0)) process.stderr.write(`${line}\n`);
}

function exerciseOf({ stated }: Options): Exercise {
  try {
    return describeExercise(stated);
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** Marking takes minutes, so a place that cannot be written is refused before it begins. */
function checkPlaces({ report, feedback }: Options): void {
  try {
    if (feedback) mkdirSync(feedback, { recursive: true });
    if (feedback) accessSync(feedback, files.W_OK);
    if (!report) return;
    const existing = statSync(report, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error(`"${report}" is a folder`);
    accessSync(existing ? report : `${dirname(report)}/`, files.W_OK);
  } catch (error) {
    throw new UsageError(`The pages cannot be written: ${(error as Error).message}.`);
  }
}

function noSandboxForClass(): UsageError {
  const installed = quoted(`${fileURLToPath(new URL("../..", import.meta.url))}:/knightwalk:ro`);
  return new UsageError(`There is no sandbox here, so one student's program could read or change any of your files.
On Linux, install bubblewrap (Debian: apt install bubblewrap). Or run it in a container, from a folder that holds the class:

  docker run --rm --privileged -v ${installed} -v "$PWD:/work" -w /work node:22 \\
    sh -c '(apt-get update && apt-get install -y bubblewrap default-jdk-headless) >&2 && node /knightwalk/dist/cli/main.js "$@"' \\
    sh ${process.argv.slice(2).map(quoted).join(" ")}

To run the programs with your own rights all the same, add --no-sandbox.`);
}

async function checkFiles(options: Options): Promise<Checked[]> {
  const handIns = await findHandIns(options);
  const isConfined = options.wantsSandbox && hasSandbox();
  if (options.wantsSandbox && !isConfined) {
    if (handIns.length > 1) throw noSandboxForClass();
    tell("There is no sandbox here (bubblewrap, on Linux), so the program runs with your rights.");
  }
  return checkClass(handIns, options, isConfined, showProgress);
}

async function check(options: Options): Promise<Checked[]> {
  await init();
  const exercise = exerciseOf(options);
  checkPlaces(options);
  const { command, report, feedback, seed } = options;
  const checked = command ? [await checkCommand(command, options)] : await checkFiles(options);
  process.stdout.write(FORMATS[options.format](checked, options));
  if (report) writeFileSync(report, reportPage(checked, exercise, seed));
  if (feedback) writeFeedback(checked, exercise, seed, feedback);
  return checked;
}

process.on("exit", cleanUp);
// A reader such as `head` may close the pipe early.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
for (const [signal, number] of Object.entries(constants.signals).filter(([name]) => SIGNALS.test(name)))
  process.on(signal, () => {
    tell("Stopped.");
    // By custom, a program that a signal ends exits with 128 plus the signal's number.
    process.exit(128 + number);
  });

try {
  const options = readOptions(process.argv.slice(2));
  if (!options) process.stdout.write(HELP);
  const checked = options ? await check(options) : [];
  process.exitCode = checked.every(({ report }) => report.status === "passed") ? EXIT.passed : EXIT.notPassed;
} catch (error) {
  // An error of the system, such as a folder that cannot be read, is for the user to mend too.
  if (!(error instanceof UsageError || "syscall" in Object(error))) throw error;
  tell((error as Error).message);
  process.exitCode = EXIT.usage;
}
