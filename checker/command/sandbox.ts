// Confines a program with bubblewrap: it writes only to its own folder, reads only that and the toolchains, and has no network.
import type { ChildProcess } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { ask, start } from "./processes.ts";

/** Root would otherwise keep the right to make a read-only folder writable. */
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"];
/** No core dumps, and no file of more than 256 MiB, in blocks of 512 bytes. */
const WITH_FILE_LIMITS = ["/bin/sh", "-c", 'ulimit -c 0; ulimit -f 524288; exec "$@"', "sh"];

/** Only these parts of an installation are shown: the folder above `bin` may be the user's home, or hold the class. */
const INSTALLED = /^(bin|lib\w*|include|conf|pyvenv\.cfg|\w+-.*linux-gnu)$/;
const SYSTEM_PREFIXES = ["/", "/usr", "/usr/local"];
const SYSTEM_FOLDERS = ["/usr/share", "/nix/store", "/home/linuxbrew/.linuxbrew"];
const SETTINGS = /^(alternatives|ld[.-].*|java.*|python.*|crypto-policies|localtime)$/;
/** Other variables may hold the user's secrets. */
const VARIABLES = /^(PATH|LANG|LC_\w+|LD_LIBRARY_PATH)$/;

const matching = (folder: string, names: RegExp): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).filter((name) => names.test(name)).map((name) => join(folder, name));

export const partsOf = (prefix: string): string[] => matching(prefix, INSTALLED);

/** What must be readable to run a program, which is given by its path or by its name on the PATH. */
export function filesOf(program: string): string[] {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
  const path = program.includes("/") ? program : onPath.find(existsSync);
  const forms = path ? [path, realpathSync(path)] : [];
  return forms.flatMap((form) => (basename(dirname(form)) === "bin" ? partsOf(join(form, "../..")) : form));
}

function sandboxArguments(readable: string[]): string[] {
  const system = [...SYSTEM_PREFIXES.flatMap(partsOf), ...SYSTEM_FOLDERS, ...matching("/etc", SETTINGS)];
  const paths = [...new Set([...system, ...readable])];
  const outermost = paths.filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
  return [...ISOLATION, ...outermost.flatMap((path) => ["--ro-bind-try", path, path])];
}

/** A container or a security policy may forbid bubblewrap even where it is installed, so it is tried. */
export const hasSandbox = (): boolean =>
  process.platform === "linux" && ask("bwrap", ...sandboxArguments([]), "/bin/sh", "-c", ":") !== undefined;

/** A folder in which processes work and keep their temporary files. With `readable`, they are confined to it and those. */
export class Workspace {
  constructor(
    readonly folder: string,
    readonly readable?: string[],
  ) {}

  start(command: string[], variables: NodeJS.ProcessEnv = {}): ChildProcess {
    const { folder, readable } = this;
    const own = { TMPDIR: folder, TMP: folder, TEMP: folder, ...variables };
    if (!readable) return start(command, { cwd: folder, env: { ...process.env, ...own } });
    const kept = Object.fromEntries(Object.entries(process.env).filter(([name]) => VARIABLES.test(name)));
    const writable = ["--bind", folder, folder, "--bind", folder, "/dev/shm", "--chdir", folder];
    const sealed = ["--remount-ro", "/dev", "--remount-ro", "/"];
    const sandbox = ["bwrap", ...sandboxArguments(readable), ...writable, ...sealed];
    return start([...sandbox, ...WITH_FILE_LIMITS, ...command], { env: { ...kept, HOME: folder, ...own } });
  }
}
