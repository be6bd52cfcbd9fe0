// Puts recordings through `diagnose` and `forecast`, and ties what they say to lines of the program.
import { checker } from "../../www/engine/checker.ts";
import type { MoveOrder } from "../../www/engine/types.ts";
import { amount } from "../../www/teaching/words.ts";
import { type LogEvent, logOf } from "./follow/events.ts";
import type { Follower } from "./follow/followers.ts";
import { eventsIn } from "./record.ts";
import { boardName, type Scene } from "./report.ts";
import { lastMoveTestLine, moveTableLine } from "./source.ts";
import { pairsOf } from "./squares.ts";
import type { Exercise, Finding } from "./types.ts";

/** What a finding needs to know of the program. */
export interface Subject {
  exercise: Exercise;
  code: string[];
  /** The line for a finding that has none of its own: that of the function under test, if there is one. */
  line: number;
}

export interface Diagnosis {
  findings: Finding[];
  moveOrder?: MoveOrder;
  lastMove?: { line: number; message: string };
}

/** A recording alone cannot show these, as they depend on where the board ends. */
export const NEEDS_THE_BOARD = new Set(["off-board", "gives-up"]);
/** A search that runs out of time with fewer placements than this ahead of it is not slow, but stuck. */
const FEW_PLACEMENTS = 100_000;

export const isWrong = ({ severity }: Finding): boolean => severity === "wrong";

export function diagnoseScene(scene: Scene, subject: Subject, follower?: Follower): Diagnosis {
  const events = eventsIn(scene, follower);
  const log = scene.printed ?? logOf(events);
  // A log that the program prints may count from another number than its input does, so it shows its own notation.
  const notation = scene.recording && pairsOf(scene.notation);
  let diagnosis: ReturnType<ReturnType<typeof checker>["report_log"]>;
  try {
    diagnosis = checker().report_log(log, { ...scene.problem, kind: subject.exercise, notation }, true);
  } catch {
    // A log that the engine will not read is no evidence.
    return { findings: [] };
  }
  const table = moveTableLine(subject.code);
  const findings = diagnosis.findings.map((finding) => ({
    ...finding,
    // A move that is never made has no line of its own.
    line: (finding.rule === "missing-move" && table) || (events[finding.line - 1]?.line ?? subject.line),
    message: finding.message + (finding.rule === "not-a-move" && table ? ` See the moves from line ${table}.` : ""),
  }));
  const sure = findings.filter(({ rule }) => !scene.isBoardGuessed || !NEEDS_THE_BOARD.has(rule));
  return { findings: sure, moveOrder: diagnosis.moveOrder, lastMove: diagnosis.lastMove };
}

/** A program that has been right is followed only through a variable in which it breaks no rule. */
export function diagnosePassing(scene: Scene, subject: Subject): Finding[] {
  const { recording } = scene;
  if (!recording) return diagnoseScene(scene, subject).findings.filter((finding) => !isWrong(finding));
  recording.chosen = undefined;
  for (const follower of recording.followers.filter(({ isTrusted }) => isTrusted)) {
    const { findings } = diagnoseScene(scene, subject, follower);
    if (findings.some(isWrong)) continue;
    recording.chosen = follower;
    return findings;
  }
  return [];
}

/** A finding for a program that crashed on an index off its board, and so left no event for that square. */
export function fallOffBoard({ recording, problem }: Scene): Finding[] {
  const last = recording?.trace.operations.at(-1);
  if (recording?.end !== "error" || last?.kind !== "miss") return [];
  const [index, length] = last.key;
  if (length !== problem.width && length !== problem.height) return [];
  const message = `\`${last.name}\` is asked for index ${index}, which is off the ${boardName(problem)} board. Check that a square is on the board before you look at it.`;
  return [{ rule: "off-board", severity: "wrong", line: last.line, message }];
}

/** It backed out of squares on its one board, and never rubbed any out. A log shows this only in some programs. */
export function neverUnmarks(scene: Scene): Finding[] {
  const events = eventsIn(scene);
  const [places, backtracks] = ["place", "backtrack"].map((word) => events.filter((event) => event.word === word)) as [
    LogEvent[],
    LogEvent[],
  ];
  const [first, hasOneBoard] = [backtracks[0], places.every(({ container }) => container === places[0]?.container)];
  if (!first || !hasOneBoard || !backtracks.every(({ isImplied }) => isImplied)) return [];
  const message =
    "Squares stay marked after the search backs out of them. Clear each square when its moves have all failed.";
  return [{ rule: "not-unmarked", severity: "wrong", line: first.line, message }];
}

/** For a program that gave no tour: whether its test for the last move is the cause. */
export function missedTour(scene: Scene, subject: Subject): Finding[] {
  const { lastMove } = diagnoseScene(scene, subject);
  const events = eventsIn(scene);
  // A recording that is cut short may stop one move from the end by chance.
  if (!lastMove || !(scene.recording?.end === "returned" || lastMove.line < events.length)) return [];
  const line = lastMoveTestLine(subject.code) ?? events[lastMove.line - 1]?.line ?? subject.line;
  return [{ rule: "off-by-one", severity: "wrong", line, message: lastMove.message }];
}

/** What plain backtracking in the program's own move order has ahead of it, if that is a great deal. */
export function forecastFor(scene: Scene, subject: Subject): string | undefined {
  const { moveOrder, findings } = diagnoseScene(scene, subject);
  const future = moveOrder && !findings.some(isWrong) && checker().forecast({ ...scene.problem, moveOrder });
  if (!future || future.status === "gave-up" || future.placed <= FEW_PLACEMENTS) return undefined;
  const goal = future.status === "found" ? "before it finds a tour" : "to learn that there is no tour";
  return `It breaks no rule in the recording, so it looks right but slow: on ${boardName(scene.problem)}, backtracking in its move order places ${amount(future)} squares ${goal}. Try Warnsdorff's rule: go first to the square with the fewest onward moves.`;
}
