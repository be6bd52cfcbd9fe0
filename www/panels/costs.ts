// A map of what plain backtracking costs from every start, on a log scale.
import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import { type StartCost, startCost } from "../engine/forecast.ts";
import { same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { place } from "../model/editing/edits.ts";
import type { Model } from "../model/model.ts";
import { changeBetween, namer, type Settings } from "../model/settings.ts";
import { amount } from "../teaching/words.ts";
import { tieToBoard } from "./structure.ts";

export const MOST_MAPPED_AREA = 144;
/** The map fills in for this long a frame. */
const SLICE_MS = 6;
/** The style sheet has a colour for each. */
const SHADES = 7;
const MAPPED = ["width", "height", "blocked", "moveOrder", "closed"];

type Cost = StartCost | "blocked";

const exponentOf = (cost?: Cost): number | undefined =>
  typeof cost === "object" && cost.status !== "gave-up" ? Math.floor(Math.log10(cost.placed)) : undefined;

function describe(cost?: Cost): string {
  if (typeof cost !== "object") return cost ?? "not worked out yet";
  if (cost.status === "gave-up") return "the forecast cannot tell";
  return `${amount(cost)} placements${cost.status === "none" ? ", and no tour" : ""}`;
}

/** Arrow keys move among the squares, which are one stop for Tab. */
function moveFocus(grid: HTMLElement, columns: number, event: KeyboardEvent): void {
  const shift = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!shift) return;
  const cells = [...grid.children] as HTMLElement[];
  cells[cells.indexOf(event.target as HTMLElement) + shift]?.focus();
  event.preventDefault();
}

export function costs(model: Model): Panel {
  const { state } = model;
  const keydown = (event: KeyboardEvent): void => moveFocus(grid, state.settings.width, event);
  const grid = h("div", { class: "cost-map", role: "group", "aria-label": "Cost of each start", keydown });
  const [heading, key] = [h("div", { class: "heading" }), h("p", { class: "heading" })];
  const root = h("div", { class: "costs", part: "costs" }, heading, grid, key);
  let mapped: { settings: Settings; known: Cost[] } | undefined;

  /** The costs so far, top row first. */
  const fill = (settings: Settings, squares: Square[]): Cost[] => {
    if (!mapped || MAPPED.some((name) => mapped && name in changeBetween(mapped.settings, settings))) {
      mapped = { settings, known: [] };
    }
    const deadline = performance.now() + SLICE_MS;
    for (const start of squares.slice(mapped.known.length)) {
      if (performance.now() > deadline) break;
      mapped.known.push(settings.blocked.has(start) ? "blocked" : startCost({ ...settings, start }));
    }
    if (mapped.known.length < squares.length) queueMicrotask(() => model.host.changed());
    return mapped.known;
  };

  return {
    root,
    update() {
      const { settings, session, pointed } = state;
      const isWanted = settings.panels.has("costs") && session.algorithms.some((each) => each.can("forecast"));
      if (!setShown(root, isWanted && !settings.all && !settings.activity)) return;
      const fits = setShown(grid, session.area <= MOST_MAPPED_AREA);
      setShown(key, fits);
      setText(
        heading,
        fits
          ? "Placements from each start, as a power of ten"
          : `The cost of each start is mapped on boards of up to ${MOST_MAPPED_AREA} squares.`,
      );
      if (!fits) return;
      const [{ width, height, start }, name] = [settings, namer(settings)];
      const squares = Array.from(
        { length: session.area },
        (_, index): Square => [(index % width) + 1, height - Math.floor(index / width)],
      );
      const known = fill(settings, squares);
      const exponents = known.map(exponentOf).filter((exponent) => exponent !== undefined);
      const [least, most] = [Math.min(...exponents), Math.max(...exponents)];
      grid.style.setProperty("--columns", `${width}`);
      setChildren(
        grid,
        squares,
        () => h("button", { type: "button" }),
        (cell, square, index) => {
          const [cost, exponent] = [known[index], exponentOf(known[index])];
          const status = typeof cost === "object" ? cost.status : cost;
          const shade =
            exponent === undefined ? 0 : Math.round(((SHADES - 1) * (exponent - least)) / (most - least || 1));
          setText(cell, `${exponent ?? (status === "gave-up" ? "?" : "")}`);
          setAttribute(cell, "data-shade", shade);
          setAttribute(cell, "data-status", status);
          const power = exponent === undefined ? "" : `, power ${exponent}`;
          setAttribute(cell, "aria-label", `${name(square)}: ${describe(cost)}${power}`);
          setAttribute(cell, "aria-current", same(square, start) ? "true" : undefined);
          setAttribute(cell, "tabindex", same(square, start ?? squares[0]) ? 0 : -1);
          cell.onclick = (): void => place(model, "start", square);
          tieToBoard(model, cell, square);
        },
      );
      const chosen = squares.findIndex((square) => same(square, pointed ?? start));
      const hasNone = known.some((cost) => typeof cost === "object" && cost.status === "none");
      const told = squares[chosen] ? `${name(squares[chosen])}: ${describe(known[chosen])}.` : "6 means millions.";
      const advice = settings.readonly ? "" : " Click a square to run from it.";
      setText(key, `${told}${hasNone ? " Struck out: no tour." : ""}${advice}`);
    },
  };
}
