import type { Run } from "../model/playback/run.ts";
import type { State } from "../model/state.ts";
import type { Viewport } from "./camera.ts";
import type { Palette } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** What one board is drawn from, and with. */
export interface Scene {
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
