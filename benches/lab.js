// The time from Run to the verdict, for the lab's worked solutions. It runs in Node, and drives a page of lab.html.
import { onLab } from "../tests/lab/checks.js";
import { EXERCISES, LANGUAGES, solution } from "../tests/lab/programs.js";

const RUNS = 5;

async function timeRun(lab, program) {
  await lab.ready;
  Object.assign(lab, program);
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
  for (const language of LANGUAGES) {
    for (const exercise of EXERCISES) {
      const times = [];
      while (times.length < RUNS) times.push(await onLab(page, timeRun, solution(exercise, language)));
      times.sort((one, other) => one - other);
      lines.push(`${language}, ${exercise}: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms`);
    }
  }
  return lines;
}
