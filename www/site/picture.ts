// A small picture of a run, for the first page's examples and the lessons' index.
import { writeAttributes } from "../attributes/names.ts";
import { Camera, Viewport } from "../canvas/camera.ts";
import { drawScene } from "../canvas/draw-board.ts";
import { type Palette, readPalette } from "../canvas/palette.ts";
import { svgPen } from "../canvas/pen.ts";
import { svg } from "../dom.ts";
import { driverOf } from "../element/element.ts";
import { fromFragment } from "./link.ts";

/** A picture is drawn as a board of this side would be, and then scaled to fit. */
const SIDE = 240;
const DENSITY = 2;

/** Runs a board that is never put on the page as far as `step`, and shows it in `image`. */
export async function illustrate(
  image: HTMLImageElement,
  fragment: string,
  step: number,
  palette: Palette,
): Promise<void> {
  const standIn = document.createElement("knight-walk");
  writeAttributes(standIn, { ...fromFragment(fragment), autoplay: undefined });
  await standIn.seek(step);
  const driver = driverOf(standIn);
  const { state } = driver.model;
  const room = { left: 0, top: 0, width: SIDE, height: SIDE };
  const view = new Viewport(state.settings.width, state.settings.height, room, new Camera(), DENSITY);
  const picture = svg("svg", { width: SIDE, height: SIDE, viewBox: `0 0 ${SIDE} ${SIDE}` });
  const [pen, [run]] = [svgPen(picture, palette.font), state.session.runs];
  drawScene({ pen, view, palette, state, run, labelSize: 12, hop: 1, isFigure: true });
  driver.stop();
  // As an image, it leaves the board the only canvas that a page's own script can find in the element.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
}

export function illustrateLessons(): void {
  const draw = async (): Promise<void> => {
    const palette = readPalette(document.body);
    for (const image of document.querySelectorAll<HTMLImageElement>("img[data-board]")) {
      const fragment = `#${image.dataset.board}`;
      await illustrate(image, fragment, Number(fromFragment(fragment).step ?? Infinity), palette);
    }
  };
  // Where WebAssembly cannot run, the index does without its pictures.
  const drawIfAble = (): Promise<void> => draw().catch(() => {});
  drawIfAble();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawIfAble);
}
