// The one sentence, and the live region that speaks it.

import { h, type Panel, setChildren, setShown, setText } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { sentences } from "../model/playback/narration.ts";

/** While a run is faster than a step a second, it is spoken of only this often. */
const SPOKEN_EVERY_MS = 5000;
/** The style sheet keeps room for this many characters. More are set smaller, so that the board need not move. */
const USUAL_LENGTH = 90;
const LEAST_SCALE = 0.75;

function setLine(line: HTMLElement, text: string): void {
  setText(line, text);
  line.style.fontSize = `${Math.max(LEAST_SCALE, Math.min(1, Math.sqrt(USUAL_LENGTH / text.length)))}em`;
}

export function sentence({ state }: Display): Panel {
  const shown = h("div", { class: "sentence", part: "sentence" });
  const spoken = h("div", { class: "unseen", role: "status" });
  let spokenAt = -Infinity;
  return {
    root: h("div", { class: "speech" }, shown, spoken),
    update() {
      const { session, settings } = state;
      const { player } = session;
      const lines = sentences(state);
      if (setShown(shown, settings.panels.has("sentence"))) setChildren(shown, lines, () => h("p"), setLine);
      // A board that loops by itself would otherwise never stop talking.
      if (player.playing && player.loop) return;
      if (player.pace > 1 && performance.now() - spokenAt < SPOKEN_EVERY_MS) return;
      const speech = [...lines, player.position === 0 || player.done ? session.obstacle?.reason : ""].join(" ").trim();
      if (speech !== spoken.textContent) spokenAt = performance.now();
      setText(spoken, speech);
    },
  };
}
