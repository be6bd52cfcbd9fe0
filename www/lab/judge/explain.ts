// Puts recordings through `diagnose` and `forecast`, and ties what they say to lines of the program.
import type { MoveOrder } from "../../index.ts";
import { figure } from "../../teaching/words.ts";
import { engine, question } from "../engine.ts";
import { type LogEvent, logOf, unwound } from "../follow/events.ts";
import type { Reading } from "../follow/readings.ts";
import { pairsOf } from "../squares.ts";
import type { Finding, Problem } from "../types.ts";
import { type Attempt, boardName, type Scene } from "./report.ts";

/** A recording stops after this many operations, or this long. */
export const RECORDING = { cap: 50_000, limitMs: 4000 };

export interface Diagnosis {
  findings: Finding[];
  moveOrder?: MoveOrder;
  lastMove?: { line: number; message: string };
}

export const isWrong = ({ severity }: Finding): boolean => severity === "wrong";

export function eventsIn({ recording, problem }: Scene, reading = recording?.chosen): LogEvent[] {
  if (!recording || !reading) return [];
  const events = reading.events(recording.trace, recording.anchor);
  return recording.end === "returned" ? unwound(events, problem.size ** 2) : events;
}

/** The first line of code that `pattern` matches. */
function lineMatching(source: string, pattern: RegExp): number | undefined {
  return source.split("\n").findIndex((line) => pattern.test(line.replace(/(#|\/\/).*/, ""))) + 1 || undefined;
}

const MOVE_TABLE = /([[(]\s*[-+]?[12]\s*,\s*[-+]?[12]\s*[\]),])/;
const LAST_MOVE_TEST = /\b(if|while)\b.*[=<>].*(\b(\w+) *\* *\3\b|\*\* *2)|\b(if|while)\b.*\b(\w+) *\* *\5\b.*[=<>]/;

export function diagnoseScene(scene: Scene, attempt: Attempt, reading?: Reading): Diagnosis {
  const events = eventsIn(scene, reading);
  if (!events.length) return { findings: [] };
  const options = { ...question(scene.problem), kind: attempt.exercise, notation: pairsOf(scene.notation) };
  let diagnosis: Diagnosis;
  try {
    diagnosis = engine().diagnose(logOf(events), options);
  } catch {
    // A log that the engine will not read is no evidence.
    return { findings: [] };
  }
  const lineOf = (logLine: number): number => events[logLine - 1]?.line ?? 1;
  const table = lineMatching(attempt.source, MOVE_TABLE);
  const findings = diagnosis.findings.map((finding) => ({
    ...finding,
    // A move that is never made has no line of its own.
    line: (finding.rule === "missing-move" && table) || lineOf(finding.line),
    message: finding.message + (finding.rule === "not-a-move" && table ? ` See the moves from line ${table}.` : ""),
  }));
  return { ...diagnosis, findings };
}

/** A program that has been right is followed only by a reading under which it breaks no rule. */
export function diagnoseRight(scene: Scene, attempt: Attempt): Diagnosis {
  const { recording } = scene;
  if (!recording) return { findings: [] };
  recording.chosen = undefined;
  for (const reading of recording.readings.filter(({ isTrusted }) => isTrusted)) {
    const diagnosis = diagnoseScene(scene, attempt, reading);
    if (diagnosis.findings.some(isWrong)) continue;
    recording.chosen = reading;
    return diagnosis;
  }
  return { findings: [] };
}

/** The program fell at an index that its board does not have, before it could leave any other trace of the square. */
export function fallOffBoard({ recording, problem }: Scene): Finding[] {
  const [kind, name, line = 1, , , [index, length] = []] = recording?.trace.operations.at(-1) ?? [];
  if (recording?.end !== "error" || kind !== "miss" || length !== problem.size) return [];
  const message = `\`${name}\` is asked for index ${index}, which is off the ${boardName(problem)} board. Check that a square is on the board before you look at it.`;
  return [{ rule: "off-board", severity: "wrong", line, message }];
}

export function offByOne(message: string, scene: Scene | undefined, { source, exercise }: Attempt): Finding {
  const test = exercise === "tour" ? lineMatching(source, LAST_MOVE_TEST) : undefined;
  const line = test ?? (scene && eventsIn(scene).findLast(({ word }) => word !== "backtrack")?.line) ?? 1;
  return { rule: "off-by-one", severity: "wrong", line, message };
}

export const ONE_SHORT =
  "It stops one square short of a tour: the test for the last move is off by one, or comes before the square is marked.";

/** For a program that gave no right tour: whether its test for the last move is the cause. */
export function missedTour(scene: Scene, attempt: Attempt): Finding[] {
  const { lastMove } = diagnoseScene(scene, attempt);
  // A recording that is cut short may stop one move from the end by chance.
  const isSure = lastMove && (scene.recording?.end === "returned" || lastMove.line < eventsIn(scene).length);
  return isSure ? [offByOne(lastMove.message, scene, attempt)] : [];
}

function roughly(count: number): string {
  const [digits, exponent] = count.toExponential(0).split("e+");
  return count < 1e9 ? figure(Number(count.toPrecision(2))) : `${digits}×10^${exponent}`;
}

/** What plain backtracking in this order has ahead of it, or undefined if it is no more than `least` placements. */
export function prospect(problem: Problem, moveOrder: MoveOrder | undefined, least: number): string | undefined {
  const future = moveOrder && engine().forecast({ ...question(problem), moveOrder });
  if (!future || future.status === "gave-up" || future.placed <= least) return undefined;
  const count = future.exact ? figure(future.placed) : `about ${roughly(future.placed)}`;
  const goal = future.status === "found" ? "before it finds a tour" : "to learn that there is no tour";
  return `With its move order, backtracking is forecast to place ${count} squares ${goal}.`;
}

export const WARNSDORFF = "Try Warnsdorff's rule: go first to the square with the fewest onward moves.";
