// Finds who handed in what, in the folders, zips and files that were named.
import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { type Options, UsageError } from "../options.ts";
import { makeFolder } from "../processes.ts";
import { skimSource } from "../toolchain.ts";
import { EXTENSIONS, toolchainOf } from "../toolchains.ts";
import { Allowance, isZip, LITTER, unzip } from "./zip.ts";

/** A file, a folder or a zip that a student handed in. */
export interface Item {
  path: string;
  /** The path as the user knows it, which differs inside a zip. */
  shown: string;
  /** The name that the student gave it. It is empty for a folder that is all their work. */
  name: string;
  /** It was not named, but lies beside the file that was, which imports it. */
  isImported?: boolean;
}

export interface HandIn {
  student: string;
  /** Tells two students of one name apart. */
  id: string;
  items: Item[];
}

const MOODLE = /^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<name>.*)$/;
const CANVAS = /^(?<student>.+?)_(?:late_)?(?<id>\d+)_(?:(?<upload>\d+)_|(?=(?:text|link)\.html$))(?<name>.+)$/i;
/** Canvas numbers a file that has the name of an earlier upload. */
const UPLOAD_NUMBER = /-\d+(?=\.\w+$)/;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

const namesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !LITTER.test(name))
    .sort(new Intl.Collator("en", { numeric: true }).compare);

/** Canvas gives each upload a number of its own, unlike a class that names its files "cs_101_2024_alice.py". */
function canvasFields(name: string, names: string[]): Record<string, string> | undefined {
  const fields = CANVAS.exec(name)?.groups;
  const prefix = name.slice(0, name.length - (fields?.name?.length ?? 0));
  return names.some((other) => other !== name && other.startsWith(prefix) && fields?.upload) ? undefined : fields;
}

function handInOf(path: string, shown: string, names: string[]): HandIn {
  const own = basename(path);
  const canvas = canvasFields(own, names);
  const { student, id, name } = MOODLE.exec(own)?.groups ?? canvas ?? {};
  if (student && id) return { student, id, items: [{ path, shown, name: name ?? "" }] };
  if (isFolder(path)) return { student: own, id: shown, items: [{ path, shown, name: "" }] };
  return { student: parse(own).name, id: shown, items: [{ path, shown, name: own }] };
}

/** Gives the latest upload of each file its own name back, by which the student's other files know it. */
function withOwnNames(items: Item[]): Item[] {
  const plain = items.map(({ path, name }) => (CANVAS.test(basename(path)) ? name.replace(UPLOAD_NUMBER, "") : name));
  return items.map((item, at) => {
    const name = plain[at] as string;
    return { ...item, name: !name || plain.lastIndexOf(name) === at ? name : `old/${item.name}` };
  });
}

/** One hand-in for each student, each under a name that differs from the others in more than letter case. */
function merged(found: HandIn[]): HandIn[] {
  const byId = new Map<string, HandIn>();
  for (const one of found) {
    const key = `${one.student}/${one.id}`;
    byId.set(key, { ...one, items: [...(byId.get(key)?.items ?? []), ...one.items] });
  }
  const all = [...byId.values()];
  return all.map(({ student, id, items }) => {
    const namesakes = all.filter((other) => other.student.toLowerCase() === student.toLowerCase());
    return { student: namesakes.length > 1 ? `${student} (${id})` : student, id, items: withOwnNames(items) };
  });
}

async function unpackClass(path: string): Promise<string> {
  const folder = makeFolder();
  await unzip(path, folder, new Allowance(100_000, 4000)).catch(({ message }) => {
    throw new UsageError(`"${path}" cannot be unpacked: ${message}.`);
  });
  // Zipping a folder puts that folder in the zip.
  const [first = "", ...others] = namesIn(folder);
  return !others.length && first !== "src" && !MOODLE.test(first) && isFolder(join(folder, first))
    ? join(folder, first)
    : folder;
}

/** `written` is what the command itself writes, which an earlier run may have left among the class. */
async function handInsAt(path: string, written: string[]): Promise<HandIn[]> {
  if (!isFolder(path) && !isZip(path)) return [handInOf(path, path, [])];
  const folder = isFolder(path) ? path : await unpackClass(path);
  const names = namesIn(folder).filter((name) => !written.includes(resolve(folder, name)));
  if (!names.length) throw new UsageError(`There is nothing in "${path}".`);
  // No student is called src, so this is one person's project.
  if (names.includes("src"))
    return [{ student: parse(resolve(path)).name, id: path, items: [{ path: folder, shown: path, name: "" }] }];
  return names.map((name) => handInOf(join(folder, name), join(path, name), names));
}

/** The sources and headers beside a file that it imports, and those that they import. */
function importedBy(path: string): Item[] {
  const toolchain = toolchainOf(path);
  if (!toolchain)
    throw new UsageError(
      `"${path}" is not a ${EXTENSIONS.join(", ")} file. For another language, use --run "COMMAND".`,
    );
  const beside = namesIn(dirname(path)).filter((name) => toolchainOf(name) === toolchain || /\.h(pp)?$/i.test(name));
  const found = new Set([basename(path)]);
  for (const name of found) {
    const words = `${skimSource(join(dirname(path), name)).match(toolchain.imports)}`.split(/[^\p{L}\d_-]+/u);
    for (const other of beside) if (words.includes(parse(other).name)) found.add(other);
  }
  return [...found].slice(1).map((name) => ({ path: join(dirname(path), name), shown: path, name, isImported: true }));
}

export async function findHandIns({ paths, format, report, feedback }: Options): Promise<HandIn[]> {
  const missing = paths.find((path) => !statSync(path, { throwIfNoEntry: false }));
  if (missing) throw new UsageError(`There is no file or folder "${missing}".`);
  if (format === "gradescope") {
    // Gradescope marks one student at a time, so all the files are theirs.
    const all = paths.map((path) => handInOf(path, path, []));
    return [{ ...(all[0] as HandIn), items: all.flatMap(({ items }) => items) }];
  }
  const written = [report, feedback].flatMap((path) => (path ? resolve(path) : []));
  const found: HandIn[] = [];
  for (const path of new Set(paths)) found.push(...(await handInsAt(path, written)));
  const [path = ""] = paths;
  if (paths.length === 1 && !isFolder(path) && !isZip(path)) found[0]?.items.push(...importedBy(path));
  return merged(found);
}
