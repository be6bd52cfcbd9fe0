// The algorithm as pseudocode or as a real program, with the line of the latest step marked.
import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import type { Step } from "../engine/types.ts";
import { explain, READABLE_PACE } from "../model/playback/narration.ts";
import type { Display } from "../model/state.ts";
import { LISTING_LANGUAGES, type Listing, type ListingLanguage } from "../teaching/listings/types.ts";

const CHOICES = { pseudocode: "Pseudocode", ...LISTING_LANGUAGES };

/** The line that a step runs, from 0. */
function lineOf({ lines }: Listing, step: Step | undefined, isFirst: boolean): number | undefined {
  const line = step && ((isFirst && lines.start) || lines[step.kind]);
  return line && line - 1;
}

/** Scrolls a long listing, and nothing around it. */
function reveal(list: HTMLElement, item: Element | undefined): void {
  if (!(item instanceof HTMLElement)) return;
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight) list.scrollTop = item.offsetTop - list.clientHeight / 2;
}

export function code({ state }: Display, index: number): Panel {
  const options = Object.entries(CHOICES).map(([value, name]) => h("option", { value }, name));
  const picker = h("select", { "aria-label": "Language of the code", change: () => update() }, ...options);
  const list = h("ol", { class: "code", part: "code" });
  const root = h("div", { class: "listing" }, picker, list);
  let marked: Element | undefined;

  function update(): void {
    const run = state.session.runs[index];
    if (!setShown(root, state.settings.panels.has("code") && run?.teaching.code.length) || !run) return;
    // The programs find one open tour, or the way to a target; other problems take other steps.
    const { closed, all, target } = state.settings;
    const listings = (run.isTour ? !closed && !all : target) ? run.teaching.listings : undefined;
    const listing = listings?.[picker.value as ListingLanguage];
    setShown(picker, listings);
    setAttribute(list, "aria-label", listing ? CHOICES[picker.value as ListingLanguage] : CHOICES.pseudocode);
    setAttribute(list, "tabindex", listing && 0);
    list.classList.toggle("program", listing !== undefined);

    const { latest, position } = run.snapshot;
    const line = (): number | undefined =>
      listing ? lineOf(listing, latest, position === 1) : explain(state, run)?.[0];
    const current = state.session.player.pace <= 4 * READABLE_PACE ? line() : undefined;
    setChildren(
      list,
      listing?.source.trimEnd().split("\n") ?? run.teaching.code,
      () => h("li"),
      (item, text, number) => {
        setText(item, text.trim());
        item.style.setProperty("--indent", `${text.search(/\S|$/)}`);
        setAttribute(item, "aria-current", number === current ? "step" : undefined);
      },
    );
    const before = marked;
    marked = list.children[current ?? -1];
    if (listing && marked !== before) reveal(list, marked);
  }
  return { root, update };
}
