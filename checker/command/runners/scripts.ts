// Python and JavaScript, run by the same code as in the lab.
import { writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LIMITS } from "../../judge/protocol.ts";
import { LAB_LANGUAGES, type Language } from "../../languages/index.ts";
import { PYTHON_LIMITS, PYTHON_MODULES } from "../../languages/python/modules.ts";
import pythonServer from "../../languages/python/server.py" with { type: "text" };
import { mainSource, type Runner, readSource } from "./runner.ts";
import { Server } from "./server.ts";

/** `makeServer` is given the path of the main file, beside which the program's own modules are found. */
function runner(language: Language, paths: string[], makeServer: (path: string) => Server): Runner {
  const sources = paths.map(readSource);
  const source = mainSource(sources);
  const server = makeServer(resolve(paths[sources.indexOf(source)] as string));
  return { language, source, perform: (job) => server.perform(job), close: () => server.close() };
}

export function pythonRunner(python: string, paths: string[], folder: string): Runner {
  for (const [name, text] of Object.entries({ ...PYTHON_MODULES, "lab_server.py": pythonServer }))
    writeFileSync(join(folder, name), text);
  return runner(
    LAB_LANGUAGES.python,
    paths,
    (path) => new Server(python, ["-B", "lab_server.py", PYTHON_LIMITS, dirname(path)], folder),
  );
}

export function javascriptRunner(paths: string[], folder: string): Runner {
  const script = fileURLToPath(new URL("javascript-server.js", import.meta.url));
  const heap = `--max-old-space-size=${LIMITS.heapBytes / 2 ** 20}`;
  return runner(LAB_LANGUAGES.javascript, paths, (path) => new Server(process.execPath, [heap, script, path], folder));
}
