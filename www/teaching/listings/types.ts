import type { StepKind } from "../../engine/types.ts";

export const LISTING_LANGUAGES = { python: "Python", javascript: "JavaScript", java: "Java" } as const;
export type ListingLanguage = keyof typeof LISTING_LANGUAGES;

/** An algorithm as a real program, which takes the same steps as the engine. */
export interface Listing {
  source: string;
  /** The source with an example that prints its answer, so that it runs as it is. The lines keep their numbers. */
  program: string;
  /** The line, from 1, that each kind of step runs. `start` is a search's first step, where that has its own. */
  lines: { [Kind in StepKind | "start"]?: number };
}

export type Listings = Record<ListingLanguage, Listing>;

const EXAMPLE = /@example(\n.*)@end\n/s;

/**
 * Makes a listing from a program in which each line that takes a step ends with `@` and the kind of step, and the
 * example at its end lies between the lines `@example` and `@end`.
 */
export function listing(marked: string): Listing {
  const lines: Listing["lines"] = {};
  const plain = marked.split("\n").map((line, index) => {
    const [code = "", kind] = line.split(" @");
    if (kind) lines[kind as StepKind] = index + 1;
    return code;
  });
  const text = plain.join("\n");
  return { source: text.replace(EXAMPLE, ""), program: text.replace(EXAMPLE, "$1"), lines };
}
