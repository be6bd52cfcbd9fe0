// Writes dist/: the module, the classic script, their types, and the site.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSite } from "./build-site.js";
import { buildWasm } from "./build-wasm.js";
import { bundle } from "./bundle.js";
import { manifest } from "./manifest.js";
import { root, runTool, say } from "./shell.js";
import { ensurePackages } from "./toolchain.js";

/** The declarations that the public ones lead to; the rest are internal. */
const PUBLIC_TYPES = ["index", "element/element", "element/types", "engine/api", "engine/types", "engine/wasm"];

const dist = join(root, "dist");

ensurePackages();
buildWasm();
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

say("bundling");
const script = await bundle("www/script.ts");
writeFileSync(join(dist, "knightwalk.js"), script);
writeFileSync(join(dist, "index.js"), await bundle("www/index.ts", { format: "esm" }));
writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(manifest(), null, 2));
await buildSite(join(dist, "site"), script);

runTool("typescript/bin/tsc", [
  "--noEmit",
  "false",
  "--declaration",
  "--emitDeclarationOnly",
  "--stripInternal",
  "--rootDir",
  "www",
  "--outDir",
  "build/types",
]);
for (const name of PUBLIC_TYPES) {
  const file = join(dist, "types", `${name}.d.ts`);
  mkdirSync(dirname(file), { recursive: true });
  copyFileSync(join(root, "build/types", `${name}.d.ts`), file);
}

const size = gzipSync(readFileSync(join(dist, "knightwalk.js"))).length;
say(`dist/knightwalk.js is ${size.toLocaleString("en-US")} bytes gzipped`);
