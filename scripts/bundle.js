// Turns one TypeScript entry into one JavaScript text.
import { root } from "./shell.js";

async function build(options) {
  const esbuild = await import("esbuild");
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    bundle: true,
    write: false,
    minify: true,
    logLevel: "warning",
    ...options,
  });
  return outputFiles[0].text;
}

/** The element's style sheet is imported as a string. */
const styleAsText = {
  name: "style-as-text",
  setup(esbuild) {
    esbuild.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await build({ entryPoints: [path] }),
      loader: "text",
    }));
  },
};

export function bundle(entry, { format = "iife" } = {}) {
  // Escaping everything beyond ASCII, as esbuild does, keeps the script right on a page of any encoding.
  return build({ entryPoints: [entry], format, target: "es2022", plugins: [styleAsText] });
}
