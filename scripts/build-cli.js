// Adds `knightwalk check` to dist/. It finds knightwalk.js, for its report, in the folder above its own.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";

export async function buildCli(folder) {
  mkdirSync(folder, { recursive: true });
  const forNode = (entry) => bundle(entry, { format: "esm", platform: "node" });
  writeFileSync(join(folder, "main.js"), `#!/usr/bin/env node\n${await forNode("checker/command/main.ts")}`, {
    mode: 0o755,
  });
  writeFileSync(join(folder, "javascript-server.js"), await forNode("checker/languages/javascript/server.ts"));
}
