// Shows as many panels as fit whole, and folds the rest: a notice to its headline, any other to a tab.
// Nothing here knows a size. The style sheet lays the panels out, and this only asks whether they overflow.
import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";

/** A panel that does not fit even alone is set in smaller type, in these steps, and after that it scrolls. */
const SCALES = [0.9, 0.8, 0.72];

export interface FoldOptions {
  /** The name of its tab. */
  tab?: () => string;
  /** It is a long list, so it scrolls and keeps its size of type. */
  isList?: boolean;
  /** It has a shorter form, which the class `short` selects. */
  canShorten?: boolean;
  /** Somebody switched it on, so it matters more than what comes unasked. */
  isAsked?(): boolean;
}

/** A panel in the box that folds it. One with neither a tab nor a headline never folds. */
export class Foldable {
  readonly root: HTMLElement;
  readonly headline = h("button", { type: "button", class: "headline", part: "button", "aria-expanded": false });

  constructor(
    readonly panel: Panel,
    readonly options: FoldOptions = {},
  ) {
    this.root = h("div", { class: "panel" }, this.headline, panel.root);
  }

  get canFold(): boolean {
    return Boolean(this.options.tab || this.panel.headline?.());
  }

  get isFolded(): boolean {
    return this.root.classList.contains("folded");
  }

  set isFolded(isFolded: boolean) {
    this.root.classList.toggle("folded", isFolded);
  }

  update(): void {
    this.panel.update();
    setShown(this.root, !this.panel.root.hidden);
    setText(this.headline, (!this.root.hidden && this.panel.headline?.()) || "");
  }
}

export class Folding {
  readonly tabs = h("div", {
    class: "tabs",
    role: "tablist",
    "aria-label": "Panels",
    "aria-multiselectable": true,
    hidden: true,
  });
  /** What the user has opened, the latest first. */
  #chosen: Foldable[] = [];

  /** `items` come in order of importance. */
  constructor(
    readonly box: HTMLElement,
    readonly items: Foldable[],
  ) {
    for (const item of items) {
      item.headline.addEventListener("click", () => {
        this.#open(item);
        item.root.querySelector<HTMLElement>(".buttons button")?.focus({ preventScroll: true });
      });
    }
  }

  get shown(): Foldable[] {
    return this.items.filter(({ root }) => !root.hidden);
  }

  get overflows(): boolean {
    return this.box.scrollHeight > this.box.clientHeight + 1;
  }

  /** Gives a panel the first claim to the room, from the next `fold`. */
  choose(item: Foldable): void {
    this.#chosen = [item, ...this.#chosen.filter((other) => other !== item)];
  }

  #open(item: Foldable): void {
    this.choose(item);
    this.fold();
  }

  unfold(): void {
    this.box.classList.remove("short");
    this.#unfoldPanels();
  }

  #unfoldPanels(): void {
    this.tabs.hidden = true;
    for (const { root } of this.items) {
      root.classList.remove("folded", "squeezed", "scrolling");
      root.style.fontSize = "";
      root.removeAttribute("tabindex");
    }
  }

  /** A panel that can be shortened gives up rows, if that lets more of the panels that were asked for show. */
  fold(): void {
    const foldAs = (isShort: boolean): number => {
      this.box.classList.toggle("short", isShort);
      this.#foldPanels();
      return this.shown.filter(({ isFolded, options }) => isFolded && options.isAsked?.()).length;
    };
    const folded = foldAs(false);
    if (folded && this.shown.some(({ options }) => options.canShorten) && foldAs(true) >= folded) foldAs(false);
  }

  #foldPanels(): void {
    this.#unfoldPanels();
    if (!this.overflows) return;
    const foldable = this.shown.filter(({ canFold }) => canFold);
    const chosen = this.#chosen.filter((item) => foldable.includes(item));
    const first = chosen[0] ?? foldable.find(({ options }) => options.isAsked?.());
    const rest = [...new Set([...chosen, ...foldable])].filter((item) => item !== first);
    const tabbed = foldable.filter(({ options }) => options.tab);
    // Folding the notices may be enough, and then the tabs take no room.
    this.#fill(first, rest);
    if (!tabbed.some(({ isFolded }) => isFolded)) return;
    this.#unfoldPanels();
    this.#showTabs(tabbed);
    this.#fill(first, rest);
    this.#showTabs(tabbed);
  }

  /** Shows `first` whatever that takes, and then each of the rest for which there is still room. */
  #fill(first: Foldable | undefined, rest: Foldable[]): void {
    for (const item of rest) item.isFolded = true;
    if (first && this.overflows) this.#squeeze(first);
    if (first?.root.classList.contains("squeezed")) return;
    for (const item of rest) {
      item.isFolded = false;
      item.isFolded = this.overflows;
    }
  }

  #squeeze({ root, options }: Foldable): void {
    root.classList.add("squeezed");
    for (const scale of options.isList ? [] : SCALES) if (this.overflows) root.style.fontSize = `${scale}em`;
    if (!this.overflows) return;
    root.classList.add("scrolling");
    root.tabIndex = 0;
  }

  #showTabs(tabbed: Foldable[]): void {
    this.tabs.hidden = false;
    setChildren(
      this.tabs,
      tabbed,
      () => h("button", { type: "button", role: "tab", part: "button" }),
      (tab, item) => {
        setText(tab, item.options.tab?.() ?? "");
        setAttribute(tab, "aria-selected", !item.isFolded);
        tab.onclick = (): void => this.#open(item);
      },
    );
  }
}
