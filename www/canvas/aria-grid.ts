// The board as an ARIA grid. On a large board it holds only the squares around the keyboard's cursor.

import { h, setAttribute, setChildren, setText } from "../dom.ts";
import { same } from "../engine/squares.ts";
import { Flag } from "../engine/step-source.ts";
import type { Square } from "../engine/types.ts";
import { costedRun, describeCost } from "../model/forecast/start-costs.ts";
import type { Run } from "../model/playback/run.ts";
import { type Mark, namer, type Settings } from "../model/settings.ts";
import type { State } from "../model/state.ts";
import { pieceStyle, pieceTitle } from "../teaching/pieces.ts";
import { capitalised, plural } from "../teaching/words.ts";

const WINDOW = 9;

function describeMark(settings: Settings, { squares, label }: Mark): string {
  const names = squares.map(namer(settings));
  return `${names.length > 1 ? `arrow from ${names.join(" to ")}` : `mark on ${names}`}${label ? `: ${label}` : ""}`;
}

/** What the author has drawn, in words. */
export const describeMarks = (settings: Settings): string =>
  settings.marks.map((mark) => ` ${capitalised(describeMark(settings, mark))}.`).join("");

function describeSquare({ settings, session, activity, startCosts }: State, run: Run, square: Square): string {
  const cost = run === costedRun(settings, session) ? startCosts?.at(square) : undefined;
  const { value, flags } = run.source.spot(square);
  const isNumbered = value >= 0 && !settings.hide.has("numbers");
  const marks = settings.marks.filter(({ squares }) => squares.some((marked) => same(marked, square)));
  const facts = [
    namer(settings)(square),
    same(square, settings.start) && "start",
    same(square, settings.target) && "target",
    flags & Flag.Blocked && (pieceStyle(settings).ground === "maze" ? "wall" : "blocked"),
    isNumbered && (run.isTour ? `move ${value}` : `distance ${value}${flags & Flag.Far ? " from the target" : ""}`),
    !isNumbered && flags & Flag.Seen && "covered",
    flags & Flag.Frontier && "waiting",
    flags & Flag.Culprit && "dead end",
    settings.panels.has("graph") &&
      !(flags & Flag.Blocked) &&
      plural(run.source.moves({ corner: square, columns: 1, rows: 1 }).flat().length, "move"),
    !run.isTour &&
      value >= 0 &&
      same(run.snapshot.status === "found" && value < 6000 ? run.source.path.at(value) : undefined, square) &&
      "on the path",
    cost && `as a start: ${describeCost(cost)}`,
    cost && same(square, startCosts?.cheapest?.square) && "the cheapest",
    activity?.clues?.find((clue) => same(clue.square, square))?.meaning,
    ...marks.map((mark) => describeMark(settings, mark)),
  ];
  return facts.filter(Boolean).join(", ");
}

/** The part of a stage that is read out. */
interface Readable {
  readonly canvas: HTMLElement;
  readonly state: State;
  readonly run: Run;
  readonly index: number;
  readonly cursor?: Square;
}

/** The cursor's square, moved onto the board if the board has shrunk. */
export function cursorOf({ cursor, state }: Readable): Square {
  const { width, height, start } = state.settings;
  const [x, y] = cursor ?? start ?? [1, 1];
  return [Math.min(Math.max(x, 1), width), Math.min(Math.max(y, 1), height)];
}

export function describeBoard(stage: Readable): void {
  const { canvas, state, run } = stage;
  const { width, height } = state.settings;
  const cursor = cursorOf(stage);
  const around = (middle: number, count: number): number[] => {
    const first = Math.max(1, Math.min(middle - (WINDOW >> 1), count - WINDOW + 1));
    return Array.from({ length: Math.min(WINDOW, count) }, (_, index) => first + index);
  };
  const id = ([x, y]: Square): string => `square-${stage.index}-${x}-${y}`;
  const marks = describeMarks(state.settings);
  const piece = state.settings.moves ? `, ${pieceTitle(state.settings).toLowerCase()}` : "";
  setAttribute(
    canvas,
    "aria-label",
    `${run.teaching.title}, board of ${width} by ${height}${piece}${marks && `.${marks}`}`,
  );
  setAttribute(canvas, "aria-colcount", width);
  setAttribute(canvas, "aria-rowcount", height);
  setChildren(
    canvas,
    around(cursor[1], height).reverse(),
    () => h("div", { role: "row" }),
    (row, y) => {
      setAttribute(row, "aria-rowindex", height - y + 1);
      setChildren(
        row,
        around(cursor[0], width),
        () => h("div", { role: "gridcell" }),
        (cell, x) => {
          setAttribute(cell, "id", id([x, y]));
          setAttribute(cell, "aria-colindex", x);
          setText(cell, describeSquare(state, run, [x, y]));
        },
      );
    },
  );
  setAttribute(canvas, "aria-activedescendant", id(cursor));
}
