import type { Square } from "../engine/types.ts";
import type { Run } from "../model/playback/run.ts";
import type { State } from "../model/state.ts";
import type { Viewport } from "./camera.ts";
import type { Palette } from "./palette.ts";
import type { Pen } from "./pen.ts";
import type { Sign } from "./signs.ts";

/** What one board is drawn from, and with. */
export interface Sources {
  pen: Pen;
  view: Viewport;
  palette: Palette;
  state: State;
  run: Run;
  /** The size of the coordinates' type. */
  labelSize: number;
  /** The latest step's hop: how far along it is, from 0 to 1. */
  hop: number;
  /** A figure for export leaves out the pointer and the keyboard's cursor. */
  isFigure: boolean;
}

/** What the figures on a board's squares are about. */
export type Layer = "search" | "costs" | "degrees";

/** What is written in the middle of a square. */
export interface Figure {
  square: Square;
  text: string;
  size: number;
  colour: string;
  /** A second line. */
  below?: string;
  exponent?: string;
}

/** One board's picture, while it is being drawn. */
export interface Scene extends Sources {
  layer: Layer;
  /** By the square's key, so that no square has two. */
  figures: Map<number, Figure>;
  /** Whatever draws a sign adds it here. */
  signs: Set<Sign>;
}
