// The ways of printing and reading that programs written for a web page or for Node expect to find.
import type { Guard } from "./guard.ts";
import type { Input } from "./input.ts";
import type { Timers } from "./timers.ts";

/** Enough for a path through every square of the largest board. */
const MOST_PARTS = 200_000;
/** A program compares `import.meta.url` with `process.argv` to tell whether it is the main one. */
export const MAIN_PATH = "/program.js";

/** A value as JSON can hold it. */
export function plain(value: unknown, budget = { parts: MOST_PARTS }, depth = 0): unknown {
  if (value === undefined || value === null || typeof value === "boolean" || typeof value === "string") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (typeof value !== "object" || value instanceof Error) return String(value).slice(0, 200);
  if (depth > 4 || budget.parts <= 0) return "…";
  const inner = (part: unknown): unknown => plain(part, budget, depth + 1);
  if (!(Symbol.iterator in value))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, budget.parts-- > 0 && inner(part)]));
  const parts: unknown[] = [];
  for (const part of value as Iterable<unknown>) {
    if (budget.parts-- <= 0) break;
    parts.push(inner(part));
  }
  return parts;
}

const show = (value: unknown): string =>
  typeof value === "object" ? JSON.stringify(plain(value)).replaceAll(",", ", ") : String(value);

const rowsOf = (table: unknown): string =>
  Array.isArray(table) ? table.map((row) => (Array.isArray(row) ? row.join(" ") : show(row))).join("\n") : show(table);

/** `console.log`'s line, with the placeholders that its first value may have. */
function lineOf([first, ...others]: unknown[]): string {
  const fill = (placeholder: string): string => (others.length ? show(others.shift()) : placeholder);
  const opening = typeof first === "string" ? first.replace(/%[sdifoO]/g, fill) : show(first ?? "");
  return `${[opening, ...others.map(show)].join(" ")}\n`;
}

export interface Globals extends Record<string, unknown> {
  /** `load` is for the modules that are not made here. */
  require(name: string, load?: Host["require"]): unknown;
}

export interface Host {
  print(text: string): void;
  printError(text: string): void;
  input: Input;
  timers: Timers;
  guard: Guard;
  isMain: boolean;
  /** Loads any module that is not made here. */
  require(name: string): unknown;
}

/** `process.hrtime`: seconds and nanoseconds, since an earlier reading if one is given. */
function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
  const elapsed = Number(hrtime.bigint()) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
hrtime.bigint = (): bigint => BigInt(Math.round(performance.now() * 1e6));

/** The globals to give a program. */
export function surroundings(host: Host): Globals {
  const { print, printError, input, timers, guard } = host;
  const log = (...values: unknown[]): void => print(lineOf(values));
  const error = (...values: unknown[]): void => printError(lineOf(values));
  const writeHtml = (...parts: unknown[]): void =>
    print(
      parts
        .join("")
        .replace(/<\/?br\s*\/?>/gi, "\n")
        .replaceAll("&nbsp;", " "),
    );
  // The first null tells a loop that the input has ended. One that asks again would ask for ever.
  const nextLine = (): string | null => {
    if (input.hasRunOut) guard.stop("out-of-input", guard.line);
    const line = input.line();
    input.hasRunOut = line === null;
    return line;
  };
  const process = {
    stdin: input.stream(),
    stdout: { write: (text: unknown) => print(`${text}`) },
    stderr: { write: (text: unknown) => printError(`${text}`) },
    exit: () => guard.stop("returned"),
    nextTick: queueMicrotask.bind(globalThis),
    hrtime,
    on() {},
    platform: "linux",
    argv: ["node", host.isMain ? MAIN_PATH : ""],
    env: {},
  };
  const readline = { createInterface: () => input.lineReader() };
  const modules: Record<string, object> = {
    fs: { readFileSync: () => input.all() },
    process,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
  };
  const require = (name: string, load = host.require): unknown => modules[name.replace(/^node:/, "")] ?? load(name);
  const module = { exports: {} };
  const quiet = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));
  return {
    console: {
      ...quiet,
      log,
      info: log,
      debug: log,
      dir: log,
      warn: error,
      error,
      table: (rows: unknown) => log(rowsOf(rows)),
    },
    document: { write: writeHtml, writeln: (...parts: unknown[]) => writeHtml(...parts, "\n") },
    process,
    alert: log,
    print: log,
    prompt: nextLine,
    readline: nextLine,
    setTimeout: timers.setTimeout,
    setImmediate: (callback: () => void) => timers.setTimeout(callback),
    setInterval: timers.setInterval,
    clearTimeout: timers.clear,
    clearInterval: timers.clear,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: host.isMain ? module : undefined }),
  };
}
