// Checks a class on all cores, each program in a fresh workspace.
import { availableParallelism } from "node:os";
import { judge } from "../judge/judge.ts";
import { type Report, refusal } from "../judge/report.ts";
import { commandRunner, cpp } from "../languages/c/toolchain.ts";
import type { Language } from "../languages/index.ts";
import { type Options, UsageError } from "./options.ts";
import { makeFolder, removeFolder } from "./processes.ts";
import { Workspace } from "./sandbox.ts";
import type { Runner } from "./server.ts";
import type { HandIn } from "./submissions/class.ts";
import { type Choice, chooseProgram, copyProject, type Listing, listFiles } from "./submissions/project.ts";
import { compile, type Installation, type Toolchain } from "./toolchain.ts";

const MOST_NAMED = 5;
const MANY_STUDENTS = 10;
/** Tests set this, so as not to wait out the real limits of time. */
const TIME_SCALE = Number(process.env.KNIGHTWALK_TIME_SCALE) || 1;

export interface Checked {
  student: string;
  /** The file or folder that was handed in, or the command. */
  file: string;
  /** The file that was run, as the student named it. */
  entry?: string;
  source?: string;
  report: Report;
}

interface Work {
  handIn: HandIn;
  listing: Listing;
  choice?: Choice;
}

interface Installed {
  open: Installation["open"];
  /** Absent where there is no sandbox. */
  readable?: string[];
}

async function install(toolchain: Toolchain, isConfined: boolean, students: number): Promise<Installed> {
  const shared = makeFolder();
  const { open, readable, setUp, speedUp } = toolchain.install(shared);
  const workspace = new Workspace(shared, isConfined ? readable : undefined);
  const failure = await compile(setUp, workspace);
  if (failure) throw new UsageError(`${toolchain.language.name} cannot be run here:\n${failure.error?.trimEnd()}`);
  if (speedUp && students >= MANY_STUDENTS) await compile(speedUp, workspace);
  return { open, readable: isConfined ? [...readable, shared] : undefined };
}

async function judgeRunner(runner: Runner, language: Language, { stated, seed }: Options): Promise<Report> {
  const { program, perform } = runner;
  const task = { source: program.source, language, stated, seed, timeScale: TIME_SCALE, input: "", perform };
  try {
    const report = await judge(task);
    // A page needs only the log of a recording, and a class's events would fill the memory.
    const scenes = report.status === "passed" ? [] : report.scenes.map(({ recording, ...scene }) => scene);
    return { ...report, scenes };
  } finally {
    await runner.close();
  }
}

async function checkEntry(entry: string, listing: Listing, choice: Choice, installed: Installed, options: Options) {
  const folder = makeFolder();
  try {
    const project = copyProject(listing, choice.sources, entry, folder);
    const runner = installed.open(project, new Workspace(folder, installed.readable));
    return {
      entry,
      source: runner.program.source,
      report: await judgeRunner(runner, choice.toolchain.language, options),
    };
  } catch (error) {
    // One bad submission must not stop the others.
    return { entry, report: refusal(options.stated, "Could not run", (error as Error).message) };
  } finally {
    removeFolder(folder);
  }
}

function noProgram({ files, problems }: Listing, { stated }: Options): Report {
  const names = [...files.keys()];
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  const handedIn = `What was handed in is ${names.slice(0, MOST_NAMED).join(", ")}${more}.`;
  const said = problems[0] ?? (names.length ? handedIn : "Nothing was handed in.");
  return refusal(stated, "No program", `${said} There is no Java, C, C++, Python or JavaScript file to run.`);
}

async function checkOne(work: Work, installed: Map<Toolchain, Installed>, options: Options): Promise<Checked> {
  const { handIn, listing, choice } = work;
  const { student, items } = handIn;
  if (!choice) return { student, file: items[0]?.shown as string, report: noProgram(listing, options) };
  const tried: Checked[] = [];
  // A later entry counts only if its answers bear out a call or a layout.
  for (const entry of choice.entries) {
    const checked = await checkEntry(entry, listing, choice, installed.get(choice.toolchain) as Installed, options);
    const one = { student, file: listing.files.get(entry)?.shown as string, ...checked };
    if (one.report.hasVerdict && (one.report.how || !tried.length)) return one;
    tried.push(one);
  }
  return tried[0] as Checked;
}

/** Throws a `UsageError`, before any program is run, if one of them needs a tool that does not work here. */
export async function checkClass(
  handIns: HandIn[],
  options: Options,
  isConfined: boolean,
  onProgress: (done: number, total: number) => void,
): Promise<Checked[]> {
  const [all, installed]: [Work[], Map<Toolchain, Installed>] = [[], new Map()];
  for (const handIn of handIns) {
    const listing = await listFiles(handIn);
    const choice = chooseProgram(listing, options.stated);
    if (choice && !installed.has(choice.toolchain))
      installed.set(choice.toolchain, await install(choice.toolchain, isConfined, handIns.length));
    all.push({ handIn, listing, choice });
  }
  const checked: Checked[] = [];
  const waiting = all.entries();
  let done = 0;
  const takeTurns = async (): Promise<void> => {
    for (const [index, work] of waiting) {
      checked[index] = await checkOne(work, installed, options);
      onProgress(++done, all.length);
    }
  };
  onProgress(0, all.length);
  await Promise.all(Array.from({ length: availableParallelism() }, takeTurns));
  return checked;
}

export async function checkCommand(command: string, options: Options): Promise<Checked> {
  const report = await judgeRunner(commandRunner(command, makeFolder()), cpp.language, options);
  return { student: command, file: command, report };
}
