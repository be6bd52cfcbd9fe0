// Builds once, installs a browser if need be, and runs the suites that are named, or else the usual one.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, say } from "./shell.js";
import { ensureChromium, ensureRust } from "./toolchain.js";

const inView = { stdio: ["ignore", "inherit", "inherit"] };

const runCargoTests = (...args) => run("cargo", ["test", "--locked", ...args], inView);

function runNodeTests(...folders) {
  const files = folders.flatMap((folder) =>
    (existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [])
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join(folder, name)),
  );
  // One file at a time: each has a browser of its own, and animations need the processor.
  run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], inView);
}

const SUITES = {
  usual() {
    say("testing the crate");
    runCargoTests("--features", "wasm");
    say("testing the package in Node and Chromium");
    runNodeTests("tests/node", "tests/browser", "tests/lab", "tests/cli");
  },
  thorough() {
    say("testing the crate without its checker");
    runCargoTests("--no-default-features", "--features", "wasm", "--test", "board");
    runNodeTests("tests/thorough");
  },
  hosts: () => runNodeTests("tests/hosts"),
  slow() {
    runCargoTests("--release", "--tests", "--", "--ignored");
    runNodeTests("tests/slow");
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : ["usual"];
for (const name of names.filter((name) => !Object.hasOwn(SUITES, name)))
  fail(`There is no suite called ${name}. Name any of: ${Object.keys(SUITES).join(", ")}.`);

ensureRust();
await import("./build.js");
process.env.CHROMIUM = await ensureChromium();
for (const name of names) SUITES[name]();
