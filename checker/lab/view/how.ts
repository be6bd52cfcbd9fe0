// The line that says how the program is run. It shows what the student has stated, which Run always uses; or else, for
// as long as the program is unchanged, what the latest run found.
import { h, setShown } from "../../../www/dom.ts";
import type { Stated } from "../../judge/exam.ts";
import type { Report } from "../../judge/report.ts";
import type { Notation } from "../../judge/squares.ts";
import { button, prose, select, setOptions } from "./controls.ts";

const KINDS: [string, string][] = [
  ["call", "Called as"],
  ["layout", "Reads"],
];
const EXAMPLES: Record<string, string> = { call: "steps(n, start, target)", layout: "count / n / start / target" };
const NOTATION_NAMES: Record<Notation, string> = {
  rowcol: "counting from 0",
  rowcol1: "counting from 1",
  xy0: "(x, y) from 0",
  xy: "(x, y) from 1",
  chess: "names such as e4",
  index: "square numbers",
};

export class HowView {
  readonly #kind = select("How the program takes its problem");
  readonly #text = h("input", {
    type: "text",
    class: "text",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": "The call, or the layout of the input",
  });
  readonly #notation = select("How it writes a square");
  readonly #size = h("input", { type: "text", class: "size", placeholder: "8" });
  readonly #sizeLabel = h("label", {}, "Size ", this.#size);
  readonly #confirm = h("button", {}, "Confirm");
  readonly #forget: HTMLButtonElement;
  readonly #form: HTMLFormElement;
  readonly #fixed = h("p", { class: "aside" });
  readonly root = h("div", { hidden: true });
  #authors: Stated = {};

  /** `onEdit` is told at every keystroke, so that nothing on screen is ever left unused. */
  constructor(onEdit: (stated: Stated) => void, onRun: () => void) {
    const edited = (): void => {
      this.#refresh();
      this.#confirm.hidden = this.#forget.hidden = false;
      onEdit(this.#stated);
    };
    this.#forget = button("Find it for me", () => {
      onEdit({});
      onRun();
    });
    const parts = [this.#kind, this.#text, this.#notation, this.#sizeLabel, this.#confirm, this.#forget];
    this.#form = h("form", { class: "how row", input: edited }, ...parts);
    // A sandboxed frame may not submit a form, but Enter still clicks its button.
    this.#confirm.addEventListener("click", (event) => {
      event.preventDefault();
      edited();
      onRun();
    });
    this.root.append(this.#form, this.#fixed);
  }

  get #stated(): Stated {
    const text = this.#text.value.trim();
    const size = this.#sizeLabel.hidden ? undefined : this.#size.value.trim() || this.#size.placeholder;
    return text ? { [this.#kind.value]: text, notation: this.#notation.value, size } : {};
  }

  #refresh(): void {
    this.#text.placeholder = EXAMPLES[this.#kind.value] ?? "";
    setShown(this.#sizeLabel, !this.#authors.size && this.#text.value && !/\b(n|rows|maze)\b/i.test(this.#text.value));
  }

  /** `usual` is the call in the statement, which needs no line of its own. */
  show(students: Stated, authors: Stated, usual: string, report?: Report): void {
    const { how, offer, hasVerdict = true } = report ?? {};
    const [hasStated, isFixed] = [Boolean(students.call || students.layout), Boolean(authors.call || authors.layout)];
    const found = offer?.call || offer?.layout ? offer : how;
    const asks = !hasVerdict && report?.asksProblem;
    setShown(this.root, isFixed ? how : hasStated || asks || (found && found.call !== usual));
    setShown(this.#form, !isFixed);
    this.#fixed.replaceChildren(...(isFixed && how ? prose(`${how.sentence}.`) : []));

    const shown: Stated = hasStated ? students : (found ?? {});
    setOptions(this.#kind, KINDS, shown.layout ? "layout" : "call");
    setOptions(this.#notation, Object.entries(NOTATION_NAMES), authors.notation ?? shown.notation ?? "rowcol");
    this.#notation.disabled = Boolean(authors.notation);
    this.#text.value = shown.call ?? shown.layout ?? "";
    this.#size.value = shown.size ?? "";
    this.#authors = authors;
    this.#refresh();
    setShown(this.#confirm, !hasStated && !hasVerdict);
    setShown(this.#forget, hasStated);
  }
}
