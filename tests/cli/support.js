// Runs the built command on files in a folder of their own, with a temporary folder that can be looked into.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { after } from "node:test";
import { root } from "../../scripts/shell.js";
import { skipWithout } from "../../scripts/toolchain.js";

/** The `skip` option of a test of the sandbox. Where there is none, the other tests run without it. */
export const lacksSandbox = skipWithout("sandbox");

const base = mkdtempSync(join(tmpdir(), "knightwalk-test-"));
after(() => rmSync(base, { recursive: true, force: true }));

export function folderWith(files) {
  const folder = mkdtempSync(join(base, "files-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Zips `{ name: content }` with Python's library, which takes any name. A number stands for that many zeros. */
export function zipOf(files) {
  const script = `import io, json, sys, zipfile
held = io.BytesIO()
with zipfile.ZipFile(held, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zip:
    for name, content in json.load(sys.stdin).items():
        content = content["data"] if isinstance(content, dict) else content
        zip.writestr(name, content if isinstance(content, str) else bytes(content))
sys.stdout.buffer.write(held.getvalue())`;
  return execFileSync("python3", ["-c", script], { input: JSON.stringify(files), maxBuffer: 2 ** 26 });
}

export const rowsOf = (output) =>
  output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

export function begin(cwd, args, env = {}) {
  const temporary = folderWith({});
  const options = { cwd, env: { ...process.env, TMPDIR: temporary, TMP: temporary, TEMP: temporary, ...env } };
  const child = spawn(
    process.execPath,
    [join(root, "dist/cli/main.js"), ...args, ...(lacksSandbox ? ["--no-sandbox"] : [])],
    options,
  );
  const ended = Promise.all([buffer(child.stdout).then(String), text(child.stderr), once(child, "close")]).then(
    ([output, errors, [code]]) => {
      assert.deepEqual(readdirSync(temporary), [], "temporary files are left");
      return { output, errors, code };
    },
  );
  return { child, ended };
}

export const check = (cwd, ...args) => begin(cwd, ["check", ...args]).ended;

/** The result for each of these files or students' folders, by its name. Nothing may be written beside them. */
export async function resultsOf(files, ...args) {
  const folder = folderWith(files);
  const list = () => readdirSync(folder, { recursive: true }).sort();
  const before = list();
  const { output, errors } = await check(folder, "--format", "json", "--seed", "20", ...args, ".");
  assert.deepEqual(list(), before);
  assert.ok(output, errors);
  return Object.fromEntries(rowsOf(output).map((result) => [result.file, result]));
}

export const summary = ({ status, how, findings }) =>
  [status, how?.call ?? how?.layout, findings.find(({ severity }) => severity === "wrong")?.rule]
    .filter(Boolean)
    .join(" | ");

export function assertSummaries(results, expected) {
  const got = Object.fromEntries(Object.entries(results).map(([file, result]) => [file, summary(result)]));
  const differing = Object.values(results).filter(({ file }) => got[file] !== expected[file]);
  assert.deepEqual(got, expected, JSON.stringify(differing, null, 1));
}
