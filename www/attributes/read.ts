// From attributes as written to typed settings. The engine reads whatever is a rule of chess.
import { readMoves } from "../engine/piece.ts";
import { readMoveOrder, readNotation, readSetup, readSize } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import type { MoveOrder } from "../engine/types.ts";
import { refuse, renamed } from "../model/refusal.ts";
import {
  algorithmNamed,
  algorithmsOf,
  DEFAULT_PANELS,
  EXTRA_PANELS,
  HIDEABLE,
  type PanelName,
  type Range,
  type Settings,
  THEMES,
  WHOLE_RUN,
} from "../model/settings.ts";
import { LISTING_LANGUAGES, type ListingLanguage } from "../teaching/listings/types.ts";
import { type AttributeName, type Attributes, isOn } from "./names.ts";
import { readAttempt, readMarks, readWalk } from "./squares.ts";
import { LONGEST_STUDENT } from "./student.ts";
import { varied } from "./vary.ts";

const LANGUAGES = Object.keys(LISTING_LANGUAGES) as ListingLanguage[];

function oneOf<Choice extends string>(field: string, value: string, choices: readonly Choice[]): Choice {
  return (
    choices.find((choice) => choice === value.toLowerCase()) ?? refuse(field, value, `use one of ${choices.join(", ")}`)
  );
}

/** A whole number, with or without its thousands set apart; NaN if it is not one. */
function whole(text: string): number {
  const count = /^(\d+|\d{1,3}([, _]\d{3})+|\d+e\+?\d+)$/i.test(text) ? Number(text.replace(/[, _]/g, "")) : Number.NaN;
  return /^(end|infinity)$/i.test(text) ? Infinity : count;
}

const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

function readStep(text: string): Pick<Settings, "step" | "layer"> {
  const [, layer] = text.match(/^layer[\s:-]*(\d+)$/i) ?? [];
  if (layer) return { layer: Number(layer) };
  if (whole(text) >= 0) return { step: whole(text) };
  return refuse("step", text, "use a whole number from 0, end, or a layer such as layer 2");
}

function readSpeed(text: string): number {
  const speed = /^max$/i.test(text) ? Infinity : whole(text) || Number(text);
  return speed > 0 ? speed : refuse("speed", text, "use a number of steps a second above 0, or max");
}

function readQuestionCount(text: string): number {
  return whole(text) > 0 ? whole(text) : refuse("questions", text, "use a whole number from 1");
}

function readStudent(text: string): string {
  return text.length <= LONGEST_STUDENT ? text : refuse("student", text, `keep it to ${LONGEST_STUDENT} characters`);
}

function readLoop(text: string): Range {
  if (/^(|loop|true|1)$/i.test(text)) return WHOLE_RUN;
  const [from = Number.NaN, to = Number.NaN, extra] = text.split(/\s*(?:\.\.|[-–:,\s])\s*/).map(whole);
  if (from < to && extra === undefined) return [from, to];
  return refuse("loop", text, "leave it empty to repeat the whole run, or give a range of steps such as 10-40");
}

function readPanels(text: string): Set<PanelName> {
  const every = [...DEFAULT_PANELS, ...EXTRA_PANELS];
  const names = wordsOf(text).map((word) => oneOf("panels", word, [...every, "all", "none"]));
  // The graph covers the board, so it has to be asked for by name.
  const beside = every.filter((name) => name !== "graph");
  const base = names.includes("all") ? beside : names.includes("none") ? [] : DEFAULT_PANELS;
  return new Set([...base, ...every.filter((name) => names.includes(name))]);
}

function readOrder(text: string, moves: string | undefined, field: string): MoveOrder {
  try {
    return readMoveOrder(text, moves);
  } catch (error) {
    throw renamed(error, "moveOrder", field);
  }
}

export function readSettings(attributes: Attributes): Settings {
  const text = (name: AttributeName): string | undefined => attributes[name]?.trim() || undefined;
  const optional = <Value>(name: AttributeName, read: (text: string) => Value): Value | undefined => {
    const value = text(name);
    return value === undefined ? undefined : read(value);
  };
  const flag = (name: AttributeName): boolean => {
    if (!isOn(attributes[name])) return false;
    const value = text(name)?.toLowerCase() ?? name;
    return (
      [name, "true", "1", "yes", "on"].includes(value) || refuse(name, value, "leave it empty, or use true or false")
    );
  };

  const mode = oneOf("mode", text("mode") ?? "path", ["path", "tour"]);
  const isTour = mode === "tour";
  const moves = optional("moves", readMoves);
  const size = readSize(text("size") ?? "8");
  const walk = optional("walk", (squares) => Squares.of(readWalk(squares, size)));
  const start = text("start") ?? walk?.at(0)?.join();
  const activity = optional("activity", (name) => oneOf("activity", name, ["predict", "play"] as const));
  // Untrimmed, since a verdict on a log counts its lines.
  const answer = text("answer") && attributes.answer;
  if (activity && answer) readAttempt(activity, answer, size);
  if (activity && walk) refuse("walk", text("walk"), "in an activity the learner moves, so remove walk or activity");
  const listing = optional("listing", (name) => oneOf("listing", name, LANGUAGES));
  const settings: Settings = {
    mode,
    ...readSetup({ ...size, blocked: text("blocked"), start, target: isTour ? undefined : text("target") }),
    moves,
    moveOrder: optional("move-order", (order) => readOrder(order, moves, "move-order")),
    rule: text("rule"),
    algorithm: optional("algorithm", (name) => algorithmNamed(mode, "algorithm", name).name),
    compare: optional("compare", (name) => algorithmNamed(mode, "compare", name).name),
    compareMoveOrder: optional("compare-move-order", (order) => readOrder(order, moves, "compare-move-order")),
    compareRule: text("compare-rule"),
    activity,
    questions: optional("questions", readQuestionCount),
    student: optional("student", readStudent),
    vary: flag("vary"),
    answer,
    walk,
    marks: readMarks(text("marks") ?? "", size),
    hide: new Set(wordsOf(text("hide") ?? "").map((word) => oneOf("hide", word, HIDEABLE))),
    notation: optional("notation", readNotation),
    closed: flag("closed") && isTour,
    all: flag("all") && isTour,
    ...optional("step", readStep),
    speed: optional("speed", readSpeed),
    loop: isOn(attributes.loop) ? readLoop(text("loop") ?? "") : undefined,
    panels: readPanels(`${text("panels") ?? ""} ${listing ? "code" : ""}`),
    listing,
    theme: oneOf("theme", text("theme") ?? "auto", THEMES),
    autoplay: flag("autoplay"),
    startPaused: flag("start-paused"),
    // An edit to a varied board would be written to the attributes, and then varied again.
    readonly: flag("readonly") || flag("vary"),
    live: flag("live"),
  };
  if (settings.layer !== undefined && !algorithmsOf(settings).some((algorithm) => algorithm.can("layers"))) {
    refuse("step", text("step"), "this algorithm does not work a layer at a time, so use a whole number or end");
  }
  return settings.vary && settings.student ? varied(settings, settings.student) : settings;
}
