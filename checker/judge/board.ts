// A scene as the attributes of a <knight-walk>, for the lab and for the command's report.
import { checker } from "../../www/engine/checker.ts";
import { logOf } from "./follow/events.ts";
import { eventsIn } from "./record.ts";
import type { Scene } from "./report.ts";
import { pairsOf } from "./squares.ts";
import type { Exercise } from "./types.ts";

/** The notation of a log that a program has printed, if it has printed one. */
function printedNotation({ printed, problem }: Scene, exercise: Exercise): string | undefined {
  try {
    return printed ? checker().report_log(printed, { ...problem, kind: exercise }, true).notation : undefined;
  } catch {
    return undefined;
  }
}

/** Null is an attribute to leave out. With no `answer`, the board shows the engine's own search. */
export function boardAttributes(
  scene: Scene,
  exercise: Exercise,
  events = eventsIn(scene),
): Record<string, string | null> {
  const { width, height, start, target, blocked } = scene.problem;
  const logNotation = printedNotation(scene, exercise);
  const log = logNotation ? scene.printed : events.length ? logOf(events) : undefined;
  return {
    mode: exercise,
    algorithm: exercise === "tour" ? "pruned" : null,
    moves: scene.moves ?? null,
    size: `${width}x${height}`,
    start: start.join(","),
    target: target?.join(",") ?? null,
    blocked: blocked?.map((square) => square.join(",")).join(" ") ?? null,
    notation: logNotation ?? (events.length ? pairsOf(scene.notation) : scene.notation),
    answer: log ?? scene.answer ?? null,
  };
}
