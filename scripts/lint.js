// Formatting, clippy and the linter on all code, and the type checker on the source.
import { buildWasm } from "./build-wasm.js";
import { attempt, output, run, runTool, say } from "./shell.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./toolchain.js";

ensurePackages();
ensureRust();
if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
  say("adding clippy and rustfmt with rustup");
  attempt("rustup", ["component", "add", "clippy", "rustfmt"]);
}

const strict = ["--", "-D", "warnings"];
const fuzzers = ["--manifest-path", "fuzz/Cargo.toml"];
for (const manifest of [[], fuzzers]) run("cargo", ["fmt", ...manifest, "--all", "--check"]);
run("cargo", ["clippy", "--quiet", "--workspace", "--all-targets", ...strict]);
// cargo-fuzz sets this cfg, and the crate then offers what the fuzzers call.
const fuzzing = { ...process.env, RUSTFLAGS: `${process.env.RUSTFLAGS ?? ""} --cfg fuzzing` };
run("cargo", ["clippy", "--quiet", ...fuzzers, "--all-targets", ...strict], { env: fuzzing });
run("cargo", ["clippy", "--quiet", "--package", "knightwalk-exam", "--target", WASM_TARGET, ...strict]);
// The board's half must stand without the checker.
run("cargo", ["clippy", "--quiet", "--no-default-features", "--features", "wasm", "--target", WASM_TARGET, ...strict]);
runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings", "."]);
// The source imports the generated bindings, so their types must exist first.
await buildWasm();
for (const project of [".", "checker"]) runTool("typescript/bin/tsc", ["--project", project]);
say("lint passed");
