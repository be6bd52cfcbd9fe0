// What belongs to one problem, and goes when a user's edit makes another.
import type { Size } from "../../engine/problem.ts";
import type { Square } from "../../engine/types.ts";
import type { Replay } from "../playback/replay.ts";
import { beginsNewRun, type Change, isLive, type Settings, WHOLE_RUN } from "../settings.ts";

export const fitsOn = ({ width, height }: Size, [x, y]: Square): boolean => x <= width && y <= height;

/** What else changes when `change` begins a new run. */
export function resetsForEdit(before: Settings, change: Change, replay?: Replay): Change {
  const after = { ...before, ...change };
  const { loop, marks, walk, start } = after;
  const isSameSearch = after.mode === before.mode && after.algorithm === before.algorithm && !("compare" in change);
  const live = isLive(after) && !replay;
  const fitting = marks.filter(({ squares }) => squares.every((square) => fitsOn(after, square)));
  const { target, blocked, moves, moveOrder } = after;
  return {
    // A paste can change even a locked problem. Its squares are the student's own, and must not be turned again.
    ...(before.vary &&
      beginsNewRun(change) && { vary: false, readonly: true, start, target, blocked, moves, moveOrder, marks }),
    // Step numbers belong to the problem that they were written for. The end and a layer suit any.
    step: live ? Infinity : undefined,
    layer: live && isSameSearch ? before.layer : undefined,
    ...(loop && loop !== WHOLE_RUN && { loop: undefined }),
    answer: replay?.work,
    // In an activity, the text would be taken for the learner's moves.
    ...(replay?.work && { activity: undefined }),
    // The walk may have been all that named the start.
    ...(walk && { walk: undefined, start }),
    ...("compare" in change && !change.compare && { compareMoveOrder: undefined, compareRule: undefined }),
    ...(fitting.length < marks.length && { marks: fitting }),
  };
}
