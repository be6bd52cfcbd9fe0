// Builds once, installs what the tests need, and runs the suites that are named, or else the usual one.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import { fail, root, run, say } from "./shell.js";
import { ensureChromium, ensureRust, installCompilers } from "./toolchain.js";

const SUITES = ["usual", "thorough", "sweeps", "hosts", "slow"];

const inView = { stdio: ["ignore", "inherit", "inherit"] };

function runCargoTests(...args) {
  say("testing the crates");
  run("cargo", ["test", "--locked", ...args], inView);
}

/** A test file belongs to the suite that a folder above it is named after, or else to the usual one. */
const suiteOf = (file) => file.split(sep).find((folder) => SUITES.includes(folder)) ?? "usual";

function runNodeTests(suites) {
  const files = readdirSync(join(root, "tests"), { recursive: true })
    .filter((file) => file.endsWith(".test.js") && !file.includes("node_modules") && suites.includes(suiteOf(file)))
    .map((file) => join("tests", file));
  // A browser test spends part of its time waiting for frames, so one more file than cores keeps them all busy.
  const concurrency = `--test-concurrency=${availableParallelism() + 1}`;
  say("testing the package in Node and browsers");
  run(process.execPath, ["--test", concurrency, "--test-reporter=spec", ...files], inView);
}

const suites = process.argv.length > 2 ? process.argv.slice(2) : ["usual"];
for (const name of suites.filter((name) => !SUITES.includes(name)))
  fail(`There is no suite called ${name}. Name any of: ${SUITES.join(", ")}.`);

ensureRust();
await import("./build.js");
// Test files run side by side, so all is installed before any starts.
process.env.CHROMIUM = await ensureChromium();
installCompilers();
if (suites.includes("hosts")) await import("../tests/hosts/install.js");

if (suites.includes("usual")) runCargoTests();
if (suites.includes("slow")) runCargoTests("--release", "--tests", "--", "--ignored");
runNodeTests(suites);
