// What the feedback and the class report are both made of. Each is one file, which needs no other.
import { readFileSync } from "node:fs";
import style from "./page.css";
import { printable } from "./words.ts";

export const escaped = (text: string): string =>
  printable(text).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

export const prose = (text: string): string => escaped(text).replace(/`([^`]*)`/g, "<code>$1</code>");

export const joined = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n");

/** The board's script is large, so only a page with a board holds it. */
export function page(title: string, body: string): string {
  const script = body.includes("<knight-walk") && readFileSync(new URL("../knightwalk.js", import.meta.url), "utf8");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${style}</style>
<main>${body}</main>
${script ? `<script>${script}</script>` : ""}
</html>
`;
}
