// The calls of a recursive search, each with its arguments and its moves. Only the newest are read, so depth costs nothing.
import { h, setAttribute, setChildren, setText } from "../dom.ts";
import type { Frame } from "../engine/step-source.ts";
import type { Display } from "../model/display.ts";
import { READABLE_PACE } from "../model/playback/narration.ts";
import type { Run } from "../model/playback/run.ts";
import { namer } from "../model/settings.ts";
import { figure, plural } from "../teaching/words.ts";
import { tieToBoard } from "./tie.ts";
import { vocabularyOf } from "./variables.ts";

const MOST_FRAMES = 32;
const STATES = ["tried", "trying", "left"] as const;

interface Move {
  name: string;
  state: (typeof STATES)[number] | "none";
}

function movesOf({ tried, left }: Frame, isNewest: boolean, name: ReturnType<typeof namer>): Move[] {
  const moves = [
    ...tried.map(
      (square, turn): Move => ({ name: name(square), state: isNewest || turn < tried.length - 1 ? "tried" : "trying" }),
    ),
    ...left.map((square): Move => ({ name: name(square), state: "left" })),
  ];
  return moves.length ? moves : [{ name: "no moves", state: "none" }];
}

const makeFrame = (): HTMLElement =>
  h("li", {}, h("button", { type: "button" }, h("code"), h("small"), h("span", { class: "moves row" })));

function fillFrame(display: Display, run: Run, button: HTMLElement, frame: Frame, isNewest: boolean): void {
  const { names, spell, gloss } = vocabularyOf(display.state, run);
  const [call, square, list] = [...button.children] as [Element, Element, Element];
  const moves = movesOf(frame, isNewest, namer(display.state.settings));
  // At speed, a returning call would only flash.
  const isSlow = display.state.session.player.pace <= READABLE_PACE;
  const isReturning = isNewest && isSlow && run.snapshot.latest?.kind === "backtrack";
  setText(call, `${names.call}(${spell(frame.square)}, ${frame.value})`);
  setText(square, `${gloss(frame.square)}${isReturning ? " returns" : ""}`);
  setChildren(
    list,
    moves,
    () => h("span"),
    (item, { name, state }) => {
      setText(item, name);
      setAttribute(item, "class", state);
    },
  );
  button.classList.toggle("returning", isReturning);
  tieToBoard(display, button, frame.square);
}

export function callStack(display: Display): { root: HTMLElement; show(run: Run): void } {
  const [title, signature, list] = [h("span"), h("code"), h("ol", { class: "frames" })];
  const key = h(
    "span",
    { class: "moves row", "aria-hidden": true },
    ...STATES.map((state) => h("span", { class: state }, state)),
  );
  const root = h("div", { class: "calls" }, h("div", { class: "heading" }, h("span", {}, title, signature), key), list);
  return {
    root,
    show(run) {
      const frames = run.source.frames(MOST_FRAMES);
      const { names } = vocabularyOf(display.state, run);
      // A tour counts its moves from 1, and a path from 0.
      const total = frames[0] ? frames[0].value + Number(!run.isTour) : 0;
      setText(
        title,
        `Stack: ${total > frames.length ? `${figure(frames.length)} of ` : ""}${plural(total, "call")} to `,
      );
      setText(signature, `${names.call}(${names.square}, ${names.value})`);
      setChildren(list, frames, makeFrame, (item, frame, place) =>
        fillFrame(display, run, item.children[0] as HTMLElement, frame, place === 0),
      );
    },
  };
}
