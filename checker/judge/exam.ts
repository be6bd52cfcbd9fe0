// The crate in checker/exam, which makes every verdict. Only the lab's and the command's engine has it.
export type {
  Batch,
  Callee,
  Event as ExamEvent,
  ExamFinding as Finding,
  Exercise,
  Function as ExamFunction,
  GroupReport,
  HowText as How,
  Lines,
  Problem,
  Reply as ExamReply,
  Report as ExamReport,
  Run,
  Shown,
  Spelling,
  Stated,
} from "../../build/knightwalk.js";
export {
  describe_exercise as describeExercise,
  examine_program as examineProgram,
  exercise_names as exerciseNames,
  prepare_case as prepareCase,
  unjudged_report as unjudgedReport,
  unparsed_report as unparsedReport,
} from "../../build/knightwalk.js";
