// Students' programs, the usual ways to read, print and end, and the classic bugs, each tested once.
import { test } from "node:test";
import { skipWithout } from "../../../scripts/toolchain.js";
import { assertBug, bugs, LANGUAGES } from "../../lab/programs.js";
import { assertOutcome, ORDINARY, STUDENTS } from "../../lab/students.js";
import { resultsOf } from "../support.js";

process.env.KNIGHTWALK_TIME_SCALE = "0.3";
const python = { skip: skipWithout("python") };

const resultsFor = (programs, exercise) =>
  resultsOf(Object.fromEntries(programs.map(({ file, code }) => [file, code])), "--exercise", exercise);

for (const exercise of ["path", "tour"]) {
  test(`${exercise}: programs with an interface of their own`, python, async () => {
    const programs = [...STUDENTS, ...ORDINARY].filter((program) => program.exercise === exercise);
    const results = await resultsFor(programs, exercise);
    for (const program of programs) assertOutcome(program, results[program.file]);
  });

  test(`${exercise}: the worked solution, with one bug put in`, python, async () => {
    const named = (bug, index) => ({ ...bug, file: `bug${index}.${bug.language === "python" ? "py" : "js"}` });
    const programs = LANGUAGES.flatMap((language) => bugs(exercise, language)).map(named);
    const results = await resultsFor(programs, exercise);
    for (const bug of programs) assertBug(bug, results[bug.file]);
  });
}
