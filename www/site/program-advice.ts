// Where to take a program that was pasted in place of its output.
import { h } from "../dom.ts";

export const programAdvice = (): HTMLElement =>
  h("p", {}, "Run it in ", h("a", { href: "lab.html" }, "the lab"), ", or paste what it prints.");
