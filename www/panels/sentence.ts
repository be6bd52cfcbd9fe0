// The one sentence, and the live region that speaks it.

import { h, type Panel, setChildren, setShown, setText } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { READABLE_PACE, sentences } from "../model/playback/narration.ts";

/** While a run is faster than a step a second, it is spoken of only this often. */
const SPOKEN_EVERY_MS = 5000;
const FITTED_EVERY_MS = 400;

/** The sizes of type that are tried in turn. For what the last cannot hold, the box grows. */
const SCALES = [1, 0.9, 0.8, 0.72];

function fitType(box: HTMLElement): void {
  box.classList.remove("long");
  const fits = SCALES.some((scale) => {
    box.style.setProperty("--scale", `${scale}`);
    return box.scrollHeight <= box.clientHeight + 1;
  });
  box.classList.toggle("long", !fits);
}

export function sentence({ state }: Display): Panel {
  const shown = h("div", { class: "sentence", part: "sentence" });
  const spoken = h("div", { class: "unseen", role: "status" });
  let spokenAt = -Infinity;
  let fitted = { text: "", at: -Infinity };
  // Nothing may be resized while a resize is being reported.
  new ResizeObserver(() => requestAnimationFrame(() => fitType(shown))).observe(shown, { box: "border-box" });
  return {
    root: h("div", { class: "speech" }, shown, spoken),
    update() {
      const { session, settings } = state;
      const { player } = session;
      const lines = sentences(state);
      if (setShown(shown, settings.panels.has("sentence"))) setChildren(shown, lines, () => h("p"), setText);
      // Measuring costs a layout, which a fast run's changing figures are not worth at every frame.
      const [text, now] = [lines.join(), performance.now()];
      const isDue = player.pace <= READABLE_PACE || now - fitted.at > FITTED_EVERY_MS;
      if (isDue && text !== fitted.text) {
        fitType(shown);
        fitted = { text, at: now };
      }
      // A board that loops by itself would otherwise never stop talking.
      if (player.playing && player.loop) return;
      if (player.pace > 1 && performance.now() - spokenAt < SPOKEN_EVERY_MS) return;
      const speech = [...lines, player.position === 0 || player.done ? session.obstacle?.reason : ""].join(" ").trim();
      if (speech !== spoken.textContent) spokenAt = performance.now();
      setText(spoken, speech);
    },
  };
}
