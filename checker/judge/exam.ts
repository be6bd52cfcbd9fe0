// What the judge of programs is given and says. Only the lab's and the command's engine has it.
export type {
  ExamBatch,
  ExamCallee,
  ExamCause,
  ExamFunction,
  ExamHowText,
  ExamReply,
  ExamReport,
  ExamRun,
  ExamShown,
  ExamSpelling,
  ExamTask,
} from "../../build/knightwalk.js";
