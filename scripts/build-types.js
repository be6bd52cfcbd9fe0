// Writes the package's type declarations: those of its entries, and whichever others they lead to.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { root, runTool } from "./shell.js";

const EMITTED = "build/types";
/** The generated bindings name `Symbol.dispose`, which a user's own settings may not know. */
const DISPOSAL = '/// <reference lib="esnext.disposable" />\n';

export function buildTypes(dist) {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--stripInternal"];
  runTool("typescript/bin/tsc", [...emit, "--rootDir", "www", "--outDir", EMITTED]);
  // Paths are from dist/, where types/ stands in for www/, so the imports from ../build still hold.
  const ship = (path) => {
    if (existsSync(join(dist, path))) return;
    const isGenerated = path.startsWith("build/");
    const text = readFileSync(join(root, isGenerated ? path : path.replace("types", EMITTED)), "utf8");
    mkdirSync(dirname(join(dist, path)), { recursive: true });
    writeFileSync(join(dist, path), (isGenerated ? DISPOSAL : "") + text);
    for (const [, module] of text.matchAll(/"(\.\.?\/[^"]+)\.[jt]s"/g))
      ship(posix.join(posix.dirname(path), `${module}.d.ts`));
  };
  ship("types/index.d.ts");
  ship("types/lab/script.d.ts");
}
