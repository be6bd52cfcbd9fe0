// The lines that make a program print a log.
import { h } from "../dom.ts";

const PRINTS: Record<string, (word: string) => string> = {
  Python: (word) => `print("${word}", row, col)`,
  Java: (word) => `System.out.println("${word} " + row + " " + col);`,
  C: (word) => `printf("${word} %d %d\\n", row, col);`,
  "C++": (word) => `std::cout << "${word} " << row << " " << col << "\\n";`,
  JavaScript: (word) => `console.log("${word}", row, col);`,
};

const EVENTS: [word: string, where: string][] = [
  ["place", "Tour: where a square is marked"],
  ["backtrack", "Tour: where it is unmarked"],
  ["discover", "Path: where a square joins the queue"],
  ["expand", "Path: where one leaves it"],
];

/** `open` unfolds them, in a language. */
export function printLines(): { root: HTMLElement; open(language: string): void } {
  const listing = h("pre", { tabindex: 0 });
  const show = (): void => {
    const comment = language.value === "Python" ? "#" : "//";
    listing.textContent = EVENTS.map(([word, where]) => `${comment} ${where}\n${PRINTS[language.value]?.(word)}`).join(
      "\n",
    );
  };
  const language = h("select", { change: show }, ...Object.keys(PRINTS).map((name) => h("option", {}, name)));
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
