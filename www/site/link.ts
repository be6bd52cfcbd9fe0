// The address after `#` holds the element's attributes, under the same names.
import { ATTRIBUTES, type Attributes, writeAttributes } from "../attributes/names.ts";
import { board, byId } from "./page.ts";

export function toFragment(attributes: Attributes): string {
  const present = ATTRIBUTES.filter((name) => attributes[name] !== undefined);
  // An empty `student` asks for a name. Any other empty attribute is switched on.
  const pairs = present.map((name) => [name, attributes[name] || (name === "student" ? "" : "true")]);
  // Commas are legal in a fragment, and "5,4" reads better than "5%2C4".
  const text = new URLSearchParams(pairs).toString().replaceAll("%2C", ",");
  return text && `#${text}`;
}

/** It may hold names that are not attributes. */
export function fromFragment(fragment: string): Attributes {
  // A link that has been through an HTML editor may have had its ampersands escaped once too often.
  const pairs = [...new URLSearchParams(fragment.slice(1).replaceAll("&amp;", "&"))];
  return Object.fromEntries(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

export function readAddress(fragment = location.hash): void {
  const attributes = fromFragment(fragment);
  const unknown = Object.keys(attributes).find((name) => !ATTRIBUTES.some((known) => known === name));
  byId("link-problem").textContent =
    unknown === undefined
      ? ""
      : `The link's "${unknown.slice(0, 40)}" was ignored: use one of ${ATTRIBUTES.join(", ")}.`;
  // A link's step and answer are meant for its own problem, even when the board happens to hold the same.
  for (const name of ["step", "answer"]) board.removeAttribute(name);
  writeAttributes(board, attributes);
}
