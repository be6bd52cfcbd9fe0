// Lists one student's files, and chooses the one to run.
import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Stated } from "../../judge/exam.ts";
import { codeLines } from "../../judge/source.ts";
import { makeFolder } from "../processes.ts";
import { MOST_FILE_BYTES, PROJECT_FOLDER, type Project, skimSource, type Toolchain } from "../toolchain.ts";
import { toolchainOf } from "../toolchains.ts";
import type { HandIn, Item } from "./class.ts";
import { Allowance, isZip, LITTER, unzip } from "./zip.ts";

/** Tests, build output, generated docs and earlier versions, by their folder or by their name. */
const SIDE_FOLDER = /(^|\/)(tests?|__tests__|build|cmake-build[^/]*|out|target|dist|docs?|javadoc|html|old)\//i;
const TEST_FILE = /(^|\/)test_[^/]*$|(Tests?|[._]test|\.spec)\.\w+$/;
const MOST_ENTRIES = 3;

/** A student's files, by their paths within the project, and what could not be read. */
export interface Listing {
  files: Map<string, Item>;
  problems: string[];
}

async function addTo(listing: Listing, item: Item, allowance: Allowance): Promise<void> {
  const { path, name } = item;
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      if (name && existsSync(join(path, "pyvenv.cfg"))) return;
      // A link within a student's work could lead to anybody's files.
      for (const entry of readdirSync(path, { withFileTypes: true }))
        if (!LITTER.test(entry.name) && (entry.isFile() || entry.isDirectory()))
          await addTo(
            listing,
            { ...item, path: join(path, entry.name), name: posix.join(name, entry.name) },
            allowance,
          );
    } else if (isZip(name)) {
      const folder = makeFolder();
      await unzip(path, folder, allowance);
      await addTo(listing, { ...item, path: folder, name: name.slice(0, -".zip".length) }, allowance);
    } else if (stats.isFile()) listing.files.set(name, item);
  } catch (error) {
    listing.problems.push(`${name || item.shown} cannot be read: ${(error as Error).message}.`);
  }
}

export async function listFiles({ items }: HandIn): Promise<Listing> {
  const [listing, allowance] = [{ files: new Map(), problems: [] }, new Allowance(10_000, 200)];
  for (const item of items) await addTo(listing, item, allowance);
  return listing;
}

const isAside = (name: string): boolean => SIDE_FOLDER.test(name) || TEST_FILE.test(name);

/** The signs that a file is the one to run, the weightiest first. */
function signsOf(name: string, { path }: Item, { call, layout }: Stated): number[] {
  const { language, main, defines } = toolchainOf(name) as Toolchain;
  const source = skimSource(path);
  const code = codeLines(source, language).join("\n");
  const called = call?.match(/(\w+)\s*\([^()]*\)\s*$/)?.[1];
  const hasMain = main.test(code);
  const reads = hasMain && language.readsInput.test(source);
  const isAskedFor = called ? defines?.(called).test(code) : layout && reads;
  return [Boolean(isAskedFor), !isAside(name), reads, hasMain, code.replace(/\s/g, "").length].map(Number);
}

export interface Choice {
  toolchain: Toolchain;
  /** The files to try as the entry, in turn. */
  entries: string[];
  sources: string[];
}

/** Undefined if no file is in a language that we run. */
export function chooseProgram({ files }: Listing, stated: Stated): Choice | undefined {
  const ranked = [...files]
    .filter(([name]) => toolchainOf(name))
    .map(([name, item]) => ({ name, signs: signsOf(name, item, stated) }))
    .sort((one, other) => other.signs.map((sign, at) => sign - (one.signs[at] as number)).find(Boolean) ?? 0);
  const named = ranked.filter(({ name }) => !files.get(name)?.isImported);
  const [best] = named;
  if (!best) return undefined;
  const toolchain = toolchainOf(best.name) as Toolchain;
  const isPart = (name: string): boolean => toolchainOf(name) === toolchain && (isAside(best.name) || !isAside(name));
  const partsAmong = (some: typeof ranked): string[] => some.map(({ name }) => name).filter(isPart);
  const [isAskedFor] = best.signs;
  const entries = partsAmong(named).slice(0, isAskedFor ? 1 : MOST_ENTRIES);
  return { toolchain, sources: partsAmong(ranked), entries };
}

/** Copies the files into a folder under `folder`. A large file is no part of a program, unless it is a source. */
export function copyProject({ files }: Listing, sources: string[], entry: string, folder: string): Project {
  const root = join(folder, PROJECT_FOLDER);
  for (const [name, { path }] of files) {
    if (statSync(path).size > MOST_FILE_BYTES && !sources.includes(name)) continue;
    mkdirSync(dirname(join(root, name)), { recursive: true });
    copyFileSync(path, join(root, name));
  }
  return { root, entry, files: [...files.keys()], sources };
}
