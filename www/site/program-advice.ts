// Where to take a program that was pasted in place of its output.
import { h } from "../dom.ts";
import { compiledLanguageOf } from "../teaching/languages.ts";

/** `compiled` names the language, if it is one that needs the command. */
export function programAdvice(source: string): { nodes: HTMLElement[]; compiled?: string } {
  const language = compiledLanguageOf(source);
  if (!language)
    return { nodes: [h("p", {}, "Run it in ", h("a", { href: "lab.html" }, "the lab"), ", or paste what it prints.")] };
  return {
    compiled: language.name,
    nodes: [
      h("p", {}, `To check a program in ${language.name}, run this on your own computer:`),
      h("pre", { tabindex: 0 }, `knightwalk check ${language.fileName}`),
      h(
        "p",
        {},
        "Knightwalk's README says how to install it. Or add the lines below, and paste what the program prints.",
      ),
    ],
  };
}
