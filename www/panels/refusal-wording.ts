// A refusal names an attribute or an option. Somebody who used a control knows that by its label.
import type { Refusal } from "../model/state.ts";
import { TEACHING } from "../teaching/index.ts";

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
  activity: "The activity",
};

export function inScreenNames({ field, message, wanted, isEdit }: Refusal): string {
  if (!isEdit) return message;
  const named = message.startsWith(`${field} `)
    ? (SCREEN_NAMES[field] ?? field) + message.slice(field.length)
    : message;
  const algorithm =
    field === "compare" ? wanted?.compare : ["algorithm", "activity", "all"].includes(field) && wanted?.algorithm;
  return algorithm ? named.replace(new RegExp(`\\b${algorithm}\\b`), `“${TEACHING[algorithm].title}”`) : named;
}
