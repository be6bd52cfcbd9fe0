// While the board is empty, its side column offers index.html's examples, each with a picture of its own run.
import { attributesOf, writeAttributes } from "../attributes/names.ts";
import { Camera, Viewport } from "../canvas/camera.ts";
import { drawScene } from "../canvas/draw-board.ts";
import { readPalette } from "../canvas/palette.ts";
import { svgPen } from "../canvas/pen.ts";
import { h, setShown, svg } from "../dom.ts";
import { driverOf } from "../element/element.ts";
import { internals } from "./board-internals.ts";
import { toFragment } from "./link.ts";
import { board, byId, followBoard } from "./page.ts";

/** A picture is drawn as a board of this side would be, and then scaled to fit. */
const SIDE = 240;
const DENSITY = 2;

const attributesIn = (fragment: string): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(fragment.slice(1)));

/** Runs the example on a board that is never put on the page. */
async function illustrate(link: HTMLAnchorElement): Promise<void> {
  const [image, standIn] = [link.querySelector("img") as HTMLImageElement, document.createElement("knight-walk")];
  writeAttributes(standIn, { ...attributesIn(link.hash), autoplay: undefined });
  await standIn.seek(Number(link.dataset.pictured));
  const driver = driverOf(standIn);
  const { state } = driver.model;
  const room = { left: 0, top: 0, width: SIDE, height: SIDE };
  const view = new Viewport(state.settings.width, state.settings.height, room, new Camera(), DENSITY);
  const picture = svg("svg", { width: SIDE, height: SIDE, viewBox: `0 0 ${SIDE} ${SIDE}` });
  const palette = readPalette(internals().view.root);
  const [pen, [run]] = [svgPen(picture, palette.font), state.session.runs];
  drawScene({ pen, view, palette, state, run, labelSize: 12, hop: 1, isFigure: true });
  driver.stop();
  // As an image, it leaves the board the only canvas that a page's own script can find in the element.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
}

export function offerExamples(): void {
  const { model, view } = internals();
  const [examples, slot] = [byId("examples"), h("slot", { name: "examples" })];
  const links = [...examples.querySelectorAll("a")];
  view.root.querySelector(".side")?.append(slot);
  examples.hidden = false;

  const darkness = matchMedia("(prefers-color-scheme: dark)");
  let drawnFor = "";
  const update = async (): Promise<void> => {
    const { session, settings } = model.state;
    const isEmpty = !settings.start && !settings.readonly && !session.replay;
    if (slot.hidden === isEmpty) model.host.changed();
    if (!setShown(slot, isEmpty)) return;
    // How the reader likes things shown is no part of an example.
    const { theme, notation } = attributesOf(board);
    for (const link of links) link.setAttribute("href", toFragment({ ...attributesIn(link.hash), theme, notation }));
    const colours = `${settings.theme} ${darkness.matches}`;
    if (drawnFor === colours) return;
    drawnFor = colours;
    for (const link of links) await illustrate(link);
  };
  followBoard(update);
  darkness.addEventListener("change", update);
}
