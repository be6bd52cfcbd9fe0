// Python in the command: the lab's runner, inside server.py.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../command/options.ts";
import { ask, IS_WINDOWS } from "../../command/processes.ts";
import { filesOf, partsOf } from "../../command/sandbox.ts";
import { Runner } from "../../command/server.ts";
import { type Installation, readSource, type Toolchain } from "../../command/toolchain.ts";
import { tidied } from "../../judge/judge.ts";
import { LAB_LANGUAGES } from "../index.ts";
import { PYTHON_LIMITS, PYTHON_MODULES } from "./modules.ts";
import pythonServer from "./server.py" with { type: "text" };

const COMMANDS = IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"];
/** The command may be a shim, as pyenv's is, so Python itself says where it is. */
const WHERE = `import site, sys
assert sys.version_info >= (3, 9)
print(sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix, sep="\\n")`;
const DECODE =
  "import importlib.util as u, sys; sys.stdout.buffer.write(u.decode_source(sys.stdin.buffer.read()).encode())";

/** Only Python knows its names for encodings. A file that it cannot decode is read as any other source is. */
function readPython(interpreter: string, path: string): string {
  const plain = readSource(path);
  if (!plain.includes("coding")) return plain;
  const { status, stdout } = spawnSync(interpreter, ["-I", "-c", DECODE], { input: readFileSync(path) });
  return status === 0 ? tidied(`${stdout}`) : plain;
}

function install(shared: string): Installation {
  let where: string | undefined;
  for (const command of COMMANDS) where ??= ask(command, "-I", "-c", WHERE);
  const [interpreter, userBase = "", prefix = "", basePrefix = ""] = where?.split(/\r?\n/) ?? [];
  if (!interpreter)
    throw new UsageError(
      "Python needs python3, version 3.9 or later. Install it (Debian: apt install python3; elsewhere: python.org).",
    );
  for (const [name, text] of Object.entries({ ...PYTHON_MODULES, "lab_server.py": pythonServer }))
    writeFileSync(join(shared, name), text);
  const command = [interpreter, "-B", join(shared, "lab_server.py"), PYTHON_LIMITS];
  return {
    readable: [...filesOf(interpreter), ...[prefix, basePrefix].flatMap(partsOf), join(userBase, "lib")],
    setUp: [interpreter, "-m", "compileall", "-q", "."],
    open({ root, entry }, workspace) {
      const variables = { PYTHONHASHSEED: "0", PYTHONUSERBASE: userBase };
      const start = () => workspace.start([...command, root, entry], variables);
      return new Runner({ source: readPython(interpreter, join(root, entry)), start });
    },
  };
}

export const python: Toolchain = {
  language: LAB_LANGUAGES.python,
  extensions: [".py"],
  main: /\b(__name__|input|stdin)\b/,
  imports: /^[ \t]*(import|from)\b.*/gm,
  defines: (name) => new RegExp(`\\bdef\\s+${name}\\b|^${name}\\s*=`, "m"),
  install,
};
