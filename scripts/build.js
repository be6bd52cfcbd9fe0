// Writes dist/: the module, the classic script, their types, and the site.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSite } from "./build-site.js";
import { buildTypes } from "./build-types.js";
import { buildWasm } from "./build-wasm.js";
import { bundle } from "./bundle.js";
import { manifest } from "./manifest.js";
import { root, say } from "./shell.js";
import { ensurePackages } from "./toolchain.js";

const dist = join(root, "dist");

ensurePackages();
buildWasm();
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

say("bundling");
const script = await bundle("www/script.ts");
writeFileSync(join(dist, "knightwalk.js"), script);
writeFileSync(join(dist, "index.js"), await bundle("www/index.ts", { format: "esm" }));
writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(await manifest(), null, 2));
await buildSite(join(dist, "site"));
// The package holds the site, so the site's notices are the package's.
copyFileSync(join(dist, "site/notices.txt"), join(dist, "notices.txt"));

buildTypes(dist);

const size = gzipSync(readFileSync(join(dist, "knightwalk.js"))).length;
say(`dist/knightwalk.js is ${size.toLocaleString("en-US")} bytes gzipped`);
