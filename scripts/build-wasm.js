// Compiles the crate, and leaves its glue, its types and its compressed bytes in build/.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { output, root, run, runTool, say } from "./shell.js";
import { ensureRust, WASM_TARGET } from "./toolchain.js";

const folder = join(root, "build");
const isQuick = Boolean(process.env.KNIGHTWALK_QUICK);
const profile = isQuick ? "wasm-quick" : "wasm";

function compile() {
  say("compiling the engine to WebAssembly");
  const crate = ["--lib", "--crate-type", "cdylib", "--features", "wasm", "--profile", profile];
  // Panic messages would otherwise carry the builder's home folder into the script.
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${homedir()}=~` };
  run("cargo", ["rustc", "--quiet", "--locked", ...crate, "--target", WASM_TARGET], { env });
  const { target_directory } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  return join(target_directory, WASM_TARGET, profile, "knightwalk.wasm");
}

export function buildWasm() {
  ensureRust();
  const compiled = compile();
  const stampFile = join(folder, "stamp");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  say("generating the bindings (the first run also builds the generator)");
  run("cargo", ["run", "--quiet", "--locked", "--package", "knightwalk-bindgen", "--", compiled, folder]);
  const wasm = join(folder, "knightwalk_bg.wasm");
  if (!isQuick) runTool("binaryen/bin/wasm-opt", [wasm, "-O", "--strip-debug", "--strip-producers", "--output", wasm]);
  // Compressed first, the base64 text costs almost nothing once the script is gzipped in its turn.
  const packed = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(join(folder, "bytes.js"), `export default "${packed}";\nexport const hasChecker = true;\n`);
  writeFileSync(
    join(folder, "bytes.d.ts"),
    "declare const gzippedWasm: string;\nexport default gzippedWasm;\nexport const hasChecker: boolean;\n",
  );
  writeFileSync(stampFile, stamp);
}
