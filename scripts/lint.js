// Formatting, clippy and the linter on all code, and the type checker on the source.
import { buildWasm } from "./build-wasm.js";
import { attempt, output, run, runAsync, runTool, say } from "./shell.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./toolchain.js";

ensurePackages();
ensureRust();
if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
  say("adding clippy and rustfmt with rustup");
  attempt("rustup", ["component", "add", "clippy", "rustfmt"]);
}

async function lintRust() {
  const clippy = (args, flags = []) =>
    runAsync("cargo", ["clippy", "--quiet", "--locked", ...args, "--", "-Dwarnings", ...flags]);
  // cargo-fuzz sets this cfg, and the crate then offers what the fuzzers call.
  await clippy(
    ["--workspace", "--exclude", "knightwalk-bindgen", "--all-targets", "--no-default-features"],
    ["--cfg", "fuzzing"],
  );
  // Without tests and fuzzers, it can tell what is unused.
  await clippy(["--lib", "--target", WASM_TARGET]);
  // The board's half must stand without the checker.
  await clippy(["--package", "knightwalk", "--no-default-features", "--features", "wasm", "--target", WASM_TARGET]);
}

run("cargo", ["fmt", "--all", "--check"]);
runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings", "."]);
// The source imports the generated bindings, so their types must exist first.
await Promise.all([buildWasm(), lintRust()]);
for (const project of [".", "checker"]) runTool("typescript/bin/tsc", ["--project", project]);
say("lint passed");
