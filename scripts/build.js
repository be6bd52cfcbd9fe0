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
writeFileSync(join(dist, "knightwalk.js"), await bundle("www/script.ts", { engine: "check" }));
writeFileSync(join(dist, "knightwalk-board.js"), await bundle("www/script.ts", { engine: "board" }));
writeFileSync(join(dist, "index.js"), await bundle("www/index.ts", { format: "esm", engine: "check" }));
writeFileSync(join(dist, "board.js"), await bundle("www/index.ts", { format: "esm", engine: "board" }));
writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(await manifest(), null, 2));
await buildSite(join(dist, "site"), await buildCli(join(dist, "cli")));
// The package holds the site, so the site's notices are the package's.
copyFileSync(join(dist, "site/notices.txt"), join(dist, "notices.txt"));
packCommand(dist);

buildTypes(dist);

for (const name of ["knightwalk-board.js", "knightwalk.js"]) {
  const size = gzipSync(readFileSync(join(dist, name))).length;
  say(`dist/${name} is ${size.toLocaleString("en-US")} bytes gzipped`);
}
