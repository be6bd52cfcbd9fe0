import type { Notation } from "../engine/types.ts";

// One formatter for every number: making one costs more than a frame's other text together.
const numbers = new Intl.NumberFormat("en-US");

export const figure = (count: number): string => numbers.format(count);

export const plural = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** For the turn of a move, from 1 to 8. */
export const ordinal = (turn: number): string => `${turn}${["st", "nd", "rd"][turn - 1] ?? "th"}`;

/** The forecast counts no higher. */
const MOST_COUNTED = 1e300;
/** Estimates past this come from large boards, where only their exponent can be trusted. */
const ROUGH_FROM = 1e40;

const twoFigures = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 2 });

/** 10¹⁷ for 17. */
export const powerOfTen = (exponent: number): string =>
  `10${Array.from(`${exponent}`, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;

/** An estimate, to the figures that it deserves: 27,000,000, 3.5×10¹⁷ or 10⁸⁰. */
export function rounded(count: number): string {
  if (count < 1e9) return twoFigures.format(count);
  if (count >= ROUGH_FROM) return powerOfTen(Math.round(Math.log10(count)));
  const [digits, exponent] = count.toExponential(1).split("e");
  return `${Number(digits)}×${powerOfTen(Number(exponent))}`;
}

/** A count in full, or an estimate marked as one. */
export const amount = ({ placed, exact }: { placed: number; exact: boolean }): string =>
  exact ? figure(placed) : `${placed >= MOST_COUNTED ? "over" : "about"} ${rounded(placed)}`;

const YEAR = 365.25 * 86_400;
const UNITS: [name: string, seconds: number][] = [
  ["year", YEAR],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];
const inWords = new Intl.NumberFormat("en-US", {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 2,
});

export function duration(seconds: number): string {
  if (seconds < 1) return "under a second";
  const [name, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  const count = Math.round(seconds / length);
  if (count < 1e6) return plural(Number(count.toPrecision(2)), name);
  return `${count < 1e15 ? inWords.format(count) : rounded(count)} years`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const NOTATION_TITLES: Record<Notation, string> = {
  chess: "Chess: e4",
  xy: "(x, y) from 1",
  xy0: "(x, y) from 0",
  rowcol: "[row][column] from 0",
  rowcol1: "[row][column] from 1",
  index: "Square numbers from 0",
};
