// A dialog that lies over the side. It is not modal, so the board and the player can be used while it is open.
import { h, iconButton, type Panel } from "../dom.ts";
import type { Display } from "../model/display.ts";
import type { Interaction } from "../model/state.ts";

export interface Drawer extends Panel {
  /** Where messages go while it is open. It stays in sight however far the content is scrolled. */
  foot: HTMLElement;
}

export function drawer(display: Display, name: Interaction["drawer"], title: string, content: Panel): Drawer {
  const close = iconButton("Close", "M6 6l12 12M18 6L6 18", () => display.show({ drawer: undefined }));
  const [head, foot] = [h("div", { class: "head row" }, h("strong", {}, title), close), h("div", { class: "foot" })];
  const root = h("dialog", { class: "drawer", "aria-label": title, tabindex: -1 }, head, content.root, foot);
  // A message takes room from the content, and must not push out the field that it is about.
  new ResizeObserver(() => content.root.querySelector(":focus")?.scrollIntoView({ block: "nearest" })).observe(foot);
  return {
    root,
    foot,
    update() {
      const isWanted = display.state.drawer === name;
      if (isWanted) content.update();
      if (root.open && !isWanted) root.close();
      if (root.open || !isWanted) return;
      root.show();
      // Were Close to keep the focus, Space would close the dialog instead of playing.
      root.focus({ preventScroll: true });
    },
  };
}
