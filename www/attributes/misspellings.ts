// An attribute that is nearly one of ours is a slip, and would otherwise be ignored in silence.
import { ATTRIBUTES, type AttributeName } from "./names.ts";

/** Standard attributes that are one letter from ours. */
const INNOCENT = ["role", "alt"];

const warned = new Set<string>();

const lettersOf = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

/** Whether they differ by at most one letter added, dropped or changed, or two swapped. */
function isNear(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  const [a, b] = [one.slice(at), other.slice(at)];
  const swapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return swapped || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}

function meantBy(name: string): AttributeName | undefined {
  if ([...ATTRIBUTES, ...INNOCENT].includes(name)) return undefined;
  return ATTRIBUTES.find((ours) => isNear(lettersOf(name), lettersOf(ours)));
}

/** Warns of each slip once a page, however many boards have it. */
export function warnOfNearMisses(element: Element): void {
  for (const name of element.getAttributeNames()) {
    const meant = warned.has(name) ? undefined : meantBy(name);
    if (!meant) continue;
    warned.add(name);
    console.warn(`<knight-walk> ignores the attribute "${name}". Did you mean "${meant}"?`);
  }
}
