// The line that says how the program is run, which the student can edit.
import { h, setShown } from "../../../www/dom.ts";
import type { Report, Stated } from "../../judge/report.ts";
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
  readonly #kind = select("How the program takes its problem", () => this.#edited());
  readonly #text = h("input", {
    class: "text",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": "The call, or the layout of the input",
  });
  readonly #notation = select("How it writes a square", () => this.#edited());
  readonly #size = h("input", { class: "size", placeholder: "8" });
  readonly #sizeLabel = h("label", {}, "Size ", this.#size);
  readonly #confirm = h("button", {}, "Confirm");
  readonly #forget: HTMLButtonElement;
  readonly #form: HTMLFormElement;
  readonly #fixed = h("p", { class: "aside" });
  readonly root = h("div", { hidden: true });
  #isSizeFixed = false;

  constructor(onState: (stated: Stated) => void) {
    this.#forget = button("Find it for me", () => onState({}));
    const parts = [this.#kind, this.#text, this.#notation, this.#sizeLabel, this.#confirm, this.#forget];
    this.#form = h("form", { class: "how", input: () => this.#edited() }, ...parts);
    const confirm = (event: Event): void => {
      event.preventDefault();
      const text = this.#text.value.trim();
      const size = this.#sizeLabel.hidden ? undefined : this.#size.value.trim() || this.#size.placeholder;
      onState({ size, ...(text && { [this.#kind.value]: text, notation: this.#notation.value }) });
    };
    // A sandboxed frame may not submit a form, but Enter still clicks its button.
    this.#confirm.addEventListener("click", confirm);
    this.root.append(this.#form, this.#fixed);
  }

  #edited(): void {
    this.#refresh();
    this.#confirm.hidden = false;
  }

  #refresh(): void {
    this.#text.placeholder = EXAMPLES[this.#kind.value] ?? "";
    setShown(this.#sizeLabel, !this.#isSizeFixed && this.#text.value && !/\b(n|rows)\b/i.test(this.#text.value));
  }

  hide(): void {
    this.root.hidden = true;
  }

  show({ how, offer, hasVerdict, asksHow }: Report, students: Stated, authors: Stated): void {
    const hasStated = Object.keys(students).length > 0;
    const isFixed = Boolean(authors.call || authors.layout);
    // The exercise's own function is in the statement already.
    setShown(this.root, isFixed ? how : hasStated || asksHow || (how && how.origin !== "exercise"));
    setShown(this.#form, !isFixed);
    this.#fixed.replaceChildren(...(isFixed && how ? prose(`${how.sentence}.`) : []));

    const shown = offer ?? how ?? students;
    setOptions(this.#kind, KINDS, shown.layout ? "layout" : "call");
    setOptions(this.#notation, Object.entries(NOTATION_NAMES), authors.notation ?? shown.notation ?? "rowcol");
    this.#notation.disabled = Boolean(authors.notation);
    this.#text.value = shown.call ?? shown.layout ?? "";
    this.#size.value = students.size ?? "";
    this.#isSizeFixed = Boolean(authors.size);
    this.#refresh();
    setShown(this.#confirm, offer || !hasVerdict);
    setShown(this.#forget, hasStated);
  }
}
