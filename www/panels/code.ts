// The algorithm as pseudocode or as a real program, with the line of the latest step marked, and its variables.
import { copyWith, h, type Panel, setAttribute, setShown } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { explain, READABLE_PACE } from "../model/playback/narration.ts";
import type { Run } from "../model/playback/run.ts";
import type { State } from "../model/state.ts";
import { LISTING_LANGUAGES, type ListingLanguage, TOKEN } from "../teaching/listings/types.ts";
import { listingOn, variables } from "./variables.ts";

const CHOICES = { pseudocode: "Pseudocode", ...LISTING_LANGUAGES };
const PSEUDOCODE_KEYWORD = /\b(if|else|while|for each|return)\b/g;

/** The line that the latest step ran, from 0. */
function currentLine(state: State, run: Run): number | undefined {
  const [lines, { latest, position }] = [listingOn(state, run)?.lines, run.snapshot];
  if (!lines) return explain(state, run)?.[0];
  const line = latest && ((position === 1 && lines.start) || lines[latest.kind]);
  return line && line - 1;
}

function lineElement(coloured: string): HTMLElement {
  const line = h("li");
  const parts = coloured.split(TOKEN);
  for (let index = 0; index < parts.length; index += 3) {
    const [plain = "", colour, text] = parts.slice(index, index + 3);
    line.append(plain, text ? h("span", { class: colour }, text) : "");
  }
  return line;
}

function fill(list: HTMLElement, state: State, run: Run): void {
  const [listing, { code }] = [listingOn(state, run), run.teaching];
  const coloured = listing?.coloured ?? code.map((line) => line.replace(PSEUDOCODE_KEYWORD, "`keyword $1`"));
  list.replaceChildren(...coloured.map(lineElement));
  list.classList.toggle("program", listing !== undefined);
  // The style sheet picks the type in which the longest line fits.
  const lengths = (listing?.source.split("\n") ?? code).map((line) => line.length);
  list.style.setProperty("--columns", `${Math.max(...lengths)}`);
  list.style.setProperty("--digits", `${`${coloured.length}`.length}`);
}

/** Returns a function that scrolls the marked line into sight. Somebody who scrolls during play is left to read. */
function follower(list: HTMLElement, state: State): () => void {
  let ownScrollTop = 0;
  const follow = (): void => {
    const line = list.querySelector<HTMLElement>("[aria-current]");
    const untouched = Math.min(ownScrollTop, list.scrollHeight - list.clientHeight);
    if (!line || (state.session.player.playing && Math.abs(list.scrollTop - untouched) > 1)) return;
    // It scrolls by whole lines, and no further than it must, so that a loop which fits stays still.
    const height = list.scrollHeight / list.children.length;
    const rows = Math.max(1, Math.floor(list.clientHeight / height));
    const [place, margin] = [Math.round(line.offsetTop / height), Number(rows > 3)];
    const first = Math.max(Math.round(list.scrollTop / height), place + margin + 1 - rows);
    list.scrollTop = Math.min(first, place - margin) * height;
    ownScrollTop = list.scrollTop;
  };
  new ResizeObserver(follow).observe(list);
  return follow;
}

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
  const text = (): string => Array.from(list.children, (line) => `${line.textContent}\n`).join("");
  const click = (): unknown => copyWith(copy, text(), () => list.ownerDocument.getSelection()?.selectAllChildren(list));
  const copy = h("button", { type: "button", part: "button", click }, "Copy");
  const [tools, values] = [h("div", { class: "listing-tools" }, picker, copy), variables(display)];
  const root = h("div", { class: "listing" }, tools, list, values.root);
  const follow = follower(list, state);
  let filledFrom: unknown;
  let marked: Element | undefined;

  function update(): void {
    const run = state.session.runs[index];
    if (!setShown(root, state.settings.panels.has("code") && run?.teaching.code.length) || !run) return;
    const listing = listingOn(state, run);
    const language = (listing && state.settings.listing) ?? "pseudocode";
    setShown(tools, run.teaching.listings);
    picker.value = language;
    setAttribute(list, "aria-label", CHOICES[language]);
    if (filledFrom !== (listing ?? run.teaching.code)) fill(list, state, run);
    filledFrom = listing ?? run.teaching.code;

    const isFollowable = state.session.player.pace <= 4 * READABLE_PACE;
    values.show(run, isFollowable ? run.snapshot.latest : undefined);
    const line = list.children[(isFollowable ? currentLine(state, run) : undefined) ?? -1];
    if (line === marked) return;
    marked?.removeAttribute("aria-current");
    line?.setAttribute("aria-current", "step");
    marked = line;
    follow();
  }
  return { root, update };
}
