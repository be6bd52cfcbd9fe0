// Starts Pyodide from bytes, and hands each job to runner.py.
import { type Files, LIMITS, type Reply } from "../../judge/protocol.ts";
import { serve } from "../../lab/sandbox/serve.ts";
import { PYTHON_LIMITS, PYTHON_MODULES } from "./modules.ts";

const SIGINT = 2;
const PAGE_BYTES = 65_536;
/** Python looks for a signal every few instructions; the clock is read only at every so many looks. */
const LOOKS = 32;
/** After an interruption, the time in which the program may unwind before the next. */
const UNWIND_MS = 200;

// The C version of `lru_cache` recurses on the browser's small stack, and overflows it at a depth of about 400.
// The one that is written in Python does not.
const PREPARE = `
import functools, importlib, sys
sys.modules["_functools"] = None
importlib.reload(functools)
import collections, dataclasses, heapq, math, queue, typing, lab_runner
`;

/** What is used of Pyodide, whose own declarations need those of Node. */
interface Pyodide {
  FS: { writeFile(path: string, text: string): void };
  setInterruptBuffer(signals: { 0: number }): void;
  runPython(code: string): void;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  pyimport(name: string): { perform(job: string, host: object, limits: string): void };
}

/** Past the limit, an allocation fails and Python raises MemoryError. */
function limitHeap(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > LIMITS.heapBytes) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

async function load(files: Files): Promise<Pyodide> {
  const module = (name: string) =>
    import(URL.createObjectURL(new Blob([files[name] as ArrayBuffer], { type: "text/javascript" })));
  const { fetch, importScripts } = globalThis as { fetch: unknown; importScripts?: unknown };
  Object.assign(globalThis, {
    fetch: async (address: URL | string) =>
      new Response(files[`${address}`.replace(/.*\//, "")], { headers: { "content-type": "application/wasm" } }),
    // Pyodide refuses a classic worker, which it tells by this; a frame of opaque origin can start no other kind.
    importScripts: undefined,
  });
  const [loader, core] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);
  // These options are outside Pyodide's contract, which is why package.json pins its version.
  const snapshot = files.snapshot ? { _loadSnapshot: files.snapshot } : { _makeSnapshot: true };
  const options = { indexURL: "file:///", createPyodideModule: core.default, env: { PYTHONHASHSEED: "0" } };
  const python = await loader.loadPyodide({ ...options, ...snapshot });
  Object.assign(globalThis, { fetch, importScripts });
  return python;
}

/** Imports the runner, and returns the memory as it is before any program has run. */
function prepare(python: Pyodide): Files {
  for (const [name, text] of Object.entries(PYTHON_MODULES)) python.FS.writeFile(name, text);
  python.runPython(PREPARE);
  return { snapshot: python.makeMemorySnapshot().buffer };
}

/** The interpreter itself has fallen, as when recursion through C code overflows the browser's stack. */
function crash(error: unknown): Reply {
  const text = `${error}`;
  const reply = { output: "", isSpent: true };
  if (/call stack|recursion/i.test(text)) return { ...reply, end: "recursion" };
  if (/memory/i.test(text)) return { ...reply, end: "memory" };
  return { ...reply, end: /KeyboardInterrupt|OutOfTime/.test(text) ? "timeout" : "error", error: text.slice(0, 300) };
}

serve(async (given) => {
  limitHeap();
  const python = await load(given);
  const files = given.snapshot ? undefined : prepare(python);
  let [deadline, looks] = [Infinity, 0];
  // Pyodide reads signals from element 0 of a shared array. There is none to be had here, but a getter does as well.
  const signals = {
    get 0(): number {
      if (++looks % LOOKS || performance.now() < deadline) return 0;
      deadline = performance.now() + UNWIND_MS;
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  python.setInterruptBuffer(signals);
  const runner = python.pyimport("lab_runner");
  return {
    files,
    perform(job, reply) {
      const host = {
        clock: () => performance.now(),
        send: (text: string) => reply(JSON.parse(text)),
        set_alarm(ms?: number) {
          deadline = performance.now() + (ms ?? Infinity);
        },
      };
      try {
        runner.perform(JSON.stringify(job), host, PYTHON_LIMITS);
      } catch (error) {
        reply(crash(error));
      }
    },
  };
});
