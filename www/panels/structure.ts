// The queue, stack or heap. Only its ends are read, so its length costs nothing.

import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import type { Entry } from "../engine/step-source.ts";
import type { Display } from "../model/display.ts";
import type { Run } from "../model/playback/run.ts";
import { namer } from "../model/settings.ts";
import { figure, plural } from "../teaching/words.ts";
import { callStack } from "./call-stack.ts";
import { tieToBoard } from "./tie.ts";

const ENTRIES = 16;

/** The most characters that an entry of this problem is likely to need, with some to spare. */
function chipWidth({ settings }: Display["state"], { snapshot, teaching }: Run): number {
  const figures = (1 + `${snapshot.scale}`.length) * (teaching.can("estimate") ? 2 : 1);
  return namer(settings)([settings.width, settings.height]).length + figures + 1.5;
}

/** A place holds an entry, or the count of those that are left out, or nothing. */
function fillPlace(display: Display, place: HTMLElement, entry: Entry | number | undefined): void {
  setAttribute(place, "data-gap", typeof entry === "number" && `${figure(entry)} more`);
  setAttribute(place, "aria-hidden", entry === undefined || undefined);
  if (typeof entry !== "object") {
    place.replaceChildren();
    return;
  }
  const { square, value, estimate } = entry;
  const chip =
    place.querySelector("button") ??
    place.appendChild(h("button", { type: "button", class: "chip" }, h("span"), h("small")));
  setText(chip.children[0] as Element, namer(display.state.settings)(square));
  setText(chip.children[1] as Element, estimate === undefined ? ` ${value}` : ` ${value}+${estimate}`);
  tieToBoard(display, chip, square);
}

function fillLists(display: Display, lists: HTMLElement, run: Run): void {
  lists.style.setProperty("--characters", `${chipWidth(display.state, run)}`);
  const limit = ENTRIES / run.teaching.containers.length;
  const { containers } = run.source.structure(limit);
  const make = (): HTMLElement => h("div", {}, h("div", { class: "heading" }), h("ol", { class: "chips" }));
  setChildren(lists, run.teaching.containers, make, (list, { name, order }, which) => {
    const { total = 0, entries = [], back = [] } = containers[which] ?? {};
    const listed = entries.length + back.length;
    const count = total ? `${total > listed ? `${listed} of ` : ""}${plural(total, "square")}` : "empty";
    setText(list.children[0] as Element, `${name}: ${count}. ${total > 1 ? order : ""}`.trim());
    const filled = back.length ? [...entries, total - listed, ...back] : entries;
    const places = Array.from({ length: limit }, (_, place) => filled[place]);
    setChildren(
      list.children[1] as Element,
      places,
      () => h("li"),
      (place, entry) => fillPlace(display, place, entry),
    );
  });
}

export function structure(display: Display, index: number): Panel {
  const { state } = display;
  const [lists, calls] = [h("div", { class: "lists" }), callStack(display)];
  const root = h("div", { class: "structure", part: "structure" });
  return {
    root,
    update() {
      const run = state.session.runs[index];
      if (!setShown(root, state.settings.panels.has("structure") && run?.teaching.containers.length) || !run) return;
      const shown = run.teaching.names?.call ? calls.root : lists;
      if (shown.parentNode !== root) root.replaceChildren(shown);
      if (shown === lists) fillLists(display, lists, run);
      else calls.show(run);
    },
  };
}
