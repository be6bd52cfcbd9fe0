// The notices that go with Python's runtime. Its npm package lists nothing that its wasm bundles, so we do, by hand.
import { readFileSync } from "node:fs";
import { noticesText } from "./notices.js";

const licence = (name) => readFileSync(new URL(`licences/${name}.txt`, import.meta.url), "utf8");

/** It throws for any Pyodide but the one that the list was made for. */
export function pyodideNotices(pyodide, pythonVersion) {
  const bundled = licence("Pyodide-bundled");
  if (!bundled.toLowerCase().startsWith(`what ${pyodide.name} `))
    throw new Error(`scripts/licences/Pyodide-bundled.txt is not for ${pyodide.name}: check what that bundles.`);
  const heading = `== CPython ${pythonVersion}, which Pyodide compiles to WebAssembly with the patches in its source ==`;
  return [noticesText([pyodide]), `${heading}\n\n${licence("CPython")}`, bundled].join("\n");
}
