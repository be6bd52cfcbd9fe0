// Turns one TypeScript entry into one JavaScript text, which opens with the notices of what it holds.
import { basename, join } from "node:path";
import { colouredListings } from "./listings.js";
import { noticesComment } from "./notices.js";
import { worksOf } from "./notices-works.js";
import { root } from "./shell.js";

/** gifenc is MIT, but this file is a port of PnnQuant.js (MPL-2.0) that names the authors of mtPaint (GPL). */
const BARRED = "node_modules/gifenc/src/pnnquant2.js";

/** Adds to `inputs` the files of which something is left in the text. */
async function build(options, inputs) {
  const esbuild = await import("esbuild");
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    bundle: true,
    write: false,
    minify: true,
    metafile: true,
    logLevel: "warning",
    ...options,
  });
  const [output] = Object.values(metafile.outputs);
  inputs.push(...Object.keys(output.inputs).filter((path) => output.inputs[path].bytesInOutput));
  return outputFiles[0].text;
}

/** Safari 16.4 cannot read nested rules, so they are flattened. */
export const bundleStyle = (entry, inputs = []) =>
  build({ entryPoints: [entry], supported: { nesting: false } }, inputs);

/** The element's style sheet is imported as a string. */
const styleAsText = (inputs) => ({
  name: "style-as-text",
  setup(esbuild) {
    esbuild.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundleStyle(path, inputs),
      loader: "text",
    }));
  },
});

/** Swaps the whole crate's engine for a smaller one: `board` or `check`. */
const smallerEngine = (engine) => ({
  name: "smaller-engine",
  setup(esbuild) {
    esbuild.onResolve({ filter: /\/build\/(bytes|knightwalk)\.js$/ }, ({ path }) => ({
      path: join(root, "build", engine, basename(path)),
    }));
  },
});

/**
 * Keeps a script right on a page of any encoding. esbuild escapes strings and names, but not regular expressions.
 * Only `String.raw` can tell the difference, so keep its text to ASCII.
 */
const inAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** The works in all that has been bundled so far. */
export const bundledWorks = [];

export async function bundle(entry, { format = "iife", define, platform, engine } = {}) {
  const inputs = [];
  // From gifenc's source, unlike its own bundle, what we do not call can be left out.
  const alias = { gifenc: "./node_modules/gifenc/src/index.js" };
  const plugins = [styleAsText(inputs), colouredListings, ...(engine ? [smallerEngine(engine)] : [])];
  const options = { entryPoints: [entry], format, define, platform, target: "es2022", alias, plugins };
  const code = await build(options, inputs);
  if (inputs.some((path) => path.endsWith(BARRED)))
    throw new Error(`${entry} cannot be shipped: gifenc's quantize is not under gifenc's own licence.`);
  const works = worksOf(inputs);
  bundledWorks.push(...works);
  return noticesComment(works) + inAscii(code);
}
