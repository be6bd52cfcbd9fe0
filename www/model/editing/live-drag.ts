// A live board: the problem changes while a piece or a wall is being dragged.
import { Squares, same } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import type { Model } from "../model.ts";
import type { Change } from "../settings.ts";
import { edit } from "./edit.ts";

export type Movable = "start" | "target" | "wall";

/** Begins a drag of what stands on a square, and returns the function that moves it. One undo takes back the whole drag. */
export function pickUp(model: Model, what: Movable, from: Square): (to: Square) => void {
  let [at, continues] = [from, false];
  return (to) => {
    const { blocked, start, target } = model.state.settings;
    // The piece stays on its last square while the pointer crosses one that is taken.
    if (same(to, at) || blocked.has(to) || same(to, start) || same(to, target)) return;
    const change: Change =
      what === "wall"
        ? { blocked: Squares.of([...blocked].map((wall) => (same(wall, at) ? to : wall))) }
        : { [what]: to };
    if (edit(model, change, { series: "drag", continues })) [at, continues] = [to, true];
  };
}
