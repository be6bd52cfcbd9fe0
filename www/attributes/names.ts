// The attributes, which are also the names in a link.

const TEXT_ATTRIBUTES = [
  "mode",
  "size",
  "start",
  "target",
  "blocked",
  "moves",
  "algorithm",
  "move-order",
  "rule",
  "compare",
  "compare-move-order",
  "compare-rule",
  "activity",
  "step",
  "speed",
  "loop",
  "panels",
  "listing",
  "notation",
  "theme",
  "hide",
  "marks",
  "walk",
  "questions",
  "student",
  "answer",
] as const;

export const FLAG_ATTRIBUTES = ["closed", "all", "autoplay", "start-paused", "vary", "readonly", "live"] as const;

export const ATTRIBUTES = [...TEXT_ATTRIBUTES, ...FLAG_ATTRIBUTES];

export type AttributeName = (typeof ATTRIBUTES)[number];

/** Attribute values as written; undefined where absent. */
export type Attributes = { [Name in AttributeName]?: string };

/** Frameworks and links spell out "false", where HTML would leave the attribute off. */
export const isOn = (value: string | null | undefined): boolean =>
  !/^(false|0|no|off)$/i.test(value?.trim() ?? "false");

export function attributesOf(element: Element): Attributes {
  const present = ATTRIBUTES.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name)]));
}

/** Makes the element's attributes equal to `attributes`, touching only those that differ. */
export function writeAttributes(element: Element, attributes: Attributes): void {
  for (const name of ATTRIBUTES) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}
