// Somebody's own work, put on the board against the problem that is there.
import { isLog, reportLog } from "../engine/log.ts";
import { optionsOf } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import { checkAnswer } from "../engine/text.ts";
import type { Model } from "./model.ts";
import { logReplay, type Replay, walkReplay } from "./replay.ts";
import type { Settings } from "./settings.ts";

function judge(text: string, settings: Settings): Replay {
  if (isLog(text)) return logReplay(text, reportLog(text, settings, settings.notation));
  const { valid, message, path, fault } = checkAnswer(text, optionsOf(settings));
  return walkReplay(Squares.of(path), valid, { message, fault, verdict: valid ? "right" : "wrong" });
}

/** It throws if the text cannot be read, and then changes nothing. */
export function showWork(model: Model, text: string): void {
  model.edit({}, { replay: { ...judge(text, model.state.settings), work: text } });
}
