// Adds the code lab to dist/: its script, its page, and, in the site only, Python's runtime.
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleWithWorks } from "./bundle.js";
import { pyodideNotices } from "./notices-pyodide.js";
import { copyPackage } from "./notices-works.js";
import { root } from "./shell.js";

const PYODIDE = join(root, "node_modules/pyodide");
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

function copyRuntime(folder) {
  const pyodide = copyPackage(PYODIDE, RUNTIME, folder);
  const { python } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8")).info;
  writeFileSync(join(folder, "notices.txt"), pyodideNotices(pyodide, python));
}

/** Resolves to the works that the lab's scripts bundle. */
export async function buildLab(site) {
  // A worker of opaque origin can load no file, so each is a string in the script. Its notices go with it.
  const python = await bundleWithWorks("checker/languages/python/worker.ts");
  const javascript = await bundleWithWorks("checker/languages/javascript/worker.ts");
  const sizes = Object.fromEntries(RUNTIME.map((name) => [name, statSync(join(PYODIDE, name)).size]));
  const define = {
    WORKER_SCRIPTS: JSON.stringify({ python: python.text, javascript: javascript.text }),
    RUNTIME_SIZES: JSON.stringify(sizes),
  };
  const lab = await bundleWithWorks("checker/lab/script.ts", { define });
  writeFileSync(join(site, "lab.js"), lab.text);
  writeFileSync(join(site, "lab-page.js"), await bundle("checker/lab/page.ts"));
  copyFileSync(join(root, "checker/lab/lab.html"), join(site, "lab.html"));
  copyFileSync(join(root, "checker/lab/page.css"), join(site, "lab.css"));
  copyRuntime(join(site, "pyodide"));
  return [lab, python, javascript].flatMap(({ works }) => works);
}
