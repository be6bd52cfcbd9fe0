import type { MoveOrder, Square, StepKind } from "../../engine/types.ts";
import type { Names } from "../variables.ts";

export const LISTING_LANGUAGES = { python: "Python", javascript: "JavaScript", java: "Java" } as const;
export type ListingLanguage = keyof typeof LISTING_LANGUAGES;

/** An algorithm as a real program, which takes the same steps as the engine. */
export interface Listing {
  /** The functions alone. */
  source: string;
  /** With an example that prints the board's answer, so that it runs as it is. The lines keep their numbers. */
  program: string;
  /** The program's lines, with a `TOKEN` for each word that has a colour. */
  coloured: string[];
  /** The line, from 1, that each kind of step runs. `start` is a search's first step, where that has its own. */
  lines: { [Kind in StepKind | "start"]?: number };
  names: Names;
}

export type Listings = Record<ListingLanguage, Listing>;

/** A colour and a text, as scripts/listings.js writes them. */
export const TOKEN = /`(\w+) (.*?)`/g;

/** As much of a problem as a listing shows. */
export interface ListedProblem {
  width: number;
  height: number;
  /** In the order in which they are tried. */
  moves: MoveOrder;
  start?: Square;
  target?: Square;
  blocked?: Iterable<Square> & { length: number };
  closed?: boolean;
}
