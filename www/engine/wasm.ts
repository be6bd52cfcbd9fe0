import gzippedWasm from "../../build/bytes.js";
import instantiate, * as bindings from "../../build/knightwalk.js";

let loading: Promise<void> | undefined;
let loaded = false;

async function load(): Promise<void> {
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
}

/** Starts the engine, once however often it is called. Everything after it is synchronous. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}

/** @internal */
export function wasm(): typeof bindings {
  if (!loaded) throw new Error("Knightwalk is not ready: await init() first.");
  return bindings;
}
