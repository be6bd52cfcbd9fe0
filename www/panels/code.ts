// The algorithm as pseudocode or as a real program, with the line of the latest step marked.
import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import type { Step } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import { explain, READABLE_PACE } from "../model/playback/narration.ts";
import { LISTING_LANGUAGES, type Listing, type ListingLanguage } from "../teaching/listings/types.ts";

const CHOICES = { pseudocode: "Pseudocode", ...LISTING_LANGUAGES };

/** The line that a step runs, from 0. */
function lineOf({ lines }: Listing, step: Step | undefined, isFirst: boolean): number | undefined {
  const line = step && ((isFirst && lines.start) || lines[step.kind]);
  return line && line - 1;
}

function isInSight(list: HTMLElement, line: HTMLElement): boolean {
  const top = line.offsetTop - list.scrollTop;
  return top >= 0 && top + line.offsetHeight <= list.clientHeight;
}

/** How long the Copy button says what it did. */
const COPIED_MS = 2000;

export function code(display: Display, index: number): Panel {
  const { state } = display;
  const options = Object.entries(CHOICES).map(([value, name]) => h("option", { value }, name));
  // The panel may be open only because of `listing`, so `panels` is written too.
  const change = (): boolean =>
    display.edit({
      listing: picker.value in LISTING_LANGUAGES ? (picker.value as ListingLanguage) : undefined,
      panels: state.settings.panels,
    });
  const picker = h("select", { "aria-label": "Language of the code", change }, ...options);
  const list = h("ol", { class: "code", part: "code", tabindex: 0 });
  const copy = h("button", { type: "button", part: "button", "aria-live": "polite", click: copyCode }, "Copy");
  const tools = h("div", { class: "listing-tools" }, picker, copy);
  const root = h("div", { class: "listing" }, tools, list);
  // Its height is known only once the side has been folded.
  new ResizeObserver(() => marked && !isReading() && reveal(marked.line)).observe(list);

  /** Where the listing last scrolled itself to. */
  let ownScrollTop = 0;

  function reveal(line: HTMLElement): void {
    if (!isInSight(list, line)) list.scrollTop = line.offsetTop - list.clientHeight / 2;
    ownScrollTop = list.scrollTop;
  }

  /** Somebody who scrolls during play is reading, and is left there until it pauses. */
  function isReading(): boolean {
    const untouched = Math.min(ownScrollTop, list.scrollHeight - list.clientHeight);
    return state.session.player.playing && Math.abs(list.scrollTop - untouched) > 1;
  }

  async function copyCode(): Promise<void> {
    try {
      await navigator.clipboard.writeText(Array.from(list.children, (line) => `${line.textContent}\n`).join(""));
      setText(copy, "Copied");
    } catch {
      // A sandboxed frame may not use the clipboard.
      root.ownerDocument.getSelection()?.selectAllChildren(list);
      setText(copy, "Press Ctrl+C");
    }
    setTimeout(() => setText(copy, "Copy"), COPIED_MS);
  }

  /** The line that the listing last followed. */
  let marked: { listing: Listing; line: HTMLElement } | undefined;

  function update(): void {
    const run = state.session.runs[index];
    if (!setShown(root, state.settings.panels.has("code") && run?.teaching.code.length) || !run) return;
    const { listings } = run.teaching;
    const language = state.settings.listing;
    const listing = language && listings?.[language];
    setShown(tools, listings);
    picker.value = language ?? "pseudocode";
    setAttribute(list, "aria-label", language && listing ? CHOICES[language] : CHOICES.pseudocode);
    list.classList.toggle("program", listing !== undefined);

    const { latest, position } = run.snapshot;
    const line = (): number | undefined =>
      listing ? lineOf(listing, latest, position === 1) : explain(state, run)?.[0];
    const current = state.session.player.pace <= 4 * READABLE_PACE ? line() : undefined;
    setChildren(
      list,
      listing?.program.trimEnd().split("\n") ?? run.teaching.code,
      () => h("li"),
      (item, text, number) => {
        if (item.textContent !== text) item.textContent = text;
        item.style.setProperty("--indent", `${text.search(/\S|$/)}`);
        setAttribute(item, "aria-current", number === current ? "step" : undefined);
      },
    );
    const next = list.children[current ?? -1] as HTMLElement | undefined;
    if (!listing || !next || (next === marked?.line && listing === marked.listing)) return;
    if (marked?.listing === listing && isReading()) return;
    marked = { listing, line: next };
    reveal(next);
  }
  return { root, update };
}
