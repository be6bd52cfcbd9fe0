// C, C++ and `--run`: programs that read the problem as their input, run by server.ts.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../../command/options.ts";
import { ask, IS_WINDOWS, start } from "../../command/processes.ts";
import { filesOf, type Workspace } from "../../command/sandbox.ts";
import { Runner } from "../../command/server.ts";
import {
  compile,
  PROJECT_FOLDER,
  type Project,
  readSource,
  shareScript,
  type Toolchain,
} from "../../command/toolchain.ts";
import { LIMITS, type Reply } from "../../judge/protocol.ts";
import { codeLines } from "../../judge/source.ts";
import { COMPILED_LANGUAGES, type Language } from "../index.ts";

const SERVER = "native-server.mjs";
const MAIN = /\bmain\s*\(/;
const INCLUDES = /#\s*include\s*".*/g;
const MEMORY_KIB = (2 * LIMITS.heapBytes) / 1024;
const NO_FUNCTIONS: Reply = { end: "returned", value: [], output: "" };

/** Optimising would turn a forgotten `return`, which students' programs survive at home, into a crash. */
const FLAGS = ["-O0", "-w", "-DONLINE_JUDGE"];
/** An endless `#include` must not take all the memory there is. */
const WITH_MEMORY_LIMIT = IS_WINDOWS ? [] : ["/bin/sh", "-c", `ulimit -v ${4 * MEMORY_KIB} 2>&-; exec "$@"`, "sh"];

/** What stands for GCC's <bits/stdc++.h> with a compiler that lacks it. */
const STANDARD_HEADERS = `algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib cstring ctime
  deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random set sstream
  stack string tuple unordered_map unordered_set utility vector`;

/** The entry, and each other source that is neither a program of its own nor included by one. */
function unitsOf({ root, entry, sources }: Project, language: Language): string[] {
  const texts = sources.map((name) => readSource(join(root, name)));
  const included = texts.flatMap((text) => text.match(INCLUDES) ?? []).map((line) => basename(`${line.split('"')[1]}`));
  const isPart = (name: string, at: number): boolean =>
    !MAIN.test(codeLines(texts[at] as string, language).join("\n")) && !included.includes(basename(name));
  return sources.filter((name, at) => name === entry || isPart(name, at));
}

/** A header is found beside the file that includes it, or in any folder that leads to a header. */
function includeFlags({ files }: Project): string[] {
  const folders = new Set(files.filter((name) => /\.(h|hh|hpp|hxx)$/i.test(name)).map(dirname));
  for (const folder of folders) folders.add(dirname(folder));
  return [...folders].flatMap((folder) => ["-idirafter", join(PROJECT_FOLDER, folder)]);
}

function open(compiler: string[], script: string, language: Language, project: Project, workspace: Workspace): Runner {
  const { root, entry } = project;
  const program = join(workspace.folder, IS_WINDOWS ? "program.exe" : "program.out");
  const units = unitsOf(project, language).map((name) => join(PROJECT_FOLDER, name));
  const command = [...WITH_MEMORY_LIMIT, ...compiler, ...includeFlags(project), "-o", program, ...units, "-lm"];
  const [inputPath, cwd] = [join(workspace.folder, "input"), dirname(join(root, entry))];
  const launch = JSON.stringify({ command: [program], inputPath, cwd, memoryKib: MEMORY_KIB });
  return new Runner({
    source: readSource(join(root, entry)),
    start: () => workspace.start([process.execPath, script, launch]),
    build: async () => (await compile(command, workspace, join(PROJECT_FOLDER, entry))) ?? NO_FUNCTIONS,
  });
}

function toolchain(language: Language, extensions: string[], compilers: string[], dialect: string[]): Toolchain {
  const install: Toolchain["install"] = (shared) => {
    const name = compilers.find((name) => ask(name, "--version"));
    const advice = "Install gcc or clang (Debian: apt install g++; macOS: xcode-select --install; Windows: MSYS2).";
    if (!name) throw new UsageError(`${language.name} needs one of ${compilers.join(", ")}. ${advice}`);
    mkdirSync(join(shared, "bits"));
    writeFileSync(join(shared, "bits", "stdc++.h"), STANDARD_HEADERS.replace(/\s*(\w+)/g, "#include <$1>\n"));
    writeFileSync(join(shared, "trial"), "#include <stdio.h>\nint main(void) { return 0; }\n");
    const [compiler, script] = [[name, ...FLAGS, "-idirafter", shared, ...dialect], shareScript(SERVER, shared)];
    return {
      readable: [name, process.execPath].flatMap(filesOf),
      setUp: [...compiler, "trial"],
      open: (project, workspace) => open(compiler, script, language, project, workspace),
    };
  };
  return { language, extensions, main: MAIN, imports: INCLUDES, install };
}

// Compilers differ in their default standard, and in the language that they take ".C" or ".CPP" for. "2a" is C++20.
export const c = toolchain(COMPILED_LANGUAGES.c, [".c"], ["cc", "gcc", "clang"], ["-std=gnu17", "-x", "c"]);
export const cpp = toolchain(
  COMPILED_LANGUAGES.cpp,
  [".cpp", ".cc", ".cxx"],
  ["c++", "g++", "clang++"],
  ["-std=gnu++2a", "-x", "c++"],
);

/** The user's own command, run by their shell in their folder. */
export function commandRunner(command: string, folder: string): Runner {
  const line = IS_WINDOWS ? [command] : ["/bin/sh", "-c", command];
  const launch = JSON.stringify({ command: line, inputPath: join(folder, "input"), isShell: true });
  const server = [process.execPath, shareScript(SERVER, folder), launch];
  return new Runner({ source: "", start: () => start(server, {}), build: async () => NO_FUNCTIONS });
}
