// A judge's cases, each with our answer and, if there is one, the program's.
import { h } from "../dom.ts";
import type { Case, CaseList } from "../engine/paste.ts";
import { plural } from "../teaching/words.ts";
import { byId } from "./page.ts";

/** The rest are still in the expected output. */
const MOST_LISTED_CASES = 200;

const answerOf = (moves?: number): string => (moves === undefined || moves < 0 ? "unreachable" : plural(moves, "move"));

function item(each: Case, number: number, open?: (each: Case) => void): HTMLElement {
  const { label, moves, movesFromZero, output, isRight } = each;
  const other = movesFromZero === undefined ? "" : `, or ${answerOf(movesFromZero)} counting from 0`;
  const mark = isRight === undefined ? "" : isRight ? "✓ " : "✗ ";
  const printed =
    output !== undefined && h("span", { class: isRight === false ? "wrong" : undefined }, ` ${mark}yours: ${output}`);
  const button = h(
    "button",
    { type: "button", disabled: !open, click: () => open?.(each) },
    `${label}: `,
    h("b", {}, answerOf(moves)),
    other,
  );
  return h("li", { value: number }, button, printed);
}

/** With no list, it clears the last. A long list shows its wrong cases first. */
export function listCases(list?: CaseList, open?: (each: Case) => void): void {
  const cases = list?.cases ?? [];
  const numbered = [...cases.entries()];
  if (cases.length > MOST_LISTED_CASES)
    numbered.sort(([, one], [, other]) => Number(other.isRight === false) - Number(one.isRight === false));
  byId("cases").replaceChildren(
    ...numbered.slice(0, MOST_LISTED_CASES).map(([index, each]) => item(each, index + 1, open)),
  );
  byId("answers").value = cases.map(({ moves }) => `${moves ?? -1}\n`).join("");
  byId("answers-field").hidden = !list;
}
