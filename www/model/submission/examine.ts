// Reads somebody's own work against a problem. It changes nothing: what it finds says what could be done.
import { type AnswerKind, type Choice, type OwnProblem, type Paste, readPaste } from "../../engine/paste.ts";
import { setupFrom } from "../../engine/problem.ts";
import type { Notation } from "../../engine/types.ts";
import { answerReplay, logReplay, type Replay } from "../playback/replay.ts";
import type { FieldError } from "../refusal.ts";
import { type Change, DEFAULTS, type Settings } from "../settings.ts";

export interface Examined {
  text: string;
  /** What it was read against, and how the user asked for it to be read. */
  base: Settings;
  choice: Choice;
  /** What it is. Without this it was refused, and `note` says why. */
  paste?: Paste;
  note?: string;
  /** How it was read in the end, where that was beyond doubt. */
  kind?: AnswerKind;
  notation?: Notation;
  /** What puts it on the board, if anything does. It is empty if the problem on screen stays. */
  change?: Change;
  replay?: Replay;
}

/** Whether the problem is anybody's choice. If not, an answer brings its own. */
export const isSet = ({ readonly, start, target, blocked, width, height }: Settings): boolean =>
  Boolean(readonly || start || target || blocked.length || width !== DEFAULTS.width || height !== DEFAULTS.height);

/** Another problem, without whatever settings belonged to the last. */
export function opening({ setup, mode, closed, moves }: OwnProblem, base: Settings): Change {
  const dropped = { algorithm: undefined, compare: undefined, activity: undefined, all: false };
  const piece = moves !== base.moves && { moves, moveOrder: undefined, compareMoveOrder: undefined };
  return { start: undefined, target: undefined, ...setupFrom(setup), mode, closed, ...dropped, ...piece };
}

function findingsOf(paste: Paste, text: string, base: Settings): Partial<Examined> {
  const change = "opens" in paste && paste.opens ? opening(paste.opens, base) : {};
  const problem = { ...base, ...change };
  switch (paste.is) {
    case "program":
      return { note: "This is a program, not an answer." };
    case "cases":
      return { note: "These are a judge's cases, not an answer.", notation: paste.notation };
    case "map":
      return base.readonly ? { note: "This board is locked, so a map cannot replace it." } : { change };
    case "answer": {
      const note = paste.lines && `The answer was taken from ${paste.lines}.`;
      const { kind, notation } = paste.answer.ambiguous ? ({} as Partial<Examined>) : paste.answer.reading;
      return { change, replay: answerReplay(paste, problem), note, kind, notation };
    }
    case "log": {
      const { notation, opens } = paste;
      const note = opens && "This is the smallest board that holds the log. To check its edges, set your own size.";
      // The findings name squares as the log does, so the board's labels must too.
      const labels = notation !== "chess" && { notation };
      return { change: { ...change, ...labels }, replay: logReplay(text, paste, problem.mode), note, notation };
    }
  }
}

/** On a `readonly` board, the problem is the question whatever the text says. */
export function examine(text: string, base: Settings, choice: Choice = {}): Examined {
  try {
    const paste = readPaste(text, { ...base, isSet: isSet(base) && !choice.isAlone }, choice);
    return { text, base, choice, paste, ...findingsOf(paste, text, base) };
  } catch (error) {
    if ((error as FieldError).field === undefined) throw error;
    return { text, base, choice, note: (error as Error).message };
  }
}
