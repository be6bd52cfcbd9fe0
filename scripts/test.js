// Builds, installs a browser if need be, and runs one suite: the usual one, `thorough`, `hosts` or `slow`.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./shell.js";
import { ensureChromium, ensureRust } from "./toolchain.js";

const inView = { stdio: ["ignore", "inherit", "inherit"] };

function runNodeTests(...folders) {
  const files = folders.flatMap((folder) =>
    (existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [])
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join(folder, name)),
  );
  // One file at a time: each has a browser of its own, and animations need the processor.
  run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], inView);
}

const suite = process.argv[2];
ensureRust();
await import("./build.js");
process.env.CHROMIUM = await ensureChromium();

if (suite === "thorough" || suite === "hosts") {
  runNodeTests(`tests/${suite}`);
} else if (suite === "slow") {
  run("cargo", ["test", "--locked", "--release", "--tests", "--", "--ignored"], inView);
  runNodeTests("tests/slow");
} else {
  say("testing the crate");
  run("cargo", ["test", "--locked", "--features", "wasm"], inView);
  say("testing the package in Node and Chromium");
  runNodeTests("tests/node", "tests/browser", "tests/lab", "tests/cli");
}
