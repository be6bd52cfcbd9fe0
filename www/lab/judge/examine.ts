// One run: a program with the exercise's function is tested on its cases, and any other is run as it is.
import { PARAMETERS } from "../exercises.ts";
import type { Signature } from "../sandbox/protocol.ts";
import { endingOf } from "./endings.ts";
import type { Attempt, Report } from "./report.ts";
import { Trial } from "./trial.ts";
import { runWhole } from "./whole.ts";

const PARSE_MS = 10_000;

/** A program from elsewhere may have a function of the same name that takes other things, or in another order. */
function fits({ names, required = 0 }: Signature, count: number): boolean {
  if (!names) return true;
  const sizeAt = names.findIndex((name) => /^(n|size|board_?size)$/i.test(name));
  const takesRow = /^(start_?)?(x|r|row)$/i.test(names[1] ?? "");
  return required <= count && names.length >= count && sizeAt <= 0 && !takesRow;
}

export async function examine(attempt: Attempt): Promise<Report> {
  const reply = await attempt.perform({ action: "inspect", limitMs: PARSE_MS }, "Reading the program…");
  if (reply.end !== "returned") {
    const { headline, ...ending } = endingOf(reply, PARSE_MS);
    return { result: { ...ending, findings: [] }, headline, scenes: [], output: "" };
  }
  const signature = reply.value as Signature | null;
  const isExercise = signature && fits(signature, PARAMETERS[attempt.exercise].length);
  return (isExercise && (await new Trial(attempt).run())) || runWhole(attempt);
}
