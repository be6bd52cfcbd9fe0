// Finds the programs among the files and folders that were named.
import { readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { type Options, UsageError } from "./options.ts";

export type Kind = "java" | "c" | "cpp" | "python" | "javascript" | "command";

const KINDS: Record<string, Kind> = {
  ".java": "java",
  ".c": "c",
  ".cpp": "cpp",
  ".cc": "cpp",
  ".cxx": "cpp",
  ".py": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
};

/** What tools leave in a student's folder. */
const NOT_THEIRS = /^(\.|__MACOSX$|__pycache__$|node_modules$|venv$|cmake-build)/;
const DEEPEST = 10;

export interface Files {
  /** The file, the student's folder, or the command. */
  name: string;
  /** Absent for a folder with no program in it. */
  kind?: Kind;
  /** Its source files, all of one language. */
  paths: string[];
}

const kindOf = (path: string): Kind | undefined => KINDS[extname(path).toLowerCase()];

function entriesOf(folder: string): { path: string; isFolder: boolean }[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !NOT_THEIRS.test(name));
  return entries
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
    .map((entry) => ({ path: join(folder, entry.name), isFolder: entry.isDirectory() }));
}

function sourcesUnder(folder: string, depth = 0): string[] {
  try {
    return entriesOf(folder).flatMap(({ path, isFolder }) => {
      if (isFolder) return depth < DEEPEST ? sourcesUnder(path, depth + 1) : [];
      return kindOf(path) ? [path] : [];
    });
  } catch {
    // A folder that cannot be read has no program to check, and must not stop the others.
    return [];
  }
}

/** A folder is one program, in the language that most of its files are in. */
function ofStudent(folder: string): Files {
  const paths = sourcesUnder(folder);
  const alike = (path: string): string[] => paths.filter((other) => kindOf(other) === kindOf(path));
  const [most = []] = paths.map(alike).sort((one, other) => other.length - one.length);
  return { name: folder, kind: most[0] ? kindOf(most[0]) : undefined, paths: most };
}

const ofFile = (path: string): Files => ({ name: path, kind: kindOf(path), paths: [path] });

function named(path: string): Files[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no file or folder "${path}".`);
  if (!stats.isDirectory()) {
    if (kindOf(path)) return [ofFile(path)];
    throw new UsageError(
      `"${path}" is not a ${Object.keys(KINDS).join(", ")} file. For another language, use --run "COMMAND".`,
    );
  }
  const found = entriesOf(path).flatMap((entry) => {
    if (entry.isFolder) return [ofStudent(entry.path)];
    return kindOf(entry.path) ? [ofFile(entry.path)] : [];
  });
  if (!found.some(({ kind }) => kind)) throw new UsageError(`There is no program in "${path}".`);
  return found;
}

export const findSubmissions = ({ command, paths }: Options): Files[] =>
  command ? [{ name: command, kind: "command", paths: [] }] : paths.flatMap(named);
