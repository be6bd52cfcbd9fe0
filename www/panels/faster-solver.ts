// How far the solver has got, and the way to stop it.
import { h, type Panel, setShown } from "../dom.ts";
import type { Display } from "../model/display.ts";

export function solverProgress(display: Display): Panel {
  const bar = h("progress", { "aria-label": "How much of its allowed work the search has done" });
  const cancel = h("button", { type: "button", part: "button", click: () => display.cancelFasterSolver() }, "Cancel");
  const words = h("p", { role: "status" }, "Looking for a tour. It stops if the bar becomes full.");
  const root = h(
    "div",
    { class: "notice", part: "notice", hidden: true },
    words,
    h("div", { class: "buttons" }, bar, cancel),
  );
  return {
    root,
    update() {
      const [spent, wasHidden] = [display.state.session.solver?.spent(), root.hidden];
      if (!setShown(root, spent !== undefined)) return;
      bar.value = spent ?? 0;
      // The button that began it is about to go, so the keyboard carries on from here.
      if (wasHidden && root.parentElement?.querySelector(":focus")) cancel.focus();
    },
  };
}
