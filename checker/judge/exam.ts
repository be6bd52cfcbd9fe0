// The crate in checker/exam, which makes every verdict. Only the lab's and the command's engine has it.
export type {
  ExamBatch,
  ExamCallee,
  ExamEvent,
  ExamExercise as Exercise,
  ExamFinding as Finding,
  ExamFunction,
  ExamGroupReport as GroupReport,
  ExamHowText as How,
  ExamLines,
  ExamProblem as Problem,
  ExamReply,
  ExamReport,
  ExamRun,
  ExamShown as Shown,
  ExamSpelling,
  ExamStated as Stated,
} from "../../build/knightwalk.js";
export {
  describe_exercise as describeExercise,
  examine_program as examineProgram,
  exercise_names as exerciseNames,
  prepare_case as prepareCase,
  unjudged_report as unjudgedReport,
  unparsed_report as unparsedReport,
} from "../../build/knightwalk.js";
