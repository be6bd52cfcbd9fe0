// Starts Pyodide from bytes, and hands each job to runner.py.
import { type Files, LIMITS } from "../sandbox/protocol.ts";
import { type Outcome, print, printed, serve } from "../sandbox/serve.ts";
import instrument from "./instrument.py" with { type: "text" };
import recorder from "./recorder.py" with { type: "text" };
import runner from "./runner.py" with { type: "text" };

const SIGINT = 2;
const PAGE_BYTES = 65_536;
/** Python looks for a signal every few instructions; the clock is read only at every so many looks. */
const LOOKS = 32;
/** After an interruption, the time in which the program may unwind before the next. */
const UNWIND_MS = 200;

/** What is used of Pyodide, whose own declarations need those of Node. */
interface Pyodide {
  FS: { writeFile(path: string, text: string): void };
  setInterruptBuffer(signals: { 0: number }): void;
  registerJsModule(name: string, members: object): void;
  pyimport(name: string): { perform(job: string): string };
}

let heapBytes = 0;

/** Past the limit, an allocation fails and Python raises MemoryError. */
function limitHeap(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > LIMITS.pythonBytes) throw new RangeError("out of memory");
    heapBytes = wanted;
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
  const options = { indexURL: "file:///", createPyodideModule: core.default, env: { PYTHONHASHSEED: "0" } };
  const python = await loader.loadPyodide(options);
  Object.assign(globalThis, { fetch, importScripts });
  return python;
}

serve(async (files) => {
  limitHeap();
  const python = await load(files);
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
  python.registerJsModule("lab_host", {
    write: print,
    written: () => printed.text.length,
    set_alarm(ms?: number) {
      deadline = performance.now() + (ms ?? Infinity);
    },
  });
  for (const [name, text] of Object.entries({ instrument, recorder, runner }))
    python.FS.writeFile(`lab_${name}.py`, text);
  const { perform } = python.pyimport("lab_runner");

  return (job): Outcome => {
    try {
      const outcome: Outcome = JSON.parse(perform(JSON.stringify(job)));
      // A heap never shrinks, so a large one is given back by ending the worker.
      return { ...outcome, spent: outcome.spent || heapBytes > LIMITS.pythonBytes / 2 };
    } catch (error) {
      // The interpreter itself has fallen, as when recursion through C code overflows the browser's stack.
      const text = `${error}`;
      if (/call stack|recursion/i.test(text)) return { end: "recursion", spent: true };
      if (/memory/i.test(text)) return { end: "memory", spent: true };
      return { end: /KeyboardInterrupt/.test(text) ? "timeout" : "error", error: text.slice(0, 300), spent: true };
    }
  };
});
