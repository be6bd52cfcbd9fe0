import type { Coordinates, Square } from "../../build/knightwalk.js";

export const same = (one?: Square, other?: Square): boolean =>
  one !== undefined && one[0] === other?.[0] && one[1] === other[1];

/** A number that stands for a square in a map or a set. */
export const keyOf = ([x, y]: Square): number => x * 8192 + y;

/** A list of squares that never changes. It stays compact, since a tour can have sixteen million. */
export class Squares implements Iterable<Square> {
  static readonly none = Squares.of([]);
  /** A bit for each square of the smallest board that holds them all. It is made when first needed. */
  #map?: { stride: number; bits: Uint8Array };

  constructor(readonly coordinates: Coordinates) {}

  static of(squares: readonly Square[]): Squares {
    const coordinates = new Uint16Array(2 * squares.length);
    squares.forEach(([x, y], index) => {
      coordinates[2 * index] = x;
      coordinates[2 * index + 1] = y;
    });
    return new Squares(coordinates);
  }

  get length(): number {
    return this.coordinates.length / 2;
  }

  /** A negative index counts from the end. */
  at(index: number): Square | undefined {
    const [x, y] = [this.coordinates.at(2 * index), this.coordinates.at(2 * index + 1)];
    return x === undefined || y === undefined ? undefined : [x, y];
  }

  first(count: number): Squares {
    return new Squares(this.coordinates.subarray(0, 2 * count));
  }

  has([x, y]: Square): boolean {
    this.#map ??= this.#makeMap();
    const { stride, bits } = this.#map;
    const bit = y * stride + x;
    return x >= 0 && x < stride && ((bits[bit >> 3] ?? 0) & (1 << (bit & 7))) !== 0;
  }

  equals({ coordinates }: Squares): boolean {
    const own = this.coordinates;
    if (own === coordinates) return true;
    let index = 0;
    while (index < own.length && own[index] === coordinates[index]) index++;
    return index === own.length && index === coordinates.length;
  }

  /** Those that pass `test`, which gets two numbers so that a long list makes no garbage. */
  filter(test: (x: number, y: number) => boolean): Squares {
    const kept = new Uint16Array(this.coordinates.length);
    let length = 0;
    this.#each((x, y) => {
      if (!test(x, y)) return;
      kept[length++] = x;
      kept[length++] = y;
    });
    return new Squares(kept.subarray(0, length));
  }

  plus({ coordinates }: Squares): Squares {
    const both = new Uint16Array(this.coordinates.length + coordinates.length);
    both.set(this.coordinates);
    both.set(coordinates, this.coordinates.length);
    return new Squares(both);
  }

  without(others: Squares): Squares {
    return this.filter((x, y) => !others.has([x, y]));
  }

  #each(visit: (x: number, y: number) => void): void {
    const { coordinates } = this;
    for (let index = 0; index < coordinates.length; index += 2) {
      visit(coordinates[index] as number, coordinates[index + 1] as number);
    }
  }

  #makeMap(): { stride: number; bits: Uint8Array } {
    let [stride, rows] = [0, 0];
    this.#each((x, y) => {
      if (x >= stride) stride = x + 1;
      if (y >= rows) rows = y + 1;
    });
    const bits = new Uint8Array(Math.ceil((stride * rows) / 8));
    this.#each((x, y) => {
      const bit = y * stride + x;
      bits[bit >> 3] = (bits[bit >> 3] as number) | (1 << (bit & 7));
    });
    return { stride, bits };
  }

  *[Symbol.iterator](): Iterator<Square> {
    for (let index = 0; index < this.length; index++) yield this.at(index) as Square;
  }
}
