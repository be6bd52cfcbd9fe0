// Reads somebody's own work against a problem. It changes nothing: what it finds says what could be done.
import { type LogReport, reportLog } from "../../engine/log.ts";
import { type CaseList, type CheckedAnswer, type Choice, checkOn, type Paste, readPaste } from "../../engine/paste.ts";
import { type Mode, type Setup, setupFrom } from "../../engine/problem.ts";
import { Squares } from "../../engine/squares.ts";
import type { MoveOrder, Notation } from "../../engine/types.ts";
import { answerReplay, logReplay, type Replay } from "../playback/replay.ts";
import type { FieldError } from "../refusal.ts";
import { type Change, changeBetween, DEFAULTS, notationOf, type Settings } from "../settings.ts";
import { type Line, strayLines, withoutLines } from "./lines.ts";

/** How a text was read, whether by the user's choice or not. */
type UsedReading = Choice & { width?: number; height?: number };

/** Something to put on the board: a problem, steps to play on it, or both. */
export interface Showing {
  /** Empty if the problem on screen stays. */
  change: Change;
  replay?: Replay;
  reading?: UsedReading;
}

export interface Examined extends Pick<Paste, "blocks" | "chosen" | "kinds" | "notations"> {
  text: string;
  /** What it was read against, and how. */
  base: Settings;
  choice: Choice;
  /** How it was read in the end. */
  reading: UsedReading;
  /** What there is to say besides the replay's own ending. With no `showing` or `cases`, it is a refusal. */
  note?: string;
  showing?: Showing;
  /** The other problem that it seems to be for. */
  offer?: Showing;
  cases?: CaseList;
  /** The line that a refusal names. */
  blamedLine?: number;
  /** The lines on offer to leave out. */
  strayLines: Line[];
  isProgram?: boolean;
  /** The move order in a pasted program. */
  moveOrder?: MoveOrder;
}

type Finding = Partial<Examined>;

const hasSquares = ({ start, target, blocked }: Settings): boolean => Boolean(start || target || blocked.length);

const hasProblem = (settings: Settings): boolean =>
  hasSquares(settings) || settings.width !== DEFAULTS.width || settings.height !== DEFAULTS.height;

/** Another problem, without whatever settings belonged to the last. */
export function opening(setup: Setup, mode: Mode, closed = false): Change {
  const dropped = { algorithm: undefined, compare: undefined, activity: undefined, all: false };
  return { start: undefined, target: undefined, ...setup, mode, closed, ...dropped };
}

function own(answer: CheckedAnswer, base: Settings): Showing {
  const problem = opening(setupFrom(answer.setup), answer.reading.kind === "tour" ? "tour" : "path", answer.closed);
  const piece = answer.moves !== base.moves && {
    moves: answer.moves,
    moveOrder: undefined,
    compareMoveOrder: undefined,
  };
  return { change: { ...problem, ...piece }, replay: answerReplay(answer), reading: answer.reading };
}

const here = (answer: CheckedAnswer): Finding => ({
  showing: { change: {}, replay: answerReplay(answer) },
  reading: answer.reading,
});

function ownLog(log: string, report: LogReport): Showing {
  const [width, height] = report.smallestBoard;
  const change = opening({ width, height, blocked: Squares.none, start: report.start }, report.kind);
  return {
    change: { ...change, notation: report.notation },
    replay: logReplay(log, report),
    reading: { notation: report.notation, width, height },
  };
}

function examineLog(log: string, base: Settings, isSet: boolean, chosen?: Notation): Finding {
  // Chess names are read under any notation, so that choice says nothing of a log's numbers.
  const notation = chosen ?? (base.notation === "chess" ? undefined : base.notation);
  if (!isSet) {
    const showing = ownLog(log, reportLog(log, undefined, notation));
    const note =
      "This is the smallest board that holds the log. To check its edges, set your own size and paste again.";
    return { showing, note, reading: showing.reading };
  }
  let alone: LogReport | undefined;
  try {
    alone = reportLog(log, undefined, notation);
  } catch {
    // Words such as push and pop need the problem to say what they mean.
  }
  if (alone && alone.kind !== base.mode) {
    const what =
      alone.kind === "tour" ? "a tour, but the board asks for a path" : "a queue, but the board asks for a tour";
    return { note: `This is the log of ${what}.`, offer: ownLog(log, alone) };
  }
  const report = reportLog(log, base, notation);
  const elsewhere = alone && alone.findings.length < report.findings.length && ownLog(log, alone);
  return {
    // The findings name squares as the log does, so the board's labels must too.
    showing: { change: { notation: report.notation }, replay: logReplay(log, report) },
    reading: { notation: report.notation, width: base.width, height: base.height },
    ...(elsewhere && { offer: elsewhere, note: "If the program was run on another board or start, open that." }),
  };
}

function find({ result }: Paste, text: string, base: Settings, isSet: boolean, choice: Choice): Finding {
  switch (result.kind) {
    case "cases":
      return { cases: result, note: result.message, reading: { notation: result.notation } };
    case "map": {
      const setup = setupFrom(result.setup);
      // A map with no target says nothing of the mode, so that stays as it is.
      const mode = setup.target ? "path" : base.mode;
      return { showing: { change: opening(setup, mode, base.closed && mode === "tour") } };
    }
    case "answer": {
      const showing = result.opens ? own(result.answer, base) : undefined;
      if (!showing) return here(result.answer);
      if (!base.readonly) return { showing, reading: result.answer.reading };
      const differences = changeBetween(base, { ...base, ...showing.change });
      const isSame = !["mode", "width", "height", "blocked", "start", "target", "closed", "moves"].some(
        (name) => name in differences,
      );
      return here(isSame ? result.answer : checkOn(text, base));
    }
    case "elsewhere": {
      const offer = own(result.there, base);
      // A grid draws its own board, so an empty board of another size is no question to hold it to.
      const isGrid = !result.there.reading.notation;
      if (isGrid && !hasSquares(base) && !base.readonly) return { showing: offer, reading: offer.reading };
      return { ...here(result.here), note: result.message, offer };
    }
    case "log":
      return examineLog(result.text, base, isSet, choice.notation);
    case "program":
      return { note: "This is a program, not an answer.", isProgram: true, moveOrder: result.moves };
    case "refused":
      return { note: result.message, blamedLine: result.line };
  }
}

/** On a `readonly` board, the problem is the question whatever the text says. */
export function examine(text: string, base: Settings, choice: Choice = {}): Examined {
  const examined: Examined = {
    text,
    base,
    choice,
    reading: {},
    blocks: [],
    chosen: undefined,
    kinds: [],
    notations: [],
    strayLines: [],
  };
  try {
    const isSet = base.readonly || hasProblem(base);
    const kept = withoutLines(text, choice.leftOut);
    const paste = readPaste(kept, base, isSet, notationOf(base), choice);
    const { result, ...offered } = paste;
    Object.assign(examined, offered, find(paste, kept, base, isSet, choice));
    const isInDoubt = examined.blamedLine || (result.kind !== "log" && examined.showing?.replay?.verdict === "wrong");
    if (isInDoubt) examined.strayLines = strayLines(kept, paste.blocks[paste.chosen ?? -1], examined.blamedLine);
  } catch (error) {
    if ((error as FieldError).field === undefined) throw error;
    examined.note = (error as Error).message;
  }
  if (!base.readonly) return examined;
  const isLocked = examined.showing && !examined.showing.replay;
  const refusal = isLocked && { showing: undefined, note: "This board is locked, so a map cannot replace it." };
  return { ...examined, offer: undefined, moveOrder: undefined, ...refusal };
}
