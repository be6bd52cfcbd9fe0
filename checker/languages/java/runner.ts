// Java: compiled once with JavaServer.java, which then loads the program afresh for each run in one JVM.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compile, mainSource, only, type Runner, readSource } from "../../command/runners/runner.ts";
import { Server } from "../../command/runners/server.ts";
import { CUT, type Definition, type Job, LIMITS, type Replies } from "../../judge/protocol.ts";
import { codeLines } from "../../judge/source.ts";
import { COMPILED_LANGUAGES } from "../index.ts";
import javaServer from "./JavaServer.java" with { type: "text" };
import javaJson from "./Json.java" with { type: "text" };

const language = COMPILED_LANGUAGES.java;

/** These start a short-lived JVM sooner, and keep it from leaving files in the temporary folder. */
const JVM_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

/** javac wants a public class in a file of its name, and course sites rename what students upload. */
function fileNameOf(source: string, path: string): string {
  const code = codeLines(source, language).join("\n");
  const declared = [
    ...code.matchAll(/\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu),
  ];
  const depthAt = (index: number): number =>
    code.slice(0, index).split("{").length - code.slice(0, index).split("}").length;
  const name = declared.find(({ index }) => depthAt(index) === 0)?.[1];
  return `${
    name ??
    basename(path)
      .replace(/\.java$/i, "")
      .replace(/[^\w$]/g, "_")
      .replace(/^\d/, "_$&")
  }.java`;
}

/** An exit would end the JVM, and a pause would waste time. */
const redirected = (source: string): string =>
  source.replace(/\b(?:java\.lang\.)?(?:System\.(exit)|Thread\.(sleep))\s*\(/g, "knightwalk.JavaServer.$1$2(");

/** Java has no reader for JSON, so a job is a line of tab-separated fields. JavaServer.java has their order. */
function encode({ batch }: Job): string {
  if (!batch) return "outline";
  const { callee, reloads, limitMs, budgetMs } = batch;
  const list = (values: unknown[] = []): string =>
    values.map((value) => (typeof value === "string" ? `"${value}` : value)).join(" ");
  const runs = batch.runs.flatMap((run) => [list(run.constructorArgs), list(run.args), btoa(run.input)]);
  return [callee?.class ?? "", callee?.name ?? "", reloads, limitMs, budgetMs, ...runs].join("\t");
}

/** Reflection knows no line numbers, nor the order in which methods were written. */
function withLines({ replies, ms }: Replies, source: string): Replies {
  const code = codeLines(source, language);
  const lineOf = ({ name }: Definition): number => {
    const heading = new RegExp(`(?<!\\b(return|new|else)\\s*)(?<=[\\w>\\]]\\s+)${name.replaceAll("$", "\\$")}\\s*\\(`);
    return code.findIndex((line) => heading.test(line)) + 1 || 1;
  };
  const placed = (definitions: Definition[]): Definition[] =>
    definitions
      .map((definition) => ({ ...definition, line: lineOf(definition) }))
      .sort((one, other) => one.line - other.line);
  return { ms, replies: replies.map((reply) => ({ ...reply, value: placed((reply.value ?? []) as Definition[]) })) };
}

export function javaRunner(paths: string[], folder: string): Runner {
  const sources = paths.map(readSource);
  const source = mainSource(sources);
  const limits = [LIMITS.outputHead, LIMITS.outputTail, encodeURIComponent(CUT)].map(String);
  const flags = [...JVM_FLAGS, `-Xmx${LIMITS.heapBytes}`, "-Djava.awt.headless=true", `-Djava.io.tmpdir=${folder}`];
  const server = new Server(
    "java",
    [...flags, "-cp", "classes", "knightwalk.JavaServer", "classes", ...limits],
    folder,
    encode,
  );

  async function build(): Promise<Replies> {
    const files = new Map([
      [join("knightwalk", "JavaServer.java"), javaServer],
      [join("knightwalk", "Json.java"), javaJson],
    ]);
    for (const [index, text] of sources.entries()) {
      const name = fileNameOf(text, paths[index] as string);
      if (name !== "module_info.java") files.set(files.has(name) ? join(`${index}`, name) : name, redirected(text));
    }
    for (const [name, text] of files) {
      mkdirSync(join(folder, name, ".."), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const options = [
      ...JVM_FLAGS.map((flag) => `-J${flag}`),
      "-encoding",
      "UTF-8",
      "-parameters",
      "-proc:none",
      "-nowarn",
    ];
    const failure = await compile("javac", [...options, "-d", "classes", ...files.keys()], folder);
    return failure ? only(failure) : withLines(await server.perform({ source, cap: 0 }), source);
  }

  return {
    language,
    source,
    perform: (job) => (job.batch ? server.perform(job) : build()),
    close: () => server.close(),
  };
}
