// The ways in which a square may be kept among the numbers of a key or an item, plainest first.
import type { Pair } from "../squares.ts";

/** Gives the square in the lab's notation, on a board of this width. */
export type Decoder = (numbers: number[], size: number) => Pair | undefined;

const pairAt =
  (index: number): Decoder =>
  (numbers) =>
    index + 1 < numbers.length ? (numbers.slice(index, index + 2) as [number, number]) : undefined;

const indexAt =
  (index: number, widthOf: (size: number) => number): Decoder =>
  (numbers, size) => {
    const [flat, width] = [numbers.at(index), widthOf(size)];
    return flat === undefined ? undefined : [Math.floor(flat / width), ((flat % width) + width) % width];
  };

const WIDTHS = [
  ...[0, 1, 2, 4].map((border) => (size: number) => size + border),
  ...[10, 100, 256, 1000, 1024, 10_000, 65_536].map((width) => () => width),
];

export const DECODERS: Decoder[] = [
  ...[0, 1, 2, 3, 4].map(pairAt),
  ...[0, 1, -1].flatMap((index) => WIDTHS.map((widthOf) => indexAt(index, widthOf))),
];
