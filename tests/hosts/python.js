// The Python programs that make real pages, in a virtual environment of their own.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, cacheFolder, fail, output, run, say } from "../../scripts/shell.js";
import { installWithApt } from "../../scripts/toolchain.js";
import { here } from "./support.js";

const isRecentPython = (name) => output(name, ["-c", "import sys; print(sys.version_info >= (3, 11))"]) === "True";

/** The path of a Python that has requirements.txt installed. */
export function ensurePython() {
  const requirements = join(here, "requirements.txt");
  const digest = createHash("sha256").update(readFileSync(requirements)).digest("hex").slice(0, 12);
  const folder = join(cacheFolder, `python-${digest}`);
  const python = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  const stamp = join(folder, "installed");
  if (existsSync(stamp) && existsSync(python)) return python;

  say(`installing MkDocs Material, nbconvert and JupyterLab into ${folder}`);
  const system = ["python3", "python"].find(isRecentPython) ?? fail("The host tests need Python 3.11 or later.");
  const create = () => attempt(system, ["-m", "venv", "--clear", folder]);
  if (!create() && !(installWithApt("python3-venv") && create())) fail("The host tests need Python's venv module.");
  run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement", requirements]);
  writeFileSync(stamp, "");
  return python;
}
