// The texts that a lab keeps for one exercise in one language. Each has a place of its own, so none replaces another.

import type { Stated } from "../judge/exam.ts";
import { type Setting, solutionOf, starterOf } from "./exercises.ts";

/** The programs that can be reset. Each has a title, and a name and a title for what its resets have put aside. */
const PROGRAMS = {
  mine: { title: "My code", kept: "earlier", keptTitle: "Before reset" },
  solution: { title: "Solution", kept: "earlierSolution", keptTitle: "Solution, before reset" },
};

export interface Slot {
  name: string;
  title: string;
}

/** The place of what the `count`th reset of a program put aside. */
function keptSlot({ kept, keptTitle }: typeof PROGRAMS.mine, count: number): Slot {
  return count === 1 ? { name: kept, title: keptTitle } : { name: kept + count, title: `${keptTitle} ${count}` };
}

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
  readonly #originals: Record<string, string | undefined>;
  /** Kept here, since another tab may open another slot. */
  #slot: string;

  /** Work that began from an author's `starter`, or from a link, is kept apart from all other work. */
  constructor(setting: Setting, starter?: string) {
    const { exercise, language, notation } = setting;
    this.#prefix = `knightwalk-lab:1:${exercise.name}:${language}:${notation}:${starter ? hashOf(starter) : ""}:`;
    this.#originals = { mine: starter ?? starterOf(setting), solution: solutionOf(setting) };
    const open = read(`${this.#prefix}open`);
    this.#slot = this.slots.find(({ name }) => name === open)?.name ?? "mine";
  }

  #textOf(slot: string): string | undefined {
    return read(this.#prefix + slot) ?? this.#originals[slot];
  }

  #keptFrom(program: typeof PROGRAMS.mine): Slot[] {
    const slots: Slot[] = [];
    while (this.#textOf(keptSlot(program, slots.length + 1).name) !== undefined)
      slots.push(keptSlot(program, slots.length + 1));
    return slots;
  }

  get slots(): Slot[] {
    const programs = Object.entries(PROGRAMS).map(([name, { title }]) => ({ name, title }));
    const kept = Object.values(PROGRAMS).flatMap((program) => this.#keptFrom(program));
    return [...programs.filter(({ name }) => this.#textOf(name) !== undefined), ...kept];
  }

  get slot(): string {
    return this.#slot;
  }

  set slot(slot: string) {
    this.#slot = slot;
    write(`${this.#prefix}open`, slot);
  }

  get text(): string {
    return this.#textOf(this.slot) ?? "";
  }

  get canReset(): boolean {
    const original = this.#originals[this.slot];
    return original !== undefined && (original !== this.text || Object.keys(this.stated).length > 0);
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

  /** How the student has said that the program in this slot is run, and which groups they have left out. */
  get stated(): Stated {
    return Object.fromEntries(new URLSearchParams(read(`${this.#prefix}${this.slot}:how`)));
  }

  set stated(stated: Stated) {
    write(
      `${this.#prefix}${this.slot}:how`,
      `${new URLSearchParams(Object.entries(stated).filter(([, text]) => text))}`,
    );
  }

  /** Puts the program aside, with the way in which it is run, and starts again. */
  reset(): void {
    if (!this.canReset) return;
    const program = this.slot === "solution" ? PROGRAMS.solution : PROGRAMS.mine;
    const kept = this.#keptFrom(program);
    const { name } = kept.find(({ name }) => this.#textOf(name) === this.text) ?? keptSlot(program, kept.length + 1);
    write(this.#prefix + name, this.text);
    write(`${this.#prefix}${name}:how`, read(`${this.#prefix}${this.slot}:how`) ?? "");
    this.save(this.#originals[this.slot] ?? "");
    this.stated = {};
  }
}
