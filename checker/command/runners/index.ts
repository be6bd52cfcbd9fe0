// Each language's runner, and the tool that it needs.
import { spawnSync } from "node:child_process";
import { commandRunner, nativeRunner } from "../../languages/c/runner.ts";
import { javaRunner } from "../../languages/java/runner.ts";
import { UsageError } from "../options.ts";
import { IS_WINDOWS } from "../processes.ts";
import type { Files, Kind } from "../submissions.ts";
import type { Runner } from "./runner.ts";
import { javascriptRunner, pythonRunner } from "./scripts.ts";

interface Tool {
  commands: string[];
  /** Arguments with which the tool succeeds only if it works and is new enough. */
  probe: string[];
  missing: string;
}

const COMPILER = "Install gcc or clang (Debian: apt install g++; macOS: xcode-select --install; Windows: MSYS2).";

const TOOLS: Partial<Record<Kind, Tool>> = {
  java: {
    commands: ["javac"],
    probe: ["--release", "11", "-version"],
    missing:
      "Java needs javac, version 11 or later. Install a JDK (Debian: apt install default-jdk; macOS: brew install openjdk; Windows: Temurin).",
  },
  c: { commands: ["cc", "gcc", "clang"], probe: ["--version"], missing: `C needs cc, gcc or clang. ${COMPILER}` },
  cpp: {
    commands: ["c++", "g++", "clang++"],
    probe: ["--version"],
    missing: `C++ needs c++, g++ or clang++. ${COMPILER}`,
  },
  python: {
    commands: IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"],
    probe: ["-c", "import sys; sys.exit(sys.version_info < (3, 9))"],
    missing:
      "Python needs python3, version 3.9 or later. Install it (Debian: apt install python3; elsewhere: python.org).",
  },
};

const found = new Map<Kind, string>();

/** Throws if a submission needs a tool that does not work here. A Mac has a `javac` even with no JDK, so each is run. */
export function requireTools(submissions: Files[]): void {
  for (const { kind } of submissions) {
    const tool = kind && TOOLS[kind];
    if (!tool || found.has(kind)) continue;
    const command = tool.commands.find((name) => spawnSync(name, tool.probe, { stdio: "ignore" }).status === 0);
    if (!command) throw new UsageError(tool.missing);
    found.set(kind, command);
  }
}

export function openRunner(kind: Kind, { name, paths }: Files, folder: string): Runner {
  const tool = found.get(kind) as string;
  switch (kind) {
    case "java":
      return javaRunner(paths, folder);
    case "c":
    case "cpp":
      return nativeRunner(tool, paths, folder);
    case "python":
      return pythonRunner(tool, paths, folder);
    case "javascript":
      return javascriptRunner(paths, folder);
    case "command":
      return commandRunner(name, folder);
  }
}
