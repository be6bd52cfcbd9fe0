// Writes the package's type declarations: those of its entries, and whichever others they lead to.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { root, runTool } from "./shell.js";

const EMITTED = "build/types";
/** The generated bindings name `Symbol.dispose`, which a user's own settings may not know. */
const DISPOSAL = '/// <reference lib="esnext.disposable" />\n';

/** Each entry's path in dist/types/, and the source that it declares. */
const ENTRIES = { "index.d.ts": "www/index", "lab/script.d.ts": "checker/lab/script" };

export function buildTypes(dist) {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--stripInternal"];
  runTool("typescript/bin/tsc", ["--project", "checker", ...emit, "--rootDir", ".", "--outDir", EMITTED]);
  const write = (path, text) => {
    mkdirSync(dirname(join(dist, "types", path)), { recursive: true });
    writeFileSync(join(dist, "types", path), text);
  };
  // dist/types/ mirrors the project's folders, so the relative imports still hold.
  const ship = (path) => {
    if (existsSync(join(dist, "types", path))) return;
    const isGenerated = path.startsWith("build/");
    const text = readFileSync(join(root, isGenerated ? "" : EMITTED, path), "utf8");
    write(path, (isGenerated ? DISPOSAL : "") + text);
    for (const [, module] of text.matchAll(/"(\.\.?\/[^"]+)\.[jt]s"/g))
      ship(posix.join(posix.dirname(path), `${module}.d.ts`));
  };
  for (const [entry, source] of Object.entries(ENTRIES)) {
    ship(`${source}.d.ts`);
    write(entry, `export * from "./${posix.relative(posix.dirname(entry), source)}.js";\n`);
  }
}
