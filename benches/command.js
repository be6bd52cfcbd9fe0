// The time that `knightwalk check` takes on right programs, compiling included. It runs in Node.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { skipWithout } from "../scripts/toolchain.js";
import { CPP, JAVA, JAVA_READER, JAVASCRIPT, javaWith, PYTHON } from "../tests/cli/programs.js";

const RUNS = 5;
const CLASS_SIZE = 200;

/** Loaded into the command, this reports the most memory that it held, without the programs' own. */
const REPORT_MEMORY = `process.on("exit", () => console.error("kilobytes", process.resourceUsage().maxRSS))`;

/** It throws unless every program passes. A class is refused with no sandbox, so that is in the time. */
function check(...args) {
  const command = ["--import", `data:text/javascript,${REPORT_MEMORY}`, join(root, "dist/cli/main.js"), "check"];
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [...command, "--seed", "1", ...args], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stdout + stderr);
  const megabytes = Number(stderr.match(/kilobytes (\d+)/)[1]) / 1024;
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

/** Returns the lines to print. */
export function measureCommand(classSize = CLASS_SIZE) {
  const missing = ["java", "cpp", "python", "sandbox"].map(skipWithout).find(Boolean);
  if (missing) return [missing];
  const base = mkdtempSync(join(tmpdir(), "knightwalk-bench-"));
  const write = (folder, name, source) => {
    mkdirSync(join(base, folder), { recursive: true });
    writeFileSync(join(base, folder, name), source);
    return join(base, folder, name);
  };
  try {
    const reader = javaWith(JAVA_READER);
    const programs = {
      "JavaScript, by a function": write("function", "knight.js", JAVASCRIPT),
      "Python, by a function": write("function", "knight.py", PYTHON),
      "Java, by a method": write("method", "Knight.java", JAVA),
      "Java, by its input": write("input", "Knight.java", reader),
      "C++, by its input": write("input", "knight.cpp", CPP),
    };
    const lines = Object.entries(programs).map(([name, path]) => {
      const times = Array.from({ length: RUNS }, () => check(path).seconds).sort((one, other) => one - other);
      return `${name}: median ${times[RUNS >> 1].toFixed(1)} s, slowest ${times.at(-1).toFixed(1)} s`;
    });
    for (let student = 0; student < classSize; student++)
      write(join("class", `${student}`), "Knight.java", student % 2 ? JAVA : reader);
    const pages = ["--report", join(base, "report.html"), "--feedback", join(base, "feedback")];
    const { seconds, megabytes } = check(...pages, join(base, "class"));
    const figures = `${seconds.toFixed(0)} s, and ${megabytes.toFixed(0)} MB in the command itself`;
    return [...lines, `${classSize} Java submissions, half of each kind, with their pages: ${figures}`];
  } finally {
    rmSync(base, { recursive: true, force: true });
  }
}
