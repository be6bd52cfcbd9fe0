import type { Notation } from "../judge/squares.ts";

/** The attributes of `<knight-lab>`, for JSX and templates. */
export interface KnightLabAttributes {
  language?: "python" | "javascript";
  exercise?: "path" | "tour" | "maze";
  /** The function to call, such as `Solution().steps(start, target, n)`. */
  call?: string;
  /** The text that the program reads, such as `n / start / target`. */
  layout?: string;
  /** How the program spells a square. */
  notation?: Notation;
  /** The board of a program that is given none, such as `8` or `5x6`. */
  size?: string | number;
  /** Points for groups of cases, such as `large=0 no-way=2`. A group with none is skipped. */
  points?: string;
  theme?: string;
  /** The address of Python's runtime. */
  runtime?: string;
}

/** Each attribute is also a property, which is null while the attribute is absent. */
export type AttributeProperties = { [Name in keyof KnightLabAttributes]-?: string | null };
