// The command line.
import { parseArgs } from "node:util";
import type { Stated } from "../judge/exam.ts";
import { NOTATIONS } from "../judge/squares.ts";

export const HELP = `Usage: knightwalk check [options] (FILE | FOLDER | ZIP)...
       knightwalk check [options] --run "COMMAND"

Tests programs for a knight's shortest path, a maze or a tour, in Java, C, C++,
Python or JavaScript. A folder or a zip is a class, as Canvas, Moodle or GitHub
Classroom gives it, or with a file, a folder or a zip for each student.

  --exercise EXERCISE    path, maze or tour (default: path)
  --call CALL            the function to call: "steps(n, start, target)"
  --layout LAYOUT        or the input to give: "count / n / start / target"
  --notation NOTATION    ${NOTATIONS.join(", ")}
  --size SIZE            the board of a program that is given none (default: 8)
  --points POINTS        for groups of cases; 0 leaves one out: "large=0 no-way=2"
  --seed NUMBER          chooses the random cases (default: a new one each time)
  --format FORMAT        text, json, csv or gradescope (default: text)
  --report FILE.html     also write a page on the whole class
  --feedback FOLDER      also write a page for each student
  --no-sandbox           run the programs with your own rights
  --run "COMMAND"        test a shell command that reads a problem as its input

With no --call or --layout, it finds them, and the notation, by trial. With one
of them, the notation is rowcol (row and column from 0) unless you give another.

To have its search checked too, make a program print "discover ROW COL" and
"expand ROW COL" as squares join and leave its queue; or for a tour, "place ROW
COL" and "backtrack ROW COL".

It exits with 0 if every program passed, 1 if any did not, and 2 for a mistake in
the command or a missing compiler.

Programs run in a sandbox, which needs Linux and bubblewrap. Without those, one
program still runs, and a class is refused. --run is never confined.
`;

const FORMAT_NAMES = ["text", "json", "csv", "gradescope"] as const;
const MOST_SEED = 2 ** 32 - 1;

/** A mistake in the command, or a missing compiler. */
export class UsageError extends Error {}

export interface Options {
  stated: Stated;
  seed: number;
  format: (typeof FORMAT_NAMES)[number];
  report?: string;
  feedback?: string;
  wantsSandbox: boolean;
  command?: string;
  paths: string[];
}

function choose<Choice extends string>(flag: string, given: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((name) => name === given.trim().toLowerCase());
  if (!choice) throw new UsageError(`--${flag} cannot be "${given}": use ${choices.join(", ")}.`);
  return choice;
}

function parse(args: string[]) {
  const text = { type: "string" } as const;
  const flags = {
    exercise: text,
    call: text,
    layout: text,
    notation: text,
    size: text,
    points: text,
    seed: text,
    format: text,
    report: text,
    feedback: text,
    run: text,
    "no-sandbox": { type: "boolean" },
  } as const;
  try {
    return parseArgs({ args, allowPositionals: true, options: { ...flags, help: { type: "boolean", short: "h" } } });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(". ")[0]}. See knightwalk --help.`);
  }
}

/** Undefined if help is asked for. */
export function readOptions(args: string[]): Options | undefined {
  const { values, positionals } = parse(args);
  const [verb, ...paths] = positionals;
  if (values.help || verb === "help") return undefined;
  if (verb !== "check")
    throw new UsageError("The one command is check, as in knightwalk check Knight.java. See knightwalk --help.");
  if (!paths.length === !values.run)
    throw new UsageError('Give files or folders to check, or else --run "COMMAND". See knightwalk --help.');
  if (values.run && values.call) throw new UsageError("A command has no function to call. Give --layout with --run.");
  const seed = values.seed === undefined ? 1 + Math.floor(Math.random() * 99_999) : Number(values.seed);
  if (values.seed?.trim() === "" || !Number.isInteger(seed) || seed < 0 || seed > MOST_SEED)
    throw new UsageError(`--seed cannot be "${values.seed}": use a whole number from 0 to ${MOST_SEED}.`);
  if (values.report !== undefined && !/\.html?$/i.test(values.report))
    throw new UsageError(`--report cannot be "${values.report}": name the page to write, such as marks.html.`);
  const { call, layout, size } = values;
  const notation = values.notation === undefined ? undefined : choose("notation", values.notation, NOTATIONS);
  return {
    stated: { exercise: values.exercise, call, layout, notation, size, points: values.points },
    seed,
    format: choose("format", values.format ?? "text", FORMAT_NAMES),
    report: values.report,
    feedback: values.feedback,
    wantsSandbox: !values["no-sandbox"],
    command: values.run,
    paths,
  };
}
