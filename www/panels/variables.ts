// The variables of the code on show, under its own names.
import { h, setChildren, setShown, setText } from "../dom.ts";
import type { Square, Step } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import type { Run } from "../model/playback/run.ts";
import { namer } from "../model/settings.ts";
import type { State } from "../model/state.ts";
import { rowAndColumn } from "../teaching/listings/template.ts";
import type { Listing } from "../teaching/listings/types.ts";
import { type Names, variablesAt } from "../teaching/variables.ts";

/** Undefined for pseudocode. */
export const listingOn = ({ settings }: State, { teaching }: Run): Listing | undefined =>
  settings.listing && teaching.listings?.[settings.listing];

interface Vocabulary {
  names: Names;
  /** A square as the code has it. */
  spell(square: Square): string;
  /** The board's name for a square, where the code has another. */
  gloss(square?: Square): string;
}

export function vocabularyOf(state: State, run: Run): Vocabulary {
  const [listing, name] = [listingOn(state, run), namer(state.settings)];
  return {
    names: listing?.names ?? run.teaching.names ?? {},
    spell: (square) => (listing ? rowAndColumn(state.settings.height, square).join(", ") : name(square)),
    gloss: (square) => (listing && square ? name(square) : ""),
  };
}

export function variables({ state }: Display): { root: HTMLElement; show(run: Run, step?: Step): void } {
  const root = h("dl", { class: "variables", part: "variables" });
  const make = (): HTMLElement => h("div", {}, h("dt"), h("dd", {}, h("b"), " ", h("small")));
  return {
    root,
    show(run, step) {
      const { names, spell, gloss } = vocabularyOf(state, run);
      const all = variablesAt(names, step, spell);
      setShown(root, all.length);
      setChildren(root, all, make, (item, { name, value, square, isCallers }) => {
        setText(item.querySelector("dt") as Element, isCallers ? `caller's ${name}` : name);
        setText(item.querySelector("b") as Element, `${value ?? "–"}`);
        setText(item.querySelector("small") as Element, gloss(square));
      });
    },
  };
}
