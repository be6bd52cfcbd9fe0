// JavaScript in the command: the lab's runner, inside server.ts.
import { join } from "node:path";
import { filesOf } from "../../command/sandbox.ts";
import { Runner } from "../../command/server.ts";
import { type Installation, readSource, shareScript, type Toolchain } from "../../command/toolchain.ts";
import { LIMITS } from "../../judge/protocol.ts";
import { LAB_LANGUAGES } from "../index.ts";

function install(shared: string): Installation {
  const heap = `--max-old-space-size=${LIMITS.heapBytes / 2 ** 20}`;
  const command = [process.execPath, heap, shareScript("javascript-server.mjs", shared)];
  return {
    readable: filesOf(process.execPath),
    setUp: [process.execPath, "--version"],
    open({ root, entry }, workspace) {
      const path = join(root, entry);
      return new Runner({ source: readSource(path), start: () => workspace.start([...command, path]) });
    },
  };
}

export const javascript: Toolchain = {
  language: LAB_LANGUAGES.javascript,
  extensions: [".js", ".mjs", ".cjs"],
  main: /\b(require\.main|prompt|readline|readFileSync|stdin)\b/,
  imports: /\b(require|import|from)[\s(]*["']\.\/.*/g,
  defines: (name) =>
    new RegExp(`\\b${name}\\s*(\\([^()]*\\)\\s*\\{|[=:]\\s*(async|function|\\())|function\\s+${name}\\b`),
  install,
};
