// How far the solver has got, and the way to stop it.
import { h, type Panel, setShown } from "../dom.ts";
import { cancelFasterSolver } from "../model/forecast/faster-solver.ts";
import type { Model } from "../model/model.ts";

export function solverProgress(model: Model): Panel {
  const bar = h("progress", { "aria-label": "How much of its allowed work the search has done" });
  bar.style.accentColor = "var(--accent)";
  const cancel = h("button", { type: "button", part: "button", click: () => cancelFasterSolver(model) }, "Cancel");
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
      const [spent, wasHidden] = [model.state.session.solver?.spent, root.hidden];
      if (!setShown(root, spent !== undefined)) return;
      bar.value = spent ?? 0;
      // The button that began it is about to go, so the keyboard carries on from here.
      if (wasHidden && root.parentElement?.querySelector(":focus")) cancel.focus();
    },
  };
}
