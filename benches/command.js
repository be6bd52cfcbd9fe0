// The time that `knightwalk check` takes on right programs, compiling included. It runs in Node.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { CPP, JAVA, JAVA_READER, javaWith } from "../tests/cli/programs.js";

const RUNS = 5;
const CLASS_SIZE = 200;

/** It throws unless every program passes. */
function secondsToCheck(path) {
  const began = performance.now();
  execFileSync(process.execPath, [join(root, "dist/cli/main.js"), "check", "--seed", "1", path], { stdio: "pipe" });
  return (performance.now() - began) / 1000;
}

/** Returns the lines to print. */
export function measureCommand() {
  const base = mkdtempSync(join(tmpdir(), "knightwalk-bench-"));
  const write = (folder, name, source) => {
    mkdirSync(join(base, folder), { recursive: true });
    writeFileSync(join(base, folder, name), source);
    return join(base, folder, name);
  };
  try {
    const reader = javaWith(JAVA_READER);
    const programs = {
      "Java, by a method": write("method", "Knight.java", JAVA),
      "Java, by its input": write("input", "Knight.java", reader),
      "C++, by its input": write("input", "knight.cpp", CPP),
    };
    const lines = Object.entries(programs).map(([name, path]) => {
      const times = Array.from({ length: RUNS }, () => secondsToCheck(path)).sort((one, other) => one - other);
      return `${name}: median ${times[RUNS >> 1].toFixed(1)} s, slowest ${times.at(-1).toFixed(1)} s`;
    });
    for (let student = 0; student < CLASS_SIZE; student++)
      write(join("class", `${student}`), "Knight.java", student % 2 ? JAVA : reader);
    const seconds = secondsToCheck(join(base, "class"));
    return [...lines, `${CLASS_SIZE} Java submissions, half of each kind: ${seconds.toFixed(0)} s`];
  } finally {
    rmSync(base, { recursive: true, force: true });
  }
}
