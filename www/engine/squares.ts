import type { Coordinates, Square } from "../../build/knightwalk.js";

export const same = (one?: Square, other?: Square): boolean =>
  one !== undefined && one[0] === other?.[0] && one[1] === other[1];

/** A number that stands for a square in a map or a set. */
export const keyOf = ([x, y]: Square): number => x * 8192 + y;

/** A list of squares that never changes. It stays compact, since a tour can have sixteen million. */
export class Squares implements Iterable<Square> {
  static readonly none = Squares.of([]);
  #keys?: Set<number>;

  constructor(readonly coordinates: Coordinates) {}

  static of(squares: readonly Square[]): Squares {
    const coordinates = new Uint16Array(2 * squares.length);
    squares.forEach((square, index) => {
      coordinates.set(square, 2 * index);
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

  has(square: Square): boolean {
    this.#keys ??= new Set(Array.from(this, keyOf));
    return this.#keys.has(keyOf(square));
  }

  equals({ coordinates }: Squares): boolean {
    const own = this.coordinates;
    return own.length === coordinates.length && own.every((number, index) => number === coordinates[index]);
  }

  *[Symbol.iterator](): Iterator<Square> {
    for (let index = 0; index < this.length; index++) yield this.at(index) as Square;
  }
}
