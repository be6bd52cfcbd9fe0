// Builds once, installs a browser if need be, and runs the suites that are named, or else the usual one.
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { fail, root, run, say } from "./shell.js";
import { ensureChromium, ensureRust } from "./toolchain.js";

const inView = { stdio: ["ignore", "inherit", "inherit"] };

const runCargoTests = (...args) => run("cargo", ["test", "--locked", ...args], inView);

/** A test file belongs to the suite that a folder above it is named after, or else to the usual one. */
const suiteOf = (file) => file.split(sep).find((folder) => Object.hasOwn(SUITES, folder)) ?? "usual";

function runNodeTests(suite) {
  const files = readdirSync(join(root, "tests"), { recursive: true })
    .filter((file) => file.endsWith(".test.js") && !file.includes("node_modules") && suiteOf(file) === suite)
    .map((file) => join("tests", file));
  // One file at a time: each has a browser of its own, and animations need the processor.
  run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], inView);
}

const SUITES = {
  usual() {
    say("testing the crate");
    runCargoTests("--features", "wasm");
    say("testing the package in Node and Chromium");
    runNodeTests("usual");
  },
  thorough() {
    say("testing the crate without its checker");
    runCargoTests("--no-default-features", "--features", "wasm", "--test", "board");
    runNodeTests("thorough");
  },
  hosts: () => runNodeTests("hosts"),
  slow() {
    runCargoTests("--release", "--tests", "--", "--ignored");
    runNodeTests("slow");
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : ["usual"];
for (const name of names.filter((name) => !Object.hasOwn(SUITES, name)))
  fail(`There is no suite called ${name}. Name any of: ${Object.keys(SUITES).join(", ")}.`);

ensureRust();
await import("./build.js");
process.env.CHROMIUM = await ensureChromium();
for (const name of names) SUITES[name]();
