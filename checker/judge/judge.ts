// One program's verdict, for the lab and for `knightwalk check`. The crate's `check::exam` makes it; this hands that
// the program's outline and its runs, and then adds what recordings show.

import { checker } from "../../www/engine/checker.ts";
import { printLinesOf } from "../../www/teaching/print-lines.ts";
import { figure } from "../../www/teaching/words.ts";
import { compiledLanguageOf } from "../languages/index.ts";
import type { ExamBatch, ExamReport, ExamTask } from "./exam.ts";
import { isWrong } from "./findings.ts";
import { Investigation } from "./investigate.ts";
import { type Definition, LIMITS, type Replies, type Reply } from "./protocol.ts";
import { type Report, refusal, type Submission } from "./report.ts";
import { codeLines, withUses } from "./source.ts";
import type { Notation } from "./squares.ts";
import { NO_LINE, type Result } from "./types.ts";

type Question = Pick<Submission, "exercise" | "stated">;

function taskOf({ exercise, stated }: Question): ExamTask {
  const spelling = { pairOpen: "", pairClose: "", nothing: "" };
  return { exercise, ...stated, seed: 0, functions: [], mentionsInput: false, input: "", spelling };
}

/** Throws if the call, layout, notation or size is badly written. */
export const checkStated = (question: Question): void => checker().check_task(taskOf(question));

/** Code that is copied from a web page is often indented with no-break spaces. */
export const tidied = (code: string): string =>
  code
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/[\u200b\ufeff]/g, "");

/** For a program that cannot be parsed or compiled. */
function unparsed(
  { source, language, exercise }: Submission,
  { end, error = "It cannot be read", line }: Reply,
): Report {
  const other = language.ownFunctions && compiledLanguageOf(source);
  if (other) {
    const message = `This looks like ${other.name}, not ${language.name}. Check it on your own computer with the command below. To see its search too, add the print lines.`;
    const option = exercise === "tour" ? "--exercise tour " : "";
    const snippet = `knightwalk check ${option}${other.fileName}\n\n${printLinesOf(exercise, other)}`;
    return { ...refusal("Another language", message), snippet };
  }
  const isMistake = end !== "cannot-run";
  const isOneLine = !error.includes("\n");
  const message = isOneLine ? `${line ? `Line ${line}: ` : ""}${error.replace(/\.?$/, ".")}` : "It does not compile.";
  const report = refusal(isMistake ? "Error" : "Cannot run here", message);
  const result = { ...report.result, message: isOneLine ? message : `${message}\n${error}`, ...(line && { line }) };
  return { ...report, result, hasVerdict: isMistake, snippet: isOneLine ? undefined : error };
}

function caseOf({ failure }: ExamReport): Result["case"] {
  if (!failure) return undefined;
  const { problem, expected, got } = failure;
  const { width, height, start, target } = problem;
  return { size: width, width, height, start, ...(target && { target }), expected, ...(got !== undefined && { got }) };
}

/** A recording can show whether a program that ran out of time is wrong, or only slow. */
function headlineOf({ status, headline }: ExamReport, { findings, forecast }: Investigation): string {
  if (status !== "timeout") return headline;
  if (findings.some(isWrong)) return "Out of time";
  return forecast ? "Right so far, but slow" : headline;
}

function reportOf(exam: ExamReport, investigation: Investigation, last?: Reply): Report {
  const { findings, scenes, evidence, forecast } = investigation;
  const { status, how, offer, failure, cases, output } = exam;
  const explanation = forecast ? `${exam.message} ${forecast}` : exam.message;
  const given = failure?.given;
  const opening = given === undefined ? "" : how?.call ? `${given}: ` : `Input ${given.replaceAll("\n", " / ")}: `;
  const line = exam.line ?? findings.find(isWrong)?.line;
  const result: Result = {
    status: status === "no-verdict" ? "error" : status,
    message: opening + explanation.replaceAll("`", ""),
    ...(line && { line }),
    ...(how && {
      how: { ...(how.call ? { call: how.call } : { layout: how.layout }), notation: how.notation as Notation },
    }),
    cases,
    ...(failure && { case: caseOf(exam) }),
    findings,
  };
  const hasVerdict = status !== "no-verdict";
  const asksProblem = !how && last?.end !== "cannot-run" && status !== "error" && status !== "timeout";
  const asksHow = !how && last?.end !== "cannot-run" && (!hasVerdict || offer !== undefined);
  return {
    result,
    headline: headlineOf(exam, investigation),
    explanation,
    hasVerdict,
    asksHow,
    asksProblem,
    how,
    offer,
    given,
    scenes,
    evidence,
    output,
  };
}

export async function judge(submission: Submission): Promise<Report> {
  const { source, language, exercise, seed, input, problem } = submission;
  if (source.length > LIMITS.source)
    return refusal("Too long", `A program may have up to ${figure(LIMITS.source)} characters.`);
  const [outline] = (await submission.perform({ source, cap: 0 }, "Reading the program…")).replies as [Reply];
  if (outline.end !== "returned") return unparsed(submission, outline);

  const [code, definitions] = [codeLines(source, language), outline.value as Definition[]];
  const task: ExamTask = {
    ...taskOf(submission),
    seed,
    functions: withUses(definitions, code),
    ownFunction: language.ownFunctions?.[exercise],
    mentionsInput: language.readsInput.test(source),
    input,
    problem,
    spelling: language.spelling,
  };
  let last: Reply | undefined;
  const exam = await checker().examine_program(task, async (batch: ExamBatch): Promise<Replies> => {
    const done = await submission.perform({ source, batch, cap: 0 }, "Testing…");
    last = done.replies.at(-1);
    return done;
  });

  const tested = definitions.find(({ name }) => `.${exam.how?.call}`.includes(`.${name}(`));
  const investigation = new Investigation(submission, { exercise, code, line: tested?.line ?? NO_LINE }, exam);
  await investigation.run(last !== undefined && last.end !== "cannot-run" && !(last.isSpent && last.end === "timeout"));
  return reportOf(exam, investigation, last);
}
