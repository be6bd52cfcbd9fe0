// From typed settings to attributes.
import { writeSquares } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { type Change, DEFAULT_PANELS, EXTRA_PANELS, type Settings, WHOLE_RUN } from "../model/settings.ts";
import type { AttributeName, Attributes } from "./names.ts";
import { writeMarks } from "./squares.ts";

const square = (given?: Square): string | undefined => given && writeSquares(Squares.of([given]));
const size = ({ width, height }: Settings): string => (width === height ? `${width}` : `${width}x${height}`);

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

/** The settings that are not a flag, a number or a text. */
const SPELLINGS: { [Name in keyof Settings]?: (settings: Settings) => string | undefined } = {
  width: size,
  height: size,
  start: ({ start }) => square(start),
  target: ({ target }) => square(target),
  blocked: ({ blocked }) => writeSquares(blocked) || undefined,
  moveOrder: ({ moveOrder }) => moveOrder?.join(" "),
  compareMoveOrder: ({ compareMoveOrder }) => compareMoveOrder?.join(" "),
  walk: ({ walk }) => walk && writeSquares(walk),
  marks: ({ marks }) => writeMarks(marks) || undefined,
  hide: ({ hide }) => [...hide].join(" ") || undefined,
  step: stepText,
  layer: stepText,
  speed: ({ speed }) => (speed === Infinity ? "max" : speed?.toString()),
  loop: ({ loop }) => (loop === WHOLE_RUN ? "" : loop?.join("-")),
  panels: panelList,
};

const OTHER_NAMES: Record<string, AttributeName> = { width: "size", height: "size", layer: "step" };

/** The attribute that holds a setting. Most have the setting's name, with hyphens. */
export const attributeFor = (name: keyof Settings): AttributeName =>
  OTHER_NAMES[name] ?? (name.replace(/[A-Z]/g, "-$&").toLowerCase() as AttributeName);

/** The text of the attribute that holds a setting. */
export function spell(name: keyof Settings, settings: Settings): string | undefined {
  const value = SPELLINGS[name] ? SPELLINGS[name](settings) : settings[name];
  return value === true ? "" : value === false ? undefined : value?.toString();
}

/** The attributes that a change touches, and their new values. */
export function attributesFor(change: Change, settings: Settings): Attributes {
  const names = Object.keys(change) as (keyof Settings)[];
  return Object.fromEntries(names.map((name) => [attributeFor(name), spell(name, { ...settings, ...change })]));
}
