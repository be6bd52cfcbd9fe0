// Everything that an author or a user has chosen, as typed data.
import { type AlgorithmName, labelsOf, type Mode, type Problem } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import type { MoveOrder, Notation, Square } from "../engine/types.ts";
import { type Algorithm, algorithmsFor } from "../teaching/index.ts";
import type { ListingLanguage } from "../teaching/listings/types.ts";
import { refuse } from "./refusal.ts";

export const DEFAULT_PANELS = ["sentence", "player", "counters", "legend"] as const;
export const EXTRA_PANELS = ["structure", "code", "tree", "costs", "graph"] as const;
export type PanelName = (typeof DEFAULT_PANELS | typeof EXTRA_PANELS)[number];

export const HIDEABLE = ["parents", "numbers", "moves", "hints", "finish", "forecast"] as const;

export const THEMES = ["auto", "light", "dark", "print"] as const;

/** One square that an author points out, or several with arrows between them. */
export interface Mark {
  squares: Square[];
  label?: string;
}

export type Range = readonly [from: number, to: number];
export const WHOLE_RUN: Range = [0, Infinity];

/** What is left undefined follows the problem. */
export interface Settings extends Problem {
  algorithm?: AlgorithmName;
  compare?: AlgorithmName;
  compareMoveOrder?: MoveOrder;
  compareRule?: string;
  activity?: "predict" | "play";
  /** Somebody's work, as text: their attempt at the activity, or else an answer or a log to judge. */
  answer?: string;
  /** How many of a search's questions `predict` asks. */
  questions?: number;
  student?: string;
  /** With a student, the problem in these settings is already that student's own. */
  vary: boolean;
  walk?: Squares;
  marks: readonly Mark[];
  hide: ReadonlySet<(typeof HIDEABLE)[number]>;
  step?: number;
  /** The layer at whose end to open, in place of `step`. */
  layer?: number;
  /** Steps a second. */
  speed?: number;
  loop?: Range;
  panels: ReadonlySet<PanelName>;
  notation?: Notation;
  theme: (typeof THEMES)[number];
  /** The language of the code panel, which shows pseudocode without one. */
  listing?: ListingLanguage;
  autoplay: boolean;
  startPaused: boolean;
  readonly: boolean;
  live: boolean;
}

export type Change = Partial<Settings>;

export const DEFAULTS: Settings = {
  mode: "path",
  width: 8,
  height: 8,
  blocked: Squares.none,
  closed: false,
  all: false,
  panels: new Set(DEFAULT_PANELS),
  theme: "auto",
  autoplay: false,
  startPaused: false,
  readonly: false,
  live: false,
  vary: false,
  marks: [],
  hide: new Set(),
};

/** The settings whose change begins a new run. */
export const RUN_SETTINGS = [
  "mode",
  "width",
  "height",
  "start",
  "target",
  "blocked",
  "moves",
  "algorithm",
  "moveOrder",
  "rule",
  "closed",
  "all",
  "compare",
  "compareMoveOrder",
  "compareRule",
  "activity",
  "questions",
  "student",
  "vary",
  "answer",
  "walk",
] as const satisfies (keyof Settings)[];

function equal(one: unknown, other: unknown): boolean {
  if (one instanceof Squares && other instanceof Squares) return one.equals(other);
  const plain = (value: unknown): string => JSON.stringify(value instanceof Set ? [...value] : value);
  return one === other || plain(one) === plain(other);
}

/** The change that turns one lot of settings into another. */
export function changeBetween(before: Settings, after: Settings): Change {
  const names = Object.keys({ ...before, ...after }) as (keyof Settings)[];
  return Object.fromEntries(
    names.filter((name) => !equal(before[name], after[name])).map((name) => [name, after[name]]),
  );
}

export const beginsNewRun = (change: Change): boolean => RUN_SETTINGS.some((name) => name in change);

/** An activity takes the clicks for itself. */
export const isLive = ({ live, activity }: Settings): boolean => live && !activity;

export function algorithmNamed(mode: Mode, field: string, name: string): Algorithm {
  const offered = algorithmsFor(mode);
  const found = offered.find((algorithm) => algorithm.name === name.toLowerCase());
  return found ?? refuse(field, name, `use one of ${offered.map(({ name }) => name).join(", ")}`);
}

/** The algorithm, and then the one that it is compared with. It throws if they do not suit the rest. */
export function algorithmsOf(settings: Settings): [Algorithm, ...Algorithm[]] {
  const { mode, algorithm, compare, compareMoveOrder, compareRule, activity } = settings;
  const main = algorithm ? algorithmNamed(mode, "algorithm", algorithm) : algorithmsFor(mode)[0];
  const seconds = { compare, "compare-move-order": compareMoveOrder?.join(" "), "compare-rule": compareRule };
  const [field, value] = Object.entries(seconds).find(([, value]) => value) ?? [];
  if (activity && field) refuse(field, value, `an activity has one board, so remove ${field} or activity`);
  if (activity === "predict" && !main.question) {
    refuse("activity", activity, `${main.name} does not take one square at a time, so choose another algorithm`);
  }
  return field ? [main, compare ? algorithmNamed(mode, "compare", compare) : main] : [main];
}

/** Past z, a column's letters no longer tell anyone where it is. */
export const notationOf = ({ notation, width }: Settings): Notation => notation ?? (width > 26 ? "xy" : "chess");

/** Names squares as the reader has asked. */
export const namer =
  (settings: Settings) =>
  (square: Square): string =>
    labelsOf(square, settings, notationOf(settings)).square;
