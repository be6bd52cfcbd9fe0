// Where to take a program that was pasted in place of its output.
import { h } from "../dom.ts";
import type { Mode } from "../engine/problem.ts";
import { toFragment } from "./lab-link.ts";

function labLink(source: string, mode: Mode): string {
  const language = /^\s*(def \w+\(|(if|for|while) .*:\s*$)/m.test(source) ? "python" : "javascript";
  const exercise = /tour/i.test(source) ? "tour" : mode;
  return `lab.html${toFragment({ settings: { language, exercise }, code: source })}`;
}

export function programAdvice(source: string, mode: Mode): HTMLElement {
  const isCompiled = /^\s*(#include|(public|private|static) .*\b(class|int|void|boolean)\b|(int|void|bool) \w+)/m.test(
    source,
  );
  const offer = isCompiled
    ? ["The lab runs Python and JavaScript. Test Java, C or C++ with ", h("code", {}, "knightwalk check")]
    : [h("a", { href: labLink(source, mode) }, "Run it in the lab")];
  return h("p", {}, ...offer, ", or paste what it prints.");
}
