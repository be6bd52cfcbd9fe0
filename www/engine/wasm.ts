// This script's engine. The bundler swaps these two imports for those of a smaller one (see scripts/build-wasm.js).
import gzippedWasm, { hasChecker } from "../../build/bytes.js";
import instantiate, * as bindings from "../../build/knightwalk.js";
import { checkerProvided, checkerStatus, loadChecker, provideChecker } from "./checker.ts";

let loading: Promise<typeof bindings> | undefined;
let loaded = false;

async function load(): Promise<typeof bindings> {
  const text = atob(gzippedWasm);
  // `Uint8Array.from` would take many times as long, and the first board waits for this.
  const gzipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) gzipped[index] = text.charCodeAt(index);
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  try {
    await instantiate({ module_or_path: bytes });
  } catch (cause) {
    throw new Error(
      "Knightwalk could not start WebAssembly. If this page has a Content-Security-Policy, its script-src must include 'wasm-unsafe-eval'.",
      { cause },
    );
  }
  loaded = true;
  return bindings;
}

function start(): Promise<typeof bindings> {
  loading ??= load();
  return loading;
}

if (hasChecker) provideChecker(start);
// If this fails, `init()` says why.
else checkerProvided().then(() => loadChecker().catch(() => {}));

/** Starts the engine, once however often it is called. Everything after it is synchronous. */
export async function init(): Promise<void> {
  await start();
  if (checkerStatus() === "provided") await loadChecker();
}

/** @internal The board's bindings. What is behind the crate's `check` feature is reached through `checker()`. */
export function wasm(): typeof bindings {
  if (!loaded) throw new Error("Knightwalk is not ready: await init() first.");
  return bindings;
}
