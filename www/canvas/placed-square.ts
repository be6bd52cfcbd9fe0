// What the pictures of a path search and of a tour have in common.
import type { Spot as SourceSpot } from "../engine/step-source.ts";
import { pieceStyle } from "../teaching/pieces.ts";
import type { Point } from "./camera.ts";
import type { Scene } from "./scene.ts";

export interface Spot extends SourceSpot {
  centre: Point;
}

export const linksOf = ({ centre: [x, y], links }: Spot, cell: number): Point[] =>
  links.map(([dx, dy]) => [x + dx * cell, y - dy * cell]);

export const isMaze = ({ state }: Scene): boolean => pieceStyle(state.settings).ground === "maze";
