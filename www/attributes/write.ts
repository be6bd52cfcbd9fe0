// From typed settings to attributes.
import { writeSquares } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { type Change, DEFAULT_PANELS, EXTRA_PANELS, type Settings, WHOLE_RUN } from "../model/settings.ts";
import type { AttributeName, Attributes } from "./names.ts";
import { writeMarks } from "./squares.ts";

type Spelling = [attribute: AttributeName, spell: (settings: Settings) => string | undefined];

const square = (given?: Square): string | undefined => given && writeSquares(Squares.of([given]));
const flag = (on: boolean): string | undefined => (on ? "" : undefined);
const size: Spelling = ["size", ({ width, height }) => (width === height ? `${width}` : `${width}x${height}`)];

function stepText({ step, layer, live, loop, walk }: Settings): string | undefined {
  if (layer !== undefined) return `layer ${layer}`;
  // Step 0 goes without saying, unless the board would open elsewhere.
  return step === Infinity ? "end" : step || live || walk || loop?.[0] ? step?.toString() : undefined;
}

function panelList({ panels }: Settings): string | undefined {
  const extras = EXTRA_PANELS.filter((name) => panels.has(name));
  const usual = DEFAULT_PANELS.filter((name) => panels.has(name));
  return (usual.length < DEFAULT_PANELS.length ? ["none", ...usual, ...extras] : extras).join(" ") || undefined;
}

const SPELLINGS: { [Name in keyof Settings]-?: Spelling } = {
  mode: ["mode", ({ mode }) => mode],
  width: size,
  height: size,
  start: ["start", ({ start }) => square(start)],
  target: ["target", ({ target }) => square(target)],
  blocked: ["blocked", ({ blocked }) => writeSquares(blocked) || undefined],
  algorithm: ["algorithm", ({ algorithm }) => algorithm],
  moves: ["moves", ({ moves }) => moves],
  moveOrder: ["move-order", ({ moveOrder }) => moveOrder?.join(" ")],
  rule: ["rule", ({ rule }) => rule],
  closed: ["closed", ({ closed }) => flag(closed)],
  all: ["all", ({ all }) => flag(all)],
  compare: ["compare", ({ compare }) => compare],
  activity: ["activity", ({ activity }) => activity],
  compareMoveOrder: ["compare-move-order", ({ compareMoveOrder }) => compareMoveOrder?.join(" ")],
  compareRule: ["compare-rule", ({ compareRule }) => compareRule],
  answer: ["answer", ({ answer }) => answer],
  questions: ["questions", ({ questions }) => questions?.toString()],
  student: ["student", ({ student }) => student],
  vary: ["vary", ({ vary }) => flag(vary)],
  walk: ["walk", ({ walk }) => walk && writeSquares(walk)],
  marks: ["marks", ({ marks }) => writeMarks(marks) || undefined],
  hide: ["hide", ({ hide }) => [...hide].join(" ") || undefined],
  step: ["step", stepText],
  layer: ["step", stepText],
  speed: ["speed", ({ speed }) => (speed === Infinity ? "max" : speed?.toString())],
  loop: ["loop", ({ loop }) => (loop === WHOLE_RUN ? "" : loop?.join("-"))],
  panels: ["panels", panelList],
  listing: ["listing", ({ listing }) => listing],
  notation: ["notation", ({ notation }) => notation],
  theme: ["theme", ({ theme }) => theme],
  autoplay: ["autoplay", ({ autoplay }) => flag(autoplay)],
  startPaused: ["start-paused", ({ startPaused }) => flag(startPaused)],
  readonly: ["readonly", ({ readonly }) => flag(readonly)],
  live: ["live", ({ live }) => flag(live)],
};

/** The attribute that holds a setting. */
export const attributeFor = (name: keyof Settings): AttributeName => SPELLINGS[name][0];

/** The text of the attribute that holds a setting. */
export const spell = (name: keyof Settings, settings: Settings): string | undefined => SPELLINGS[name][1](settings);

/** The attributes that a change touches, and their new values. */
export function attributesFor(change: Change, settings: Settings): Attributes {
  const names = Object.keys(change) as (keyof Settings)[];
  return Object.fromEntries(names.map((name) => [attributeFor(name), spell(name, { ...settings, ...change })]));
}
