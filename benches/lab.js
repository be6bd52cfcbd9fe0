// The time from Run to the verdict on right programs. It runs in Node, and drives a page of lab.html.
import { onLab } from "../tests/lab/checks.js";
import { EXERCISES, LANGUAGES, solution } from "../tests/lab/programs.js";
import { ORDINARY, student } from "../tests/lab/students.js";

const RUNS = 5;

const ordinary = (file) => ORDINARY.find((program) => program.file === file);

/** The worked solutions have the exercise's own function. For the others, the lab must find the call or the layout. */
const PROGRAMS = {
  ...Object.fromEntries(
    LANGUAGES.flatMap((language) =>
      EXERCISES.map((exercise) => [`${language}, the worked ${exercise}`, solution(exercise, language)]),
    ),
  ),
  "python, a method of any size of board": student("method-never-called.py"),
  "python, a function of 8×8 alone": ordinary("exits.py"),
  "python, by its input": ordinary("open-0.py"),
  "javascript, a function of 8×8 alone": student("anonymous-export.js"),
  "javascript, by its input": ordinary("lines.js"),
};

async function timeRun(lab, { exercise, language, code }) {
  await lab.ready;
  Object.assign(lab, { exercise, language, code });
  const began = performance.now();
  const { status, message } = await lab.run();
  if (status !== "passed") throw new Error(message);
  return Math.round(performance.now() - began);
}

/** Resolves to the lines to print. */
export async function measureLab(page, site) {
  await page.goto(`${site}lab.html`);
  const lines = [
    `first Python run, with its runtime's start: ${await onLab(page, timeRun, solution("path", "python"))} ms`,
  ];
  for (const [name, program] of Object.entries(PROGRAMS)) {
    const times = [];
    while (times.length < RUNS) times.push(await onLab(page, timeRun, program));
    times.sort((one, other) => one - other);
    lines.push(`${name}: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms`);
  }
  return lines;
}
