// Finds the works that go into what we ship, and reads each one's licence and copyright lines.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root } from "./shell.js";
import { WASM_TARGET } from "./toolchain.js";

/** Rust links these into the wasm by itself, so cargo does not list them. Its COPYRIGHT-library.html does. */
const STANDARD_LIBRARY = [
  ["The Rust standard library", "MIT", "The Rust Project Developers"],
  ["dlmalloc, its allocator", "MIT", "2014 Alex Crichton"],
  ["hashbrown, its hash table", "MIT", "2016 Amanieu d'Antras"],
  ["Its Unicode tables", "Unicode-3.0", "1991-2024 Unicode, Inc."],
].map(([name, licence, holder]) => ({ name, licence, copyrights: [`Copyright (c) ${holder}`] }));

/** A work's own copyright lines. Some licence files have none, and then its authors stand in. */
function copyrightsIn(folder, name, authors) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const linesOf = (pattern) =>
    files
      .filter((file) => pattern.test(file.name))
      .flatMap((file) => readFileSync(join(folder, file.name), "utf8").split("\n"))
      .map((line) => line.trim());
  // Leaves out the Apache licence's blank "Copyright [yyyy]", and sentences that happen to wrap at the word.
  const stated = linesOf(/^(licen[cs]e|copying|copyright)/i).filter((line) =>
    /^(Copyright|COPYRIGHT|©) (?![[{]|[Nn]otice|[Ll]icense|AND |HOLDER|OWNER)/.test(line),
  );
  const holders = authors.map((author) => author.replace(/\s*[<(].*/, "")).join(", ") || `the authors of ${name}`;
  return [...new Set(stated.length ? stated : [`Copyright (c) ${holders}`]), ...linesOf(/^notice/i).filter(Boolean)];
}

export function npmWork(folder) {
  const { name, version, license, author, repository, homepage } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  return {
    name: `${name} ${version}`,
    licence: license,
    copyrights: copyrightsIn(folder, name, author ? [author.name ?? author] : []),
    source: repository?.url ?? repository ?? homepage ?? `the npm package ${name}`,
  };
}

function cargo(command, ...args) {
  const printed = output("cargo", [command, "--locked", ...args], {
    cwd: join(root, "checker/exam"),
    maxBuffer: 2 ** 26,
  });
  if (printed === undefined) throw new Error(`cargo ${command} failed, so the engine's notices cannot be made.`);
  return printed;
}

function linkedCrates() {
  // Only `tree` leaves out what macros, build scripts and tests need; only `metadata` says where a crate is.
  const tree = cargo("tree", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^(?!knightwalk)\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET));
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map(({ name, version, license, authors, repository, manifest_path }) => ({
      name: `${name} ${version}`,
      licence: license,
      copyrights: copyrightsIn(dirname(manifest_path), name, authors),
      source: repository ?? `the crate ${name}`,
    }));
}

let engineWorks;

/** The works that a bundle's input files belong to, ours first. Paths are esbuild's: from the root, with slashes. */
export function worksOf(inputs) {
  const packages = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const hasEngine = inputs.some((path) => path.startsWith("build/"));
  if (hasEngine) engineWorks ??= [...STANDARD_LIBRARY, ...linkedCrates()];
  return [
    npmWork(root),
    ...(hasEngine ? engineWorks : []),
    ...[...packages].sort().map((folder) => npmWork(join(root, folder))),
  ];
}
