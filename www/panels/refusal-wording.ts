// A refusal names an attribute or an option. Somebody who used a control knows that by its label.
import type { Refusal } from "../model/state.ts";
import { TEACHING } from "../teaching/index.ts";
import type { Teaching } from "../teaching/types.ts";

type Fallback = NonNullable<Teaching["fallback"]>;

const SCREEN_NAMES: Record<string, string> = {
  size: "The size",
  width: "The width",
  height: "The height",
  start: "The start",
  target: "The target",
  blocked: "A blocked square",
  moves: "The moves",
  moveOrder: "The move order",
  rule: "The ranking rule",
  "compare-rule": "The second board's rule",
};

/** The setting whose algorithm has refused the problem, and what that algorithm offers in its place. */
export function fallbackFor({ field, wanted }: Refusal): ({ setting: "algorithm" | "compare" } & Fallback) | undefined {
  const setting = field === "compare" ? "compare" : "algorithm";
  const name = ["algorithm", "compare", "all"].includes(field) ? wanted?.[setting] : undefined;
  const fallback = name && TEACHING[name].fallback;
  return fallback && { setting, ...fallback };
}

export function inScreenNames(refusal: Refusal): string {
  const { field, message, wanted, isEdit } = refusal;
  if (!isEdit) return message;
  if (field === "activity" && wanted?.algorithm && !TEACHING[wanted.algorithm].question)
    return `“${TEACHING[wanted.algorithm].title}” does not take one square at a time, so it cannot be predicted.`;
  const name = SCREEN_NAMES[field];
  return fallbackFor(refusal)?.needs ?? (name ? message.replace(new RegExp(`^${field}(?= )`), name) : message);
}
