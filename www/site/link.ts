// The address after `#` holds the element's attributes, under the same names.
import { ATTRIBUTES, type Attributes, writeAttributes } from "../attributes/names.ts";
import { board, byId } from "./page.ts";

function presentEntries(attributes: Attributes): [name: string, value: string][] {
  return ATTRIBUTES.flatMap((name) => (attributes[name] === undefined ? [] : [[name, attributes[name]]]));
}

export function toFragment(attributes: Attributes): string {
  const pairs = presentEntries(attributes).map(([name, value]): [string, string] => [name, value || "true"]);
  // Commas are legal in a fragment, and "5,4" reads better than "5%2C4".
  const text = new URLSearchParams(pairs).toString().replaceAll("%2C", ",");
  return text && `#${text}`;
}

export function readAddress(fragment = location.hash): void {
  // A link that has been through an HTML editor may have had its ampersands escaped once too often.
  const pairs = [...new URLSearchParams(fragment.slice(1).replaceAll("&amp;", "&"))];
  const named = pairs.map(([name, value]): [string, string] => [name.trim().toLowerCase(), value]);
  const [unknown] = named.find(([name]) => !ATTRIBUTES.some((known) => known === name)) ?? [];
  byId("link-problem").textContent =
    unknown === undefined
      ? ""
      : `The link's "${unknown.slice(0, 40)}" was ignored: use one of ${ATTRIBUTES.join(", ")}.`;
  // A link's step and answer are meant for its own problem, even when the board happens to hold the same.
  for (const name of ["step", "answer"]) board.removeAttribute(name);
  writeAttributes(board, Object.fromEntries(named));
}
