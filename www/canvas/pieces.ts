// The pieces, drawn as our own paths in a box 100 across that is centred on the origin.
import { type Piece, type PieceKind, pieceOf } from "../engine/piece.ts";
import type { Settings } from "../model/settings.ts";
import type { Point } from "./camera.ts";
import type { Colours } from "./palette.ts";
import type { Ink, Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";
import { circle, head, KNIGHT, line, tiles, toward } from "./shapes.ts";

interface Drawing {
  /** Filled in ink. */
  body: string;
  /** Thick strokes in ink. */
  limbs?: string;
  /** Thin strokes and dots over the body, in the paper's colour. */
  lines?: string;
  dots?: string;
}

const DRAWINGS: Record<PieceKind, (piece: Piece) => Drawing> = {
  knight: () => KNIGHT,
  // Somebody walking.
  grid: () => ({
    body: circle([5, -32], 10),
    limbs: "M2-13L-2 10l13 11 3 17M-2 10l-5 14-12 13M-19 5l5-13 16-5 8 12 12 5",
  }),
  king: () => ({
    body: "M-28 42h56v-6q0-5-6-6l1-8C31 14 38 5 36-5 33-18 17-20 8-11Q8-20 3.5-23v-8H11v-7H3.5v-7h-7v7H-11v7h7.5v8Q-8-20-8-11C-17-20-33-18-36-5-38 5-31 14-23 22l1 8q-6 1-6 6z",
    lines: "M-21 30H21M-21 21Q0 14 21 21M-8-9Q-5 2 0 9 5 2 8-9",
  }),
  // A hare.
  leaper: () => ({
    body: "M-25 42h55v-6q0-5-6-6C26 16 21 4 13-5 25-12 35-25 34-37 21-36 9-25 3-14 9-24 10-37 4-46-6-39-9-25-7-14-18-13-29-5-34 4q-2 6 4 9c6 2 13 2 18 1-4 5-7 10-7 16q-6 1-6 6z",
    lines: "M-18 30H23M12-14Q20-24 26-29M-1-20Q0-29 2-35",
    dots: "M-15-2h.1",
  }),
  // A tile that shows its own moves.
  other: ({ moves }) => {
    const arrow = (tip: Point): string => line([0, 0], tip) + head([0, 0], tip, 9);
    return {
      body: tiles(72, 16)([0, 0]),
      lines: moves.map(([dx, dy]) => arrow(toward([0, 0], [dx, -dy], 28))).join(""),
      dots: "M0 0h.1",
    };
  },
};

const LIMB_WIDTH = 11;
/** The rim of paper that sets a piece off from any square. */
const RIM = 8;

export function drawPiece({ pen, view, palette, state }: Scene, [x, y]: Point, side: number, alpha: number): void {
  if (view.covers([x, y], view.cell / 2)) paintPiece(pen, state.settings, palette, [x, y, side / 112], alpha);
}

export function paintPiece(pen: Pen, settings: Settings, palette: Colours, at: Ink["at"], alpha = 1): void {
  const piece = pieceOf(settings);
  const { body, limbs = "", lines = "", dots = "" } = DRAWINGS[piece.kind](piece);
  pen.path(body, { stroke: palette.paper, width: RIM, at, alpha });
  pen.path(limbs, { stroke: palette.paper, width: LIMB_WIDTH + RIM, at, alpha });
  pen.path(body, { fill: palette.ink, at, alpha });
  pen.path(limbs, { stroke: palette.ink, width: LIMB_WIDTH, at, alpha });
  pen.path(lines, { stroke: palette.paper, width: 3, at, alpha });
  pen.path(dots, { stroke: palette.paper, width: 6, at, alpha });
}
