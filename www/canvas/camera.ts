import type { Square } from "../engine/types.ts";

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Point = [x: number, y: number];

const LARGEST_FIT = 160;
const LARGEST_ZOOM = 72;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** Where the board lies on a surface. All lengths are CSS pixels. */
export class Viewport {
  /** The side of a square. */
  readonly cell: number;
  /** The side at which the whole board fits. */
  readonly fit: number;
  /** The board's top left corner, which may be out of sight. */
  readonly origin: Point;
  /** The part of the surface in which the board shows. */
  readonly box: Box;

  constructor(
    readonly columns: number,
    readonly rows: number,
    room: Box,
    camera: Camera,
    readonly density: number,
  ) {
    // Whole device pixels keep the edges of squares sharp.
    const snap = (length: number): number => Math.floor(length * density + 1e-6) / density;
    this.fit = Math.max(1e-3, Math.min(room.width / columns, room.height / rows, LARGEST_FIT));
    const cell = this.fit * camera.zoom;
    this.cell = cell > 12 ? snap(cell) : cell;
    const [width, height] = [Math.min(room.width, this.cell * columns), Math.min(room.height, this.cell * rows)];
    const [left, top] = [snap(room.left + (room.width - width) / 2), snap(room.top + (room.height - height) / 2)];
    this.box = { left, top, width, height };
    const hidden = (centre: number, count: number, length: number): number =>
      snap(clamp(centre * count * this.cell - length / 2, 0, Math.max(0, count * this.cell - length)));
    this.origin = [left - hidden(camera.centre[0], columns, width), top - hidden(camera.centre[1], rows, height)];
  }

  centre([x, y]: Square): Point {
    return [this.origin[0] + (x - 0.5) * this.cell, this.origin[1] + (this.rows - y + 0.5) * this.cell];
  }

  /** A point as fractions of the board, from its top left. */
  place([x, y]: Point): Point {
    return [(x - this.origin[0]) / (this.cell * this.columns), (y - this.origin[1]) / (this.cell * this.rows)];
  }

  /** The square in sight that is nearest to a point. */
  nearest([x, y]: Point): Square {
    const { left, top, width, height } = this.box;
    const index = (offset: number, count: number): number => clamp(Math.floor(offset / this.cell), 0, count - 1);
    return [
      index(clamp(x, left, left + width - 0.01) - this.origin[0], this.columns) + 1,
      this.rows - index(clamp(y, top, top + height - 0.01) - this.origin[1], this.rows),
    ];
  }

  /** Whether a point is on the board, or within `slack` of it. */
  covers([x, y]: Point, slack = 0): boolean {
    const { left, top, width, height } = this.box;
    return x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
  }

  /** The squares in sight and `margin` more each way: the top left one, and how many across and down. */
  region(margin = 0): { corner: Square; columns: number; rows: number } {
    const [[x, y], [right, bottom]] = [this.nearest([-Infinity, -Infinity]), this.nearest([Infinity, Infinity])];
    const corner: Square = [Math.max(1, x - margin), Math.min(this.rows, y + margin)];
    return {
      corner,
      columns: Math.min(this.columns, right + margin) - corner[0] + 1,
      rows: corner[1] - Math.max(1, bottom - margin) + 1,
    };
  }
}

/** Zoom and pan, shared by the boards of a comparison. */
export class Camera {
  zoom = 1;
  /** The middle of the view, as fractions of the board from its top left. */
  centre: Point = [0.5, 0.5];

  /** The point that the latest zoom was about, and the place on the board that was under it. */
  #anchor?: { point: Point; place: Point };

  reset(): void {
    [this.zoom, this.centre, this.#anchor] = [1, [0.5, 0.5], undefined];
  }

  /** Zooms by `factor`, keeping what is under `point` where it is. */
  zoomAt(view: Viewport, factor: number, point: Point): void {
    // A board that does not yet fill the view stays centred, so the place is remembered from notch to notch.
    if (`${point}` !== `${this.#anchor?.point}`) this.#anchor = undefined;
    this.#anchor ??= { point, place: view.place(point) };
    this.zoom = this.#scaled(view, factor);
    const [[x, y], [across, down], cell] = [middle(view.box), this.#anchor.place, view.fit * this.zoom];
    this.centre = [across + (x - point[0]) / (cell * view.columns), down + (y - point[1]) / (cell * view.rows)];
  }

  /** Zooms by `factor` about the middle, having first brought `square` there if one is given. */
  zoomOn(view: Viewport, factor: number, square?: Square): void {
    if (square) this.centre = view.place(view.centre(square));
    [this.zoom, this.#anchor] = [this.#scaled(view, factor), undefined];
  }

  #scaled(view: Viewport, factor: number): number {
    return clamp(this.zoom * factor, 1, Math.max(1, LARGEST_ZOOM / view.fit));
  }

  /** Moves the board by this much. */
  pan(view: Viewport, [dx, dy]: Point): void {
    const [x, y] = middle(view.box);
    [this.centre, this.#anchor] = [view.place([x - dx, y - dy]), undefined];
  }

  /** Pans just far enough to bring a square into sight. */
  reveal(view: Viewport, square: Square): void {
    const [[x, y], { left, top, width, height }] = [view.centre(square), view.box];
    const margin = Math.min(view.cell / 2, width / 2, height / 2);
    this.pan(view, [
      clamp(x, left + margin, left + width - margin) - x,
      clamp(y, top + margin, top + height - margin) - y,
    ]);
  }
}

const middle = ({ left, top, width, height }: Box): Point => [left + width / 2, top + height / 2];
