import { CUT, LIMITS } from "./protocol.ts";

/** What one run has printed. A log is read from its beginning and an answer comes last, so a flood loses its middle. */
export class Output {
  #head = "";
  #tail = "";
  isCut = false;

  write(text: string): void {
    const room = LIMITS.outputHead - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length <= 2 * LIMITS.outputTail) return;
    this.#tail = this.#tail.slice(-LIMITS.outputTail);
    this.isCut = true;
  }

  get text(): string {
    if (!this.isCut) return this.#head + this.#tail;
    const head = this.#head.slice(0, this.#head.lastIndexOf("\n") + 1);
    return `${head}${CUT}\n${this.#tail.slice(this.#tail.indexOf("\n") + 1)}`;
  }
}
