// Pasted text onto the board, and the board's answer as text.
import { layoutFrom } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import { type Case, readDocument, writeAnswer } from "../engine/text.ts";
import { walkReplay } from "../model/replay.ts";
import { type Change, notationOf } from "../model/settings.ts";
import { plural } from "../teaching/words.ts";
import { inside } from "./inside.ts";

export function answerAsText(format: string): string {
  const { settings, session } = inside().model.state;
  const path = session.lanes[0].source.path;
  if (!path.length)
    throw new Error("There is no path or tour on the board yet. A path needs a target, and a finished search.");
  return writeAnswer(format, settings, path);
}

/** Puts a map or an answer on the board, or returns a judge's cases. It throws if it cannot read the text. */
export function load(text: string): { message: string; cases?: Case[] } {
  const { model } = inside();
  const { settings, session } = model.state;
  // To the reader, a start with no target asks for a tour.
  const current = settings.mode === "tour" || settings.target ? settings : { ...settings, start: undefined };
  const document = readDocument(text, current, notationOf(settings));
  if (document.kind === "cases") return { message: `${plural(document.cases.length, "case")}.`, cases: document.cases };
  const layout = layoutFrom(document.kind === "map" ? document.layout : document.answer.layout);
  // A map with no target says nothing of the mode, so that stays as it is.
  const mode = layout.target ? "path" : document.kind === "answer" ? "tour" : settings.mode;
  const keepsAlgorithm = mode === settings.mode && session.algorithms[0].can("holes");
  const problem: Change = {
    ...layout,
    mode,
    ...(mode === "path" && { closed: false, all: false }),
    algorithm: keepsAlgorithm ? settings.algorithm : undefined,
    compare: undefined,
    activity: undefined,
  };
  if (document.kind === "map") {
    if (!model.edit(problem)) throw new Error(model.state.refusal?.message);
    model.playAfterEdit();
    return {
      message: `A ${layout.width}×${layout.height} board with ${plural(layout.blocked.length, "blocked square")}.`,
    };
  }
  const { squares, valid, message, fault, closed } = document.answer;
  const replay = walkReplay(new Squares(squares), valid, { message, fault });
  if (!model.edit({ ...problem, closed }, { replay })) throw new Error(model.state.refusal?.message);
  model.player.seek(Infinity);
  return { message };
}
