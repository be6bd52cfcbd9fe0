// The lines that make a program print a log.
import { h } from "../dom.ts";
import { LOG_STYLES, type LogStyle, printLinesOf } from "../teaching/print-lines.ts";

const LANGUAGES: LogStyle[] = Object.values(LOG_STYLES);

export function printLines(): HTMLElement {
  const listing = h("pre", { tabindex: 0 });
  const show = (): void => {
    const chosen = LANGUAGES[language.selectedIndex] as LogStyle;
    const [path, tour] = [printLinesOf("path", chosen), printLinesOf("tour", chosen)];
    listing.textContent = `${chosen.comment} For a path\n${path}\n${chosen.comment} For a tour\n${tour}`;
  };
  const language = h("select", { change: show }, ...LANGUAGES.map(({ name }) => h("option", {}, name)));
  show();
  return h(
    "details",
    { id: "print-lines" },
    h("summary", {}, "Why is my program wrong? Make it print a log"),
    h("p", {}, "Add two of these lines, run it, and paste what it prints. A log may stop anywhere."),
    h("label", {}, "Language ", language),
    listing,
  );
}
