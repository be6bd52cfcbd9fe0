// Finds links to a board in any text: a CSV, a web page, or a pile of emails.
import { ATTRIBUTES, FLAG_ATTRIBUTES } from "../../attributes/names.ts";

/** What follows the `#` of a link, or the end of a link to embed.html that has lost it. */
const FRAGMENT = new RegExp(`#(?:${ATTRIBUTES.join("|")})=[^\\s"<>#]*|(?<=embed\\.html)(?!#\\w+=)`, "g");
/** A link ends with its flags, so whatever clings to the last is the next cell, or punctuation. */
const AFTER_FLAGS = new RegExp(`(&(?:${FLAG_ATTRIBUTES.join("|")})(?:=\\w+)?)(?![\\w&=]).*`);
/** A mail filter puts the whole link, encoded, into a link of its own. */
const WRAPPED = /https?%3A%2F%2F[^\s"<>&]*/gi;

function unescaped(line: string): string {
  const unwrap = (link: string): string => new URLSearchParams(`link=${link}`).get("link") ?? link;
  return line.replace(/&(amp;)+|\\u0026/g, "&").replace(WRAPPED, unwrap);
}

export interface FoundLink {
  fragment: string;
  /** Counted from 1. */
  line: number;
}

/** A link that is twice on one line counts once, since HTML has it as both address and text. */
export function findLinks(text: string): FoundLink[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const fragments = (unescaped(line).match(FRAGMENT) ?? []).map((found) => found.replace(AFTER_FLAGS, "$1"));
    return Array.from(new Set(fragments), (fragment) => ({ fragment, line: index + 1 }));
  });
}
