// The recurrence's table. It is that algorithm's picture, so it shows whenever there is anything beside the board.

import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import { same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import { tieToBoard } from "./tie.ts";

const SIDE = 9;
/** Laying a table out costs a third of a frame, and at full speed its entries cannot be read anyway. */
const RACING_GAP_MS = 250;

export function memoTable(display: Display, index: number): Panel {
  const { state } = display;
  const [body, foot] = [h("tbody"), h("tr")];
  const caption = h("caption", { class: "heading" });
  const root = h("table", { class: "memo", part: "table" }, caption, body, h("tfoot", {}, foot));
  /** A row's first cell is made differently from the rest. */
  const cellsOf = (row: Element, first: "th" | "td", rest: "th" | "td") => () => h(row.children.length ? rest : first);
  let filledAt = -Infinity;
  return {
    root,
    update() {
      const run = state.session.runs[index];
      const { panels, start: [x, y] = [1, 1], target: [toX, toY] = [1, 1] } = state.settings;
      const table = run?.teaching.table ? run.source.structure(SIDE).table : undefined;
      if (!setShown(root, table && (panels.has("structure") || panels.has("sentence"))) || !table || !run) return;
      if (state.session.player.pace === Infinity && performance.now() - filledAt < RACING_GAP_MS) return;
      filledAt = performance.now();
      const { latest } = run.snapshot;
      setText(caption, run.teaching.table ?? "");
      // An entry stands for the square at that offset from the start, on the target's side.
      const squareAt = ([a, b]: Square): Square => {
        const [dx, dy] = Math.abs(toX - x) < Math.abs(toY - y) ? [b, a] : [a, b];
        return [toX < x ? x - dx : x + dx, toY < y ? y - dy : y + dy];
      };
      setChildren(foot, [undefined, ...(table.values[0] ?? [])], cellsOf(foot, "td", "th"), (cell, _, column) => {
        setText(cell, column ? `${table.a + column - 1}` : "");
      });
      setChildren(
        body,
        table.values.toReversed(),
        () => h("tr"),
        (row, values, down) => {
          const b = table.b + table.values.length - 1 - down;
          setChildren(row, [undefined, ...values], cellsOf(row, "th", "td"), (cell, memo, column) => {
            if (!memo) return setText(cell, `${b}`);
            setText(cell, memo.state === "known" ? `${memo.value}` : memo.state === "busy" ? "…" : "");
            const offset: Square = [table.a + column - 1, b];
            const kind = offset[0] < b ? "" : memo.state;
            setAttribute(cell, "class", same(offset, latest?.offset) ? `${kind} now ${latest?.kind}` : kind);
            tieToBoard(display, cell, squareAt(offset));
          });
        },
      );
    },
  };
}
