// The queue, stack or heap. Only its ends are read, so its length costs nothing.

import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import { same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import type { Run } from "../model/playback/run.ts";
import { namer } from "../model/settings.ts";
import { figure, plural } from "../teaching/words.ts";

const ENTRIES = 16;

/** Ties an element to a square: hover or focus on either lights both. */
export function tieToBoard(display: Display, element: HTMLElement, square: Square): void {
  element.onpointerenter = element.onfocus = (): void => display.show({ pointed: square });
  element.onblur = (): void => display.show({ pointed: undefined });
  element.onpointerleave = ({ pointerType }): void => {
    if (pointerType !== "touch") display.show({ pointed: undefined });
  };
  element.classList.toggle("pointed", same(square, display.state.pointed ?? display.state.cursor));
}

/** How many times wider than "e4 2" this problem's entries may be. The style sheet keeps rows enough for them. */
function chipWidth({ settings, session }: Display["state"], { isTour, teaching }: Run): number {
  const { width, height } = settings;
  const digits = `${isTour ? session.area : Math.max(width, height)}`.length;
  const characters = namer(settings)([width, height]).length + (1 + digits) * (teaching.can("estimate") ? 2 : 1);
  return (characters + 2) / 6;
}

export function structure(display: Display, index: number): Panel {
  const { state } = display;
  const root = h("div", { class: "structure", part: "structure" });
  const makeList = (): HTMLElement => h("div", {}, h("div", { class: "heading" }), h("ol", { class: "chips" }));
  const makeChip = (): HTMLElement =>
    h("li", {}, h("button", { type: "button", class: "chip" }, h("span"), h("small")));
  return {
    root,
    update() {
      const run = state.session.runs[index];
      if (!setShown(root, state.settings.panels.has("structure") && run?.teaching.containers.length) || !run) return;
      root.style.setProperty("--chip", `${chipWidth(state, run)}`);
      root.classList.toggle("asking", state.settings.activity === "predict");
      const limit = ENTRIES / run.teaching.containers.length;
      const { containers } = run.source.structure(limit);
      setChildren(root, run.teaching.containers, makeList, (shelf, { name, order }, which) => {
        const { total = 0, entries = [], back = [] } = containers[which] ?? {};
        const count = total ? plural(total, "square") : "empty";
        const listed = total > limit ? `${entries.length + back.length} of ` : "";
        setText(shelf.children[0] as Element, `${name}: ${listed}${count}. ${total > 1 ? order : ""}`.trim());
        setChildren(shelf.children[1] as Element, [...entries, ...back], makeChip, (item, entry, place) => {
          const [chip, { square, value, estimate }] = [item.children[0] as HTMLElement, entry];
          const gap = total - entries.length - back.length;
          setAttribute(item, "data-gap", place === entries.length && `${figure(gap)} more`);
          setText(chip.children[0] as Element, namer(state.settings)(square));
          setText(chip.children[1] as Element, estimate === undefined ? ` ${value}` : ` ${value}+${estimate}`);
          tieToBoard(display, chip, square);
        });
      });
    },
  };
}
