// Adds `knightwalk check` to dist/. It finds knightwalk.js, for its report, in the folder above its own.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { root, run } from "./shell.js";

const ENTRIES = {
  "check.mjs": "checker/command/main.ts",
  "javascript-server.mjs": "checker/languages/javascript/server.ts",
  "native-server.mjs": "checker/languages/c/server.ts",
};

/** The zip library is CommonJS, and asks for Node's own modules with `require`. */
const REQUIRE = 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);\n';

export async function buildCli(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, entry] of Object.entries(ENTRIES))
    writeFileSync(join(folder, name), REQUIRE + (await bundle(entry, { format: "esm", platform: "node" })));
  // An old Node cannot even parse the command, so the version is tested in a file of its own.
  const versionTest = readFileSync(new URL("node-version.js", import.meta.url), "utf8");
  writeFileSync(join(folder, "main.js"), `#!/usr/bin/env node\n${versionTest}import("./check.mjs");\n`, {
    mode: 0o755,
  });
}

/** The package is on no registry, so the site offers the command alone, as a tarball that npm can install. */
export function packCommand(dist) {
  const folder = join(root, "build/command");
  rmSync(folder, { recursive: true, force: true });
  for (const name of ["cli", "knightwalk.js", "notices.txt"])
    cpSync(join(dist, name), join(folder, "package/dist", name), { recursive: true });
  const { name, version, license, type, engines, bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(folder, "package/package.json"), JSON.stringify({ name, version, license, type, engines, bin }));
  run("tar", ["-czf", "../../dist/site/knightwalk-command.tgz", "package"], { cwd: folder });
}
