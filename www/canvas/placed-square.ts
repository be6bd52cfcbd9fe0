// What the pictures of a path search and of a tour have in common.
import type { Spot as SourceSpot } from "../engine/step-source.ts";
import type { Point } from "./camera.ts";

export interface Spot extends SourceSpot {
  centre: Point;
}

export const linksOf = ({ centre: [x, y], links }: Spot, cell: number): Point[] =>
  links.map(([dx, dy]) => [x + dx * cell, y - dy * cell]);

/** Type that lets this many characters fit across `room`. */
export const typeSize = (text: string, room: number, most: number): number =>
  Math.round(Math.min(most, (room * 1.55) / text.length));
