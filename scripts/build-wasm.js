// Compiles the crate once for each set of features that we ship. The glue, types and compressed bytes go in build/.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { output, root, runAsync, say } from "./shell.js";
import { ensureRust, WASM_TARGET } from "./toolchain.js";

const isQuick = Boolean(process.env.KNIGHTWALK_QUICK);

/** Inlining makes an engine much larger. What an inner loop calls is marked #[inline], which this leaves alone. */
const INLINE_LESS = ["--", "-C", "llvm-args=-inline-threshold=120"];
/** The exam plays no searches, so its engine gives up some speed to be smaller. */
const SMALLEST = ["knightwalk", "knightwalk-exam"].map((name) => `--config=profile.wasm.package.${name}.opt-level="s"`);

/** Both crates, for the lab and the command. The source imports this one, and takes its types from it. */
const EXAM = { folder: "build", name: "knightwalk-exam", profile: isQuick ? "wasm-quick" : "wasm", flags: SMALLEST };
/** For knightwalk.js: the board, and the readers of text and logs. */
const CHECK = { folder: "build/check", profile: "wasm-check", flags: ["--features", "wasm,check", ...INLINE_LESS] };
/** For knightwalk-board.js and the site. */
const BOARD = { folder: "build/board", profile: "wasm", flags: ["--features", "wasm", ...INLINE_LESS] };

/** The user's own flags, and one that keeps the builder's home folder out of panic messages. */
function rustFlags() {
  const { CARGO_ENCODED_RUSTFLAGS, RUSTFLAGS = "" } = process.env;
  const given = CARGO_ENCODED_RUSTFLAGS?.split("\x1f") ?? RUSTFLAGS.split(/\s+/);
  return [...given.filter(Boolean), `--remap-path-prefix=${homedir()}=~`].join("\x1f");
}

async function compile({ name = "knightwalk", profile, flags }) {
  const crate = ["--package", name, "--lib", "--crate-type", "cdylib", "--no-default-features"];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustFlags() };
  await runAsync(
    "cargo",
    ["rustc", "--quiet", "--locked", ...crate, "--profile", profile, "--target", WASM_TARGET, ...flags],
    { env },
  );
  const { target_directory } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  return join(target_directory, WASM_TARGET, profile, `${name.replace("-", "_")}.wasm`);
}

/** Zopfli writes ordinary gzip, a few per cent smaller than zlib's and far more slowly. */
async function compress(bytes) {
  if (isQuick) return gzipSync(bytes);
  const { gzipAsync } = await import("@gfx/zopfli");
  return Buffer.from(await gzipAsync(bytes, { numiterations: 3 }));
}

function writeBytes(engine, gzipped) {
  const hasChecker = engine !== BOARD;
  // Compressed first, the base64 text costs almost nothing once the script is gzipped in its turn.
  const source = `export default "${gzipped.toString("base64")}";\nexport const hasChecker = ${hasChecker};\n`;
  const types = "declare const gzippedWasm: string;\nexport default gzippedWasm;\nexport const hasChecker: boolean;\n";
  writeFileSync(join(root, engine.folder, "bytes.js"), source);
  writeFileSync(join(root, engine.folder, "bytes.d.ts"), types);
}

/** A quick build compiles once, and that engine stands in for the others. The board's never offers its checker. */
function standInFor(engine, gzipped) {
  mkdirSync(join(root, engine.folder), { recursive: true });
  for (const name of ["knightwalk.js", "knightwalk.d.ts", "knightwalk_bg.wasm", "stamp"])
    copyFileSync(join(root, EXAM.folder, name), join(root, engine.folder, name));
  writeBytes(engine, gzipped);
}

async function buildEngine(engine) {
  const folder = join(root, engine.folder);
  const compiled = await compile(engine);
  const stampFile = join(folder, "stamp");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  say(`generating the bindings in ${engine.folder}/`);
  await runAsync("cargo", ["run", "--quiet", "--locked", "--package", "knightwalk-bindgen", "--", compiled, folder]);
  const wasm = join(folder, "knightwalk_bg.wasm");
  // -O3 is no faster, and -Oz is hardly smaller.
  const optimizer = [join(root, "node_modules/binaryen/bin/wasm-opt"), "-O", "--strip-debug", "--strip-producers"];
  if (!isQuick) await runAsync(process.execPath, [...optimizer, wasm, "--output", wasm]);
  const gzipped = await compress(readFileSync(wasm));
  writeBytes(engine, gzipped);
  writeFileSync(stampFile, stamp);
  if (isQuick) for (const other of [CHECK, BOARD]) standInFor(other, gzipped);
}

export async function buildWasm() {
  ensureRust();
  say("compiling the engine to WebAssembly");
  await Promise.all((isQuick ? [EXAM] : [EXAM, CHECK, BOARD]).map(buildEngine));
}
