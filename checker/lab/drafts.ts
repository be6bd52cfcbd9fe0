// The texts that a lab keeps for one exercise in one language. Each has a place of its own, so none replaces another.

import type { Stated } from "../judge/report.ts";
import { type Setting, solutionOf, starterOf } from "./exercises.ts";

export const SLOTS = {
  mine: "My code",
  solution: "Solution",
  earlier: "Before reset",
  earlierSolution: "Solution, before reset",
};
export type Slot = keyof typeof SLOTS;

/** Stands in for the browser's storage where that is refused or full, for as long as the page is open. */
const unsaved = new Map<string, string>();

function read(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the text will outlast the page. */
function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** FNV-1a. */
const hashOf = (text: string): string =>
  ([...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 0x811c9dc5) >>> 0).toString(
    36,
  );

export class Drafts {
  readonly #prefix: string;
  readonly #originals: Partial<Record<Slot, string>>;
  /** Kept here, since another tab may open another slot. */
  #slot: Slot;

  /** Work that began from an author's `starter`, or from a link, is kept apart from all other work. */
  constructor(setting: Setting, starter?: string) {
    const { exercise, language, notation } = setting;
    this.#prefix = `knightwalk-lab:1:${exercise}:${language}:${notation}:${starter ? hashOf(starter) : ""}:`;
    this.#originals = { mine: starter ?? starterOf(setting), solution: solutionOf(setting) };
    const open = read(`${this.#prefix}open`);
    this.#slot = this.slots.find((slot) => slot === open) ?? "mine";
  }

  #textOf(slot: Slot): string | undefined {
    return read(this.#prefix + slot) ?? this.#originals[slot];
  }

  get slots(): Slot[] {
    return (Object.keys(SLOTS) as Slot[]).filter((slot) => this.#textOf(slot) !== undefined);
  }

  get slot(): Slot {
    return this.#slot;
  }

  set slot(slot: Slot) {
    this.#slot = slot;
    write(`${this.#prefix}open`, slot);
  }

  get text(): string {
    return this.#textOf(this.slot) ?? "";
  }

  get canReset(): boolean {
    return (this.#originals[this.slot] ?? this.text) !== this.text;
  }

  save(text: string): boolean {
    return write(this.#prefix + this.slot, text);
  }

  /** What the program reads, if it takes no problem from the lab. */
  get input(): string {
    return read(`${this.#prefix}input`) ?? "";
  }

  set input(text: string) {
    write(`${this.#prefix}input`, text);
  }

  /** How the student has said that the program in this slot is run. */
  get stated(): Stated {
    return Object.fromEntries(new URLSearchParams(read(`${this.#prefix}${this.slot}:how`)));
  }

  set stated(stated: Stated) {
    write(
      `${this.#prefix}${this.slot}:how`,
      `${new URLSearchParams(Object.entries(stated).filter(([, text]) => text))}`,
    );
  }

  reset(): void {
    if (!this.canReset) return;
    write(this.#prefix + (this.slot === "solution" ? "earlierSolution" : "earlier"), this.text);
    this.save(this.#originals[this.slot] ?? "");
  }
}
