import { same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Display } from "../model/display.ts";

/** Ties an element to a square: hover or focus on either lights both. */
export function tieToBoard(display: Display, element: HTMLElement, square: Square): void {
  element.onpointerenter = element.onfocus = (): void => display.show({ pointed: square });
  element.onblur = (): void => display.show({ pointed: undefined });
  element.onpointerleave = ({ pointerType }): void => {
    if (pointerType !== "touch") display.show({ pointed: undefined });
  };
  element.classList.toggle("pointed", same(square, display.state.pointed ?? display.state.cursor));
}
