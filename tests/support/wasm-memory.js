/** Run before the engine starts, this leaves its memory in the global `wasmMemory`. */
export function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    // Node's own HTTP parser comes through here too, but from a compiled module, which gives no `instance`.
    if (result.instance) {
      globalThis.wasmMemory = Object.values(result.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    }
    return result;
  };
}
