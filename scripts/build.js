// Writes dist/: the modules and classic scripts, with and without the checker, their types, and the site.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildCli, packCommand } from "./build-cli.js";
import { buildSite } from "./build-site.js";
import { buildTypes } from "./build-types.js";
import { buildWasm } from "./build-wasm.js";
import { bundle } from "./bundle.js";
import { manifest } from "./manifest.js";
import { root, say } from "./shell.js";
import { ensurePackages } from "./toolchain.js";

const dist = join(root, "dist");

ensurePackages();
await buildWasm();
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

say("bundling");
writeFileSync(join(dist, "index.js"), await bundle("www/index.ts", { format: "esm", engine: "check" }));
writeFileSync(join(dist, "board.js"), await bundle("www/index.ts", { format: "esm", engine: "board" }));
writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(await manifest(), null, 2));
await buildCli(join(dist, "cli"));
await buildSite(join(dist, "site"));
for (const name of ["knightwalk.js", "knightwalk-board.js", "notices.txt"])
  copyFileSync(join(dist, "site", name), join(dist, name));
packCommand(dist);

buildTypes(dist);

for (const name of ["knightwalk-board.js", "knightwalk.js"]) {
  const size = gzipSync(readFileSync(join(dist, name))).length;
  say(`dist/${name} is ${size.toLocaleString("en-US")} bytes gzipped`);
}
