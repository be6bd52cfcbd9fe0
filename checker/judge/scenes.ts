// The boards that go with a report, for the lab and for the command's pages.
import type { ExamReport, Exercise } from "./exam.ts";
import type { Scene } from "./report.ts";

/** What the program did and answered in the case on show, and what it should have. */
export function scenesOf({ how, failure, example }: ExamReport, recorded?: Scene): Scene[] {
  const shown = failure ?? example;
  if (!shown) return [];
  const [{ problem, log, answer }, notation] = [shown, how?.notation ?? "rowcol"];
  const scenes: (Scene | "" | undefined)[] = [
    recorded,
    log && { title: "Your program's log", problem, notation, answer: log },
    answer && { title: "Your answer", problem, notation: notation === "index" ? "rowcol" : notation, answer },
    { title: "The right answer", problem, notation },
  ];
  return scenes.filter((scene) => typeof scene === "object");
}

/** A scene as the attributes of a <knight-walk>. Null is one to leave out. With no `answer`, it shows its own search. */
export function boardAttributes(scene: Scene, { mode, piece }: Exercise): Record<string, string | null> {
  const { width, height, start, target, blocked } = scene.problem;
  return {
    mode,
    algorithm: mode === "tour" ? "pruned" : null,
    moves: piece,
    size: `${width}x${height}`,
    start: start.join(","),
    target: target?.join(",") ?? null,
    blocked: blocked?.map((square) => square.join(",")).join(" ") ?? null,
    notation: scene.notation,
    answer: scene.answer ?? null,
  };
}
