// Java: a program is compiled once, and JavaServer.java then loads it afresh for each run in one JVM.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { UsageError } from "../../command/options.ts";
import { ask } from "../../command/processes.ts";
import { filesOf, type Workspace } from "../../command/sandbox.ts";
import { Runner } from "../../command/server.ts";
import { compile, type Installation, type Project, readSource, type Toolchain } from "../../command/toolchain.ts";
import { CUT, type Definition, type Job, LIMITS, type Replies, type Reply } from "../../judge/protocol.ts";
import { codeLines } from "../../judge/source.ts";
import { COMPILED_LANGUAGES } from "../index.ts";
import javaServer from "./JavaServer.java" with { type: "text" };
import javaJson from "./Json.java" with { type: "text" };

const language = COMPILED_LANGUAGES.java;
const OLDEST_VERSION = 11;

/** These start a short-lived JVM sooner, and keep it from leaving files in the temporary folder. */
const JVM_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", `-Xmx${LIMITS.heapBytes}`];
const COMPILER_FLAGS = [
  ...JVM_FLAGS.map((flag) => `-J${flag}`),
  "-encoding",
  "UTF-8",
  "-parameters",
  "-proc:none",
  "-nowarn",
];

const TYPE_HEADING = /(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;
const WORD = /[\p{L}\d_$]+/gu;

interface Unit {
  source: string;
  /** javac wants a public class in a file of its name, and course sites rename what students upload. */
  name: string;
  /** The classes that it declares outside any other. */
  types: string[];
  words: Set<string>;
}

function unitOf(path: string): Unit {
  const source = readSource(path);
  const code = codeLines(source, language).join("\n");
  const isOutermost = ({ index }: RegExpMatchArray): boolean =>
    code.slice(0, index).split("{").length === code.slice(0, index).split("}").length;
  const headings = [...code.matchAll(TYPE_HEADING)].filter(isOutermost);
  const ownName = parse(path).name.replace(/[^\w]/g, "_").replace(/^\d/, "_$&");
  const name = headings.find(([, isPublic]) => isPublic)?.[2] ?? ownName;
  // A file with methods outside any class makes a class of its own name.
  return {
    source,
    name,
    types: [name, ...headings.map(([, , type]) => type as string)],
    words: new Set(code.match(WORD)),
  };
}

/** The entry, and the files whose classes it needs. A draft that lies beside them need not compile. */
function unitsOf({ root, entry, sources }: Project): Unit[] {
  const others = sources.filter((name) => name !== entry).map((name) => unitOf(join(root, name)));
  const needed = [unitOf(join(root, entry))];
  for (const { words } of needed)
    for (const other of others) {
      const isMissing = (type: string): boolean => words.has(type) && !needed.some(({ types }) => types.includes(type));
      if (other.types.some(isMissing) && !needed.some(({ name }) => name === other.name)) needed.push(other);
    }
  return needed;
}

/** An exit would end the JVM, a pause would waste time, and the real input and output carry the jobs. */
const redirected = (source: string): string =>
  source
    .replace(/\b(?:java\.lang\.)?(?:System|Runtime\.getRuntime\(\))\.exit\b/g, "knightwalk.JavaServer.exit")
    .replace(/\bimport\s+static\s+java\.lang\.System\.\*\s*;/, "$& import static knightwalk.JavaServer.exit;")
    .replace(/\b(?:java\.lang\.)?Thread\.sleep\s*\(/g, "knightwalk.JavaServer.sleep(")
    .replace(/\b(?:java\.io\.)?FileDescriptor\.(in|out)\b(?!\s*;)/g, 'knightwalk.JavaServer.descriptor("$1")');

/** Java has no reader for JSON, so a job is a line of tab-separated fields. JavaServer.java has their order. */
function encode({ batch }: Job): string {
  if (!batch) return "outline";
  const { callee, reloads, limitMs, budgetMs } = batch;
  const list = (values: unknown[] = []): string =>
    values.map((value) => (typeof value === "string" ? `"${value}` : value)).join(" ");
  const runs = batch.runs.flatMap((run) => [list(run.constructorArgs), list(run.args), btoa(run.input)]);
  return [callee?.class ?? "", callee?.name ?? "", reloads, limitMs, budgetMs, ...runs].join("\t");
}

/** Matches the heading of a method, and no call of it. */
const heading = (name: string): RegExp =>
  new RegExp(`(\\w|[^-]>|\\])(?<!\\b(return|new|else))\\s+${name.replaceAll("$", "\\$")}\\s*\\(`);

/** Reflection knows no line numbers, nor the order in which methods were written. */
function withLines(outline: Reply, source: string): Reply {
  const code = codeLines(source, language);
  const lineOf = ({ name }: Definition): number => code.findIndex((line) => heading(name).test(line)) + 1 || 1;
  const placed = ((outline.value ?? []) as Definition[]).map((one) => ({ ...one, line: lineOf(one) }));
  return { ...outline, value: placed.sort((one, other) => one.line - other.line) };
}

function open(java: string, javac: string[], shared: string, project: Project, workspace: Workspace): Runner {
  const { folder } = workspace;
  const units = unitsOf(project);
  const { source, types } = units[0] as Unit;
  const paths = units.map(({ name }) => `${name}.java`);
  for (const { name, source } of units) writeFileSync(join(folder, `${name}.java`), redirected(source));
  mkdirSync(join(folder, "classes"));
  const limits = [LIMITS.outputHead, LIMITS.outputTail, encodeURIComponent(CUT)].map(String);
  const flags = [...JVM_FLAGS, "-Djava.awt.headless=true", `-Djava.io.tmpdir=${folder}`, "-cp", shared];
  const command = [java, ...flags, "knightwalk.JavaServer", "classes", ...limits, ...types];
  const build = async (askServer: () => Promise<Replies>): Promise<Reply> =>
    (await compile([...javac, "-cp", shared, "-d", "classes", ...paths], workspace, paths[0])) ??
    withLines((await askServer()).replies[0] as Reply, source);
  return new Runner({ source, start: () => workspace.start(command), encode, build });
}

/** The command may be a shim, or a Mac's stub with no JDK behind it, so its JVM says where and what it is. */
function locate(command: string, flagPrefix: string): { path: string; version: number } {
  const settings = ask(command, `${flagPrefix}-XshowSettings:properties`, "-version") ?? "";
  const version = Number(settings.match(/java\.specification\.version = (.*)/)?.[1]);
  if (!(version >= OLDEST_VERSION))
    throw new UsageError(
      `Java needs javac and java, version ${OLDEST_VERSION} or later, and \`${command}\` is missing or older. Install a JDK (Debian: apt install default-jdk; macOS: brew install openjdk; Windows: Temurin).`,
    );
  return { path: join(`${settings.match(/java\.home = (.*)/)?.[1]}`, "bin", command), version };
}

function install(shared: string): Installation {
  const [compiler, machine] = [locate("javac", "-J"), locate("java", "")];
  if (machine.version < compiler.version)
    throw new UsageError(
      `java is version ${machine.version}, which cannot run what javac ${compiler.version} compiles. Put one JDK first on the PATH.`,
    );
  const javac = [compiler.path, ...COMPILER_FLAGS];
  const own = { "JavaServer.java": javaServer, "Json.java": javaJson };
  for (const [name, text] of Object.entries(own)) writeFileSync(join(shared, name), text);
  const setUp = [...javac, "-d", ".", ...Object.keys(own)];
  // From JDK 13, an archive of javac's own classes saves a third of its time.
  const archive = join(shared, "javac.jsa");
  const withArchive = (): string[] => (existsSync(archive) ? [...javac, `-J-XX:SharedArchiveFile=${archive}`] : javac);
  return {
    readable: ["javac", "java", compiler.path, machine.path].flatMap(filesOf),
    setUp,
    speedUp: [...setUp, `-J-XX:ArchiveClassesAtExit=${archive}`],
    open: (project, workspace) => open(machine.path, withArchive(), shared, project, workspace),
  };
}

export const java: Toolchain = {
  language,
  extensions: [".java"],
  main: heading("main"),
  imports: /\b[A-Z]\w*/g,
  defines: heading,
  install,
};
