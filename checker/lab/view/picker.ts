// Lets the student set a problem on the lab's board.
import { h } from "../../../www/dom.ts";
import type { KnightWalk } from "../../../www/element/element.ts";
import type { Square } from "../../../www/engine/types.ts";
import { wasm } from "../../../www/engine/wasm.ts";
import type { Problem } from "../../judge/exam.ts";
import { button } from "./controls.ts";

const PROMPTS = {
  path: "Click the start, then the target. Right-click to block a square.",
  tour: "Click the start.",
};

export class ProblemPicker {
  readonly #prompt = h("p");
  readonly #size = h("input", { type: "text", class: "size" });
  readonly #done: HTMLButtonElement;
  readonly root: HTMLElement;

  constructor(
    readonly board: KnightWalk,
    onProblem: (problem: Problem) => void,
    onCancel: () => void,
  ) {
    this.#done = button("Done", () => this.problem && onProblem(this.problem));
    this.root = h(
      "div",
      { class: "picker row", hidden: true },
      this.#prompt,
      h("label", {}, "Size ", this.#size),
      this.#done,
      button("Cancel", onCancel),
    );
    this.#size.addEventListener("change", () => this.#resize());
    board.addEventListener("knight-change", () => {
      this.#done.disabled = !this.problem;
    });
  }

  #resize(): void {
    try {
      wasm().read_size(this.#size.value);
    } catch (error) {
      this.#prompt.textContent = (error as Error).message;
      return;
    }
    this.#clear(this.#size.value);
  }

  /** The problem on the board, while one is being set and once it is whole. */
  get problem(): Problem | undefined {
    const [size, start, target, blocked, mode] = ["size", "start", "target", "blocked", "mode"].map((name) =>
      this.board.getAttribute(name),
    );
    if (this.root.hidden || !start || (mode !== "tour" && !target)) return undefined;
    const layout = wasm().read_setup({ ...wasm().read_size(size ?? "8"), start, target, blocked });
    const walls = Array.from(
      { length: layout.blocked.length / 2 },
      (_, at) => [...layout.blocked.subarray(2 * at, 2 * at + 2)] as Square,
    );
    return {
      width: layout.width,
      height: layout.height,
      start: layout.start as Square,
      target: layout.target,
      blocked: walls,
    };
  }

  #clear(size: string): void {
    this.#size.value = size;
    this.#prompt.textContent = PROMPTS[this.board.getAttribute("mode") === "tour" ? "tour" : "path"];
    this.#done.disabled = true;
    for (const name of ["answer", "start", "target", "readonly"]) this.board.removeAttribute(name);
    if (size !== this.board.getAttribute("size")) this.board.removeAttribute("blocked");
    this.board.setAttribute("size", size);
  }

  /** It begins with the size and the walls that are on the board. `isKept` keeps the start and the target too. */
  open(isKept: boolean): void {
    const ends = ["start", "target"].map((name) => ({ name, square: this.board.getAttribute(name) }));
    this.root.hidden = false;
    this.#clear(this.board.getAttribute("size") ?? "8");
    for (const { name, square } of ends) if (isKept && square) this.board.setAttribute(name, square);
    this.#done.disabled = !this.problem;
  }

  close(): void {
    this.root.hidden = true;
    this.board.setAttribute("readonly", "");
  }
}
