// Where to take a program that was pasted in place of its output.
import { h } from "../dom.ts";

/** The languages that the lab cannot run. The first whose pattern matches counts. */
const COMPILED = [
  {
    name: "Java",
    file: "Knight.java",
    pattern: /\bimport java\.|\bSystem\.out\.|\b(public|private)\s+(static|class|int)\b|\bstatic\s+(final\s+)?\w+\[\]/m,
  },
  { name: "C++", file: "knight.cpp", pattern: /\bstd::|\busing namespace\b|#include\s*<(\w+|bits\/.*)>|\bvector\s*</ },
  { name: "C", file: "knight.c", pattern: /#include\s*[<"]|^[ \t]*(static\s+)?(int|void|bool)\s+\w+\s*\(/m },
];
/** A program shows its language early. */
const MOST_CHARACTERS = 5000;

/** `compiled` names the language, if it is one that needs the command. */
export function programAdvice(source: string): { nodes: HTMLElement[]; compiled?: string } {
  const start = source.slice(0, MOST_CHARACTERS);
  const language = COMPILED.find(({ pattern }) => pattern.test(start));
  if (!language)
    return { nodes: [h("p", {}, "Run it in ", h("a", { href: "lab.html" }, "the lab"), ", or paste what it prints.")] };
  return {
    compiled: language.name,
    nodes: [
      h("p", {}, `To check a program in ${language.name}, run this on your own computer:`),
      h("pre", { tabindex: 0 }, `knightwalk check ${language.file}`),
      h(
        "p",
        {},
        "To install the command, run ",
        h("code", {}, "npm install --global ."),
        " in a checkout of Knightwalk. Or add the lines below, and paste what the program prints.",
      ),
    ],
  };
}
