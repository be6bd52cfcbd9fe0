// Explains the signs that the boards have drawn, and no others.
import { CSS_COLOURS } from "../canvas/palette.ts";
import { svgPen } from "../canvas/pen.ts";
import { paintPiece } from "../canvas/pieces.ts";
import { meaningsOf, type Sign, signsShown } from "../canvas/signs.ts";
import { h, type Panel, setAttribute, setChildren, setShown, setText, svg } from "../dom.ts";
import type { Display } from "../model/display.ts";
import type { State } from "../model/state.ts";

/** What is written on a sign's sample. */
const MARKS: Partial<Record<Sign, string>> = {
  degree: "4",
  "good-start": "✓",
  exponent: "6",
  "no-tour": "×",
  visited: "●",
  sum: "2+3",
  doomed: "!",
  culprit: "×",
  score: "3",
  turn: "3rd",
  "ruled-out": "×",
  tried: "×",
};

/** By meaning, so that what two boards share is listed once. */
function drawnSigns(state: State): Map<string, Sign> {
  const boards = state.session.pictured.map((run) => ({
    meanings: meaningsOf(state, run),
    drawn: signsShown.get(run),
  }));
  const signs = new Map<string, Sign>();
  for (const sign of Object.keys(boards[0]?.meanings ?? {}) as Sign[])
    for (const { meanings, drawn } of boards) if (drawn?.has(sign)) signs.set(meanings[sign], sign);
  return signs;
}

export function legend({ state }: Display): Panel {
  const root = h("ul", { class: "legend row", part: "legend", "aria-label": "Legend" });
  const make = (): HTMLElement => h("li", {}, h("i", { "aria-hidden": true }), h("span"));
  // An entry that has gone leaves its room empty, so that the other panels do not move from step to step.
  let listed = new Map<string, Sign>();
  let piece = svg("svg", {});
  let session: State["session"] | undefined;
  return {
    root,
    update() {
      if (session !== state.session) {
        [session, listed, piece] = [state.session, new Map(), svg("svg", { viewBox: "-50 -50 100 100" })];
        paintPiece(svgPen(piece, "inherit"), state.settings, CSS_COLOURS, [0, 0, 1]);
      }
      const drawn = drawnSigns(state);
      if (!setShown(root, state.settings.panels.has("legend") && drawn.size)) return;
      listed = new Map([...drawn, ...[...listed].filter(([meaning]) => !drawn.has(meaning))]);
      setChildren(root, [...listed], make, (item, [meaning, sign]) => {
        const [sample, words] = [...item.children] as [Element, Element];
        if (sample.contains(piece) !== (sign === "piece") || sample.className !== sign)
          sample.replaceChildren(sign === "piece" ? piece : "");
        setAttribute(item, "class", !drawn.has(meaning) && "gone");
        setAttribute(sample, "class", sign);
        setAttribute(sample, "data-mark", MARKS[sign] ?? "");
        setText(words, meaning);
      });
    },
  };
}
