// The lines that make a program print a log.
import { h } from "../dom.ts";
import { COMPILED_LANGUAGES, LAB_LANGUAGES, type Language, printLinesOf } from "../teaching/languages.ts";

const LANGUAGES: Language[] = [...Object.values(LAB_LANGUAGES), ...Object.values(COMPILED_LANGUAGES)];

/** `open` unfolds them, in a language. */
export function printLines(): { root: HTMLElement; open(language: string): void } {
  const listing = h("pre", { tabindex: 0 });
  const show = (): void => {
    const chosen = LANGUAGES[language.selectedIndex] as Language;
    const [path, tour] = [printLinesOf("path", chosen), printLinesOf("tour", chosen)];
    listing.textContent = `${chosen.comment} For a path\n${path}\n${chosen.comment} For a tour\n${tour}`;
  };
  const language = h("select", { change: show }, ...LANGUAGES.map(({ name }) => h("option", {}, name)));
  show();
  const root = h(
    "details",
    { id: "print-lines" },
    h("summary", {}, "Why is my program wrong? Make it print a log"),
    h("p", {}, "Add two of these lines, run it, and paste what it prints. A log may stop anywhere."),
    h("label", {}, "Language ", language),
    listing,
  );
  return {
    root,
    open(name) {
      language.value = name;
      root.open = true;
      show();
    },
  };
}
