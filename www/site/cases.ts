// A judge's cases, each with our answer and, if there is one, the program's.
import { h } from "../dom.ts";
import type { Pasted, PastedCase } from "../engine/paste.ts";
import { plural } from "../teaching/words.ts";
import { byId } from "./page.ts";

/** The rest are still in the expected output. */
const MOST_LISTED_CASES = 200;

type Open = (opened: PastedCase) => void;

function item(each: PastedCase, index: number, output?: number, open?: Open): HTMLElement {
  const { label, setup, moves } = each;
  const answer = h("b", {}, moves < 0 ? "unreachable" : plural(moves, "move"));
  const attributes = { type: "button", disabled: !open, click: () => open?.(each) };
  const button = h("button", attributes, `${setup.width}×${setup.height}, ${label}: `, answer);
  const [mark, style] = output === moves ? ["✓", undefined] : ["✗", "wrong"];
  const printed = output !== undefined && h("span", { class: style }, ` ${mark} yours: ${output}`);
  return h("li", { value: index + 1 }, button, printed);
}

/** How many cases there are, and how any output compares. */
export function summaryOf({ cases, outputs }: Pasted<"cases">): { message: string; isWrong: boolean } {
  const count = plural(cases.length, "case");
  if (!outputs.length) return { message: `${count}.`, isWrong: false };
  if (outputs.length !== cases.length)
    return { message: `The output has ${plural(outputs.length, "answer")} for ${count}.`, isWrong: true };
  const wrong = cases.filter(({ moves }, index) => moves !== outputs[index]).length;
  const message = wrong
    ? `Wrong. The output differs in ${wrong} of ${count}.`
    : `Right. The output agrees in ${count}.`;
  return { message, isWrong: wrong > 0 };
}

/** With no list, it clears the last. A long list shows its wrong cases first. */
export function listCases(list?: Pasted<"cases">, open?: Open): void {
  const { cases = [], outputs = [] } = list ?? {};
  const numbered = [...cases.entries()];
  const isRight = ([index, { moves }]: [number, PastedCase]): number => Number(moves === (outputs[index] ?? moves));
  if (cases.length > MOST_LISTED_CASES) numbered.sort((one, other) => isRight(one) - isRight(other));
  const listed = numbered.slice(0, MOST_LISTED_CASES);
  byId("cases").replaceChildren(...listed.map(([index, each]) => item(each, index, outputs[index], open)));
  byId("answers").value = cases.map(({ moves }) => `${moves}\n`).join("");
  byId("answers-field").hidden = !list;
}
