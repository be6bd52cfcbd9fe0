// Installs what a fresh clone lacks, and says so.
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, cacheFolder, fail, isProgram, output, root, run, say, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
// conda-forge builds the wasm target for only some Rust versions.
const CONDA_RUST = "1.96.0";

export function ensurePackages(folder = root) {
  const installed = join(folder, "node_modules", ".package-lock.json");
  const changed = (path) => statSync(path).mtimeMs;
  // npm may write the project's lock a moment after its own copy.
  if (existsSync(installed) && changed(installed) + 5000 >= changed(join(folder, "package-lock.json"))) return;
  say("installing the npm packages");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"], { cwd: folder });
}

function hasWasmTarget() {
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

/** Leaves a cargo on the PATH that can build for wasm. A rust-toolchain.toml would make every cargo call need the network. */
export function ensureRust() {
  if (hasWasmTarget()) return;
  const prefix = join(cacheFolder, `rust-${CONDA_RUST}`);
  if (!existsSync(join(prefix, "lib", "rustlib", WASM_TARGET))) {
    if (which("rustup")) {
      say(`adding Rust's ${WASM_TARGET} target with rustup`);
      if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget()) return;
    }
    if (!which("micromamba")) {
      fail(`Rust with the ${WASM_TARGET} target is needed. Install rustup (https://rustup.rs) and try again.`);
    }
    say(`installing Rust ${CONDA_RUST} with the wasm target into ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  }
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}

/** Installs Debian packages where that needs no password, and returns whether it did. */
export function installWithApt(...packages) {
  if (!which("apt-get") || process.getuid?.() !== 0) return false;
  say(`installing ${packages.join(", ")} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  return attempt("apt-get", ["install", "-y", "-qq", ...packages], { env, stdio: ["ignore", "ignore", 2] });
}

/** The oldest JDK that the tests are written for. */
const JAVA_FLOOR = 11;

/** A Mac with no JDK has a `javac` that only fails, so each probe runs its program. */
const COMPILERS = {
  java: {
    title: `A JDK, version ${JAVA_FLOOR} or later`,
    works: () => Number(output("javac", ["-version"])?.match(/^javac (\d+)/m)?.[1]) >= JAVA_FLOOR,
    debian: "default-jdk-headless",
  },
  c: { title: "A C compiler (cc)", works: () => output("cc", ["--version"]), debian: "gcc" },
  cpp: { title: "A C++ compiler (c++)", works: () => output("c++", ["--version"]), debian: "g++" },
  python: { title: "Python 3 (python3)", works: () => output("python3", ["--version"]), debian: "python3" },
  sandbox: {
    title: "The sandbox (bubblewrap, on Linux)",
    works: () => output("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "echo", "works"]),
    debian: "bubblewrap",
  },
};

/** A test's `skip` option for a tool that could not be had. CI may skip nothing, so there it throws. */
export function skipUnlessInCi(reason) {
  if (process.env.CI) throw new Error(`${reason} CI skips no tests.`);
  return reason;
}

function ensureCompiler({ works, debian }) {
  return works() || (installWithApt(debian) && works());
}

/** Installs each compiler that is missing and can be. */
export function installCompilers() {
  for (const compiler of Object.values(COMPILERS)) ensureCompiler(compiler);
}

/** Installs `java`, `c`, `cpp`, `python` or `sandbox` if it is missing and can be. Returns a test's `skip` option. */
export function skipWithout(language) {
  const compiler = COMPILERS[language];
  return !ensureCompiler(compiler) && skipUnlessInCi(`${compiler.title} is needed, and could not be installed.`);
}

/** The path of a Chromium: $CHROMIUM, one that is installed, or one that this installs. */
export async function ensureChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  // The headless shell opens a page in half the time that the whole browser takes.
  const shell = "chromium-headless-shell";
  if (!which(shell)) installWithApt(shell, "fonts-dejavu-core");
  const { chromium } = await import("playwright-core");
  const find = () =>
    which(shell, "chromium", "chromium-browser", "google-chrome") ??
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()].find(isProgram);
  if (!find()) {
    say("downloading Chromium with Playwright");
    attempt(process.execPath, [join(root, "node_modules/playwright-core/cli.js"), "install", "chromium"]);
  }
  return find() ?? fail("The browser tests need Chromium. Install it, or set CHROMIUM to its path.");
}
