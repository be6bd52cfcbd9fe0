// One program's verdict, for the lab and for `knightwalk check`. The crate in checker/exam makes it; this hands that
// the program's outline, its runs and its recordings.
import { figure } from "../../www/teaching/words.ts";
import { examineProgram, type How, type Problem, unparsedReport } from "./exam.ts";
import { CUT, type Definition, LIMITS, type Reply } from "./protocol.ts";
import { recordCase } from "./record.ts";
import { type Report, refusal, type Scene, type Submission } from "./report.ts";
import { scenesOf } from "./scenes.ts";
import { codeLines, landmarks, withUses } from "./source.ts";

/** Code that is copied from a web page is often indented with no-break spaces. */
export const tidied = (code: string): string =>
  code
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/[\u200b\ufeff]/g, "");

export async function judge(submission: Submission): Promise<Report> {
  const { source, language, stated, seed, timeScale, input, problem, perform } = submission;
  if (source.length > LIMITS.source)
    return refusal(stated, "Too long", `A program may have up to ${figure(LIMITS.source)} characters.`);
  if (stated.call && !language.hasCalls)
    return refusal(
      stated,
      "No verdict",
      `A program in ${language.name} is tested by its input, so it needs a layout and not a call.`,
    );
  const [outline] = (await perform({ source, cap: 0 }, "Reading the program…")).replies as [Reply];
  if (outline.end !== "returned") return { ...unparsedReport(stated, outline), scenes: [], isUnparsed: true };

  const code = codeLines(source, language);
  const task = {
    stated,
    seed,
    timeScale,
    code: code.join("\n"),
    lines: landmarks(code),
    functions: withUses(outline.value as Definition[], code),
    mentionsInput: language.readsInput.test(source),
    input,
    problem,
    spelling: language.spelling,
    cutLine: CUT,
  };
  let recorded: Scene | undefined;
  const record = async (how: How, failing: Problem) => {
    recorded = await recordCase(submission, how, failing);
    return recorded?.recording ?? { events: [], isWhole: false };
  };
  const report = await examineProgram(task, (batch) => perform({ source, batch, cap: 0 }, "Testing…"), record);
  return { ...report, scenes: scenesOf(report, recorded) };
}
