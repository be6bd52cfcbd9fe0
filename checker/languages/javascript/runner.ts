// Performs the jobs of judge/protocol.ts for one program, in a worker or in a process of its own.
import type { Batch, Callee, Run } from "../../judge/exam.ts";
import { Output } from "../../judge/output.ts";
import { endsBatch, type Job, type Reply } from "../../judge/protocol.ts";
import { Guard, now } from "./guard.ts";
import { Input } from "./input.ts";
import { GUARD, instrument, RECORDER } from "./instrument.ts";
import { type FindModule, MissingModule, Modules } from "./modules.ts";
import { DEFAULT_EXPORT, definitions, parseProgram, withoutTags } from "./outline.ts";
import { Recorder } from "./recorder.ts";
import { type Globals, plain, surroundings } from "./surroundings.ts";
import { Timers } from "./timers.ts";

type Callable = (...args: unknown[]) => unknown;
type Ending = Pick<Reply, "end" | "error" | "line">;

/** What a process has that a worker lacks. */
export interface Platform {
  /** The milliseconds by which limits are measured. */
  clock(): number;
  findModule?: FindModule;
}

const guard = new Guard();
const GLOBALS = new Set(Object.keys(globalThis));
let rejection: { reason: unknown } | undefined;

/** For a promise that the program has left to fail unheard, such as that of an `async function main`. */
export function noteRejection(reason: unknown): void {
  rejection ??= { reason };
}

function ending(thrown: unknown): Ending {
  const { stack, loc } = Object(thrown) as { stack?: string; loc?: { line: number } };
  const line = loc?.line ?? Number(`${stack}`.match(/program\.js:(\d+)/)?.[1] ?? guard.line);
  if (thrown instanceof MissingModule)
    return { end: "cannot-run", error: `It needs the module \`${thrown.message}\`, which is not here`, line };
  const text = thrown instanceof Error ? `${thrown}` : `The program threw ${JSON.stringify(plain(thrown))}`;
  // The parser ends its messages with a position, which is given apart.
  const error = text.replace(/ \(\d+:\d+\)$/, "").slice(0, 300);
  // Engines give these two no type of their own.
  if (/^(Range|Internal)Error.*(call stack|recursion)/.test(error)) return { end: "recursion", line: guard.line };
  const isMemory = /out of memory|allocation|string length|maximum size/i.test(error);
  return { end: isMemory ? "memory" : "error", error, line };
}

/** One loading of the program. */
class Instance {
  output = new Output();
  errors = new Output();
  readonly timers = new Timers();
  readonly input: Input;
  readonly recorder?: Recorder;
  readonly globals: Globals;
  /** The function or class under test, once the top level has run. */
  owner?: unknown;

