// Adds the code lab to dist/: its script, its page, and, in the site only, Python's runtime.
import { copyFileSync, cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { pyodideNotices } from "./notices-pyodide.js";
import { npmWork } from "./notices-works.js";
import { root } from "./shell.js";

const PYODIDE = join(root, "node_modules/pyodide");
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

function copyRuntime(folder) {
  for (const name of RUNTIME) cpSync(join(PYODIDE, name), join(folder, name));
  const { python } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8")).info;
  writeFileSync(join(folder, "notices.txt"), pyodideNotices(npmWork(PYODIDE), python));
}

export async function buildLab(site) {
  // A worker of opaque origin can load no file, so each is a string in the script. Its notices go with it.
  const python = await bundle("checker/languages/python/worker.ts");
  const javascript = await bundle("checker/languages/javascript/worker.ts");
  const sizes = Object.fromEntries(RUNTIME.map((name) => [name, statSync(join(PYODIDE, name)).size]));
  const define = {
    WORKER_SCRIPTS: JSON.stringify({ python, javascript }),
    RUNTIME_SIZES: JSON.stringify(sizes),
  };
  writeFileSync(join(site, "lab.js"), await bundle("checker/lab/script.ts", { define }));
  writeFileSync(join(site, "lab-page.js"), await bundle("checker/lab/page.ts"));
  copyFileSync(join(root, "checker/lab/lab.html"), join(site, "lab.html"));
  copyFileSync(join(root, "checker/lab/page.css"), join(site, "lab.css"));
  copyRuntime(join(site, "pyodide"));
}
