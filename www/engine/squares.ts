import type { Coordinates, Square } from "../../build/knightwalk.js";

export const same = (one?: Readonly<Square>, other?: Readonly<Square>): boolean =>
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

  /** Many times as fast as spreading the iterator. */
  toArray(): Square[] {
    const { coordinates, length } = this;
    const squares = new Array<Square>(length);
    for (let index = 0; index < length; index++)
      squares[index] = [coordinates[2 * index] as number, coordinates[2 * index + 1] as number];
    return squares;
  }

  *[Symbol.iterator](): Iterator<Square> {
    for (let index = 0; index < this.length; index++) yield this.at(index) as Square;
  }
}

/** A shorter list of squares is as quick to read one at a time. */
const LONG_LIST = 1000;

const isCoordinate = (value: unknown): value is number => typeof value === "number" && value === (value & 0xffff);

/**
 * A caller's options, with a long list of `[x, y]` walls as one typed array, which the engine reads in one call. Any
 * other list is left as it is, for the engine to read or refuse.
 */
export function withPackedWalls<Options extends { blocked?: unknown }>(options: Options): Options {
  const blocked = options?.blocked;
  if (!Array.isArray(blocked) || blocked.length < LONG_LIST) return options;
  const coordinates = new Uint16Array(2 * blocked.length);
  for (let index = 0; index < blocked.length; index++) {
    const square: unknown = blocked[index];
    if (!Array.isArray(square) || square.length !== 2 || !isCoordinate(square[0]) || !isCoordinate(square[1]))
      return options;
    coordinates[2 * index] = square[0];
    coordinates[2 * index + 1] = square[1];
  }
  return Object.create(options, { blocked: { value: coordinates } });
}