  constructor(run: Run, cap: number, isMain: boolean, findModule?: FindModule) {
    const printer = (stream: "output" | "errors") => (text: string) => {
      if (!guard.stopped) this[stream].write(text);
    };
    const { timers } = this;
    const input = new Input(run.input, timers, printer("output"));
    this.input = input;
    this.recorder = cap ? new Recorder(cap, guard) : undefined;
    this.globals = surroundings({
      print: printer("output"),
      printError: printer("errors"),
      input,
      timers,
      guard,
      isMain,
      require: (name) => modules.load(name),
    });
    const modules = new Modules(this.globals, guard, findModule);
    // An assignment to an undeclared name makes a global, which must not outlive its program.
    for (const name of Object.keys(globalThis)) if (!GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
  }

  setRecording(isOn: boolean): void {
    if (this.recorder) this.recorder.isOn = isOn;
  }

  /** Runs `work`, and then whatever it has put off until later. */
  async settle(work: unknown, waitsForPromises: boolean): Promise<unknown> {
    let [value, isPending]: [unknown, boolean] = [undefined, true];
    const done = Promise.resolve(work)
      .then((result) => {
        value = result;
      }, noteRejection)
      .finally(() => {
        isPending = false;
      });
    const drain = (): Promise<void> => this.timers.drain(() => guard.tick(guard.line));
    await (waitsForPromises || !this.timers.isIdle ? drain() : done);
    // Unless it waits for more input, which will never come, it waits for the platform.
    while (isPending && !this.input.hasRead) {
      guard.tick(guard.line);
      await drain();
    }
    if (rejection) throw rejection.reason;
    return value;
  }
}

function compile(source: string, { callee }: Batch, isRecorded: boolean, globals: string[]): Callable {
  const body = instrument(withoutTags(source), isRecorded, callee?.name);
  const name = callee?.class ?? callee?.name;
  const exported =
    name === DEFAULT_EXPORT
      ? "module.exports.default??module.exports"
      : `typeof ${name}=="undefined"?module.exports.${name}:${name}`;
  const text = `((${GUARD},${RECORDER},${globals})=>async function(){${body}\n;return ${name && `[${exported}]`}})\n//# sourceURL=program.js`;
  // biome-ignore lint/security/noGlobalEval: running the student's program is this module's job
  return globalThis.eval(text);
}

function call(owner: unknown, callee: Callee, { constructorArgs, args }: Run): unknown {
  if (!callee.class) return (owner as Callable)(...args);
  const make = (given: unknown[]): unknown =>
    (owner as Callable).prototype ? Reflect.construct(owner as Callable, given) : (owner as Callable)(...given);
  const object = (constructorArgs ? make(constructorArgs) : owner) as Record<string, Callable>;
  return (object[callee.name] as Callable)(...args);
}

function outline(source: string): Reply {
  try {
    return { end: "returned", value: definitions(parseProgram(withoutTags(source))), output: "" };
  } catch (error) {
    return { ...ending(error), output: "" };
  }
}

export async function perform(
  { source, batch, cap }: Job,
  send: (reply: Reply, ms: number) => void,
  { clock, findModule }: Platform = { clock: now },
): Promise<void> {
  if (!batch) return send(outline(source), 0);
  const { callee } = batch;
  const deadline = clock() + batch.budgetMs;
  let compiled: Callable | undefined;

  const act = async (program: Instance, run: Run): Promise<unknown> => {
    if (!program.owner) {
      const { globals, recorder } = program;
      compiled ??= compile(source, batch, cap > 0, Object.keys(globals));
      program.setRecording(!callee);
      const main = compiled(guard, recorder, ...Object.values(globals)) as Callable;
      const loaded = await program.settle(main(), !callee);
      if (!callee) return undefined;
      [program.owner] = loaded as unknown[];
      program.output = new Output();
    }
    program.setRecording(true);
    const result = call(program.owner, callee as Callee, run);
    return plain(await program.settle(result, result instanceof Promise));
  };

  let program: Instance | undefined;
  for (const run of batch.runs) {
    if (batch.reloads || !program?.owner) program = new Instance(run, cap, !callee, findModule);
    else Object.assign(program, { output: new Output(), errors: new Output() });
    const began = clock();
    guard.begin(batch.limitMs, clock);
    rejection = undefined;
    const outcome = await act(program, run).then(
      (value): Ending & { value: unknown } => ({ end: "returned", value }),
      ending,
    );
    const { output, errors, input, recorder } = program;
    const ms = clock() - began;
    // The guard cannot interrupt one long call of the engine's own.
    const final: Ending = guard.stopped ?? (ms > batch.limitMs ? { end: "timeout" } : outcome);
    const reply: Reply = {
      ...final,
      end: input.hasRunOut && final.end !== "timeout" && final.end !== "memory" ? "out-of-input" : final.end,
      output: output.text,
      errorOutput: errors.text,
      isCut: output.isCut || errors.isCut,
      hasRead: input.hasRead,
      trace: recorder?.trace,
      isSpent: final.end === "memory",
    };
    send(reply, ms);
    if (endsBatch(reply) || clock() > deadline) return;
  }
}
