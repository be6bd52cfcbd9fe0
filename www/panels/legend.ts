import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";
import type { Display } from "../model/display.ts";
import { firstDeadMoveOf, type State } from "../model/state.ts";
import { pieceStyle } from "../teaching/pieces.ts";
import type { Legend, LegendEntry } from "../teaching/types.ts";

/** On a larger board, squares are too small for arrows and badges. */
const MOST_DETAILED_AREA = 400;

type Entries = (LegendEntry | false | undefined)[];

function graphEntries({ settings, session }: State): Entries {
  if (!settings.panels.has("graph")) return [];
  const isDetailed = session.area <= MOST_DETAILED_AREA;
  return [
    ["edge", `${pieceStyle(settings).aMove}${isDetailed ? "" : " (zoom in)"}`],
    ["degree", "number of moves from here", "4"],
    ["lit", "moves of the square that you point at"],
  ];
}

function deadMoveEntries(state: State): Entries {
  const deadMove = state.session.pictured.map((run) => firstDeadMoveOf(state, run)).find(Boolean);
  if (!deadMove) return [];
  return [
    ["fault", "first wrong move (a forecast: the search cannot see it)", "□"],
    deadMove.culprit && ["fault", "where the tour will fail", "!"],
    ["wasted", "moves after the wrong one"],
  ];
}

function searchEntries(state: State): Entries {
  const { settings, session, activity } = state;
  const { runs, player, obstacle } = session;
  const blocked: LegendEntry | false = settings.blocked.length > 0 && [
    "blocked",
    pieceStyle(settings).ground === "maze" ? "wall" : "blocked",
  ];
  if (obstacle && player.position < 2) {
    const [dark, light] = obstacle.colours ?? [];
    const counted = dark !== undefined;
    return [
      counted && ["counted", `${dark} dark squares`],
      counted && ["plain", `${light} light squares`],
      !blocked && ["mark", "a tour can start here", "✓"],
      blocked,
    ];
  }
  const said: Legend = Object.assign({}, ...runs.map(({ teaching }) => teaching.legend).reverse());
  const { frontier = "discovered, and waiting", parents = true, moves = true } = said;
  const own = runs.flatMap(({ teaching }) => teaching.legend?.more?.(player.done) ?? []);
  const isDetailed = session.area <= MOST_DETAILED_AREA;
  const ranks = runs.some(({ teaching }) => teaching.can("rank"));
  const fan: LegendEntry[] =
    moves && !settings.hide.has("moves") && isDetailed && !activity && !player.done
      ? [
          ["badge", ranks ? "score of this move" : "tried 3rd in the move order", "3"],
          ["mark", "visited, blocked or off the board", "×"],
        ]
      : [];
  if (settings.mode === "tour") {
    const isWarm = runs.some(({ heat }) => heat.size);
    const heat: LegendEntry | false = isWarm && ["heat", "where the search spends its time"];
    return [["tour", "move number, first to last"], ...deadMoveEntries(state), ...fan, ...own, heat, blocked];
  }
  return [
    ["near", "moves from the start"],
    ...own,
    frontier !== false && ["frontier", frontier],
    parents && !settings.hide.has("parents") && isDetailed && ["mark", "where it was reached from", "↖"],
    ["path", "path"],
    Boolean(session.replay?.shortest?.length) && ["shortest", "a shortest path"],
    ...fan,
    blocked,
  ];
}

export function legend({ state }: Display): Panel {
  const root = h("ul", { class: "legend", part: "legend", "aria-label": "Legend" });
  return {
    root,
    update() {
      const isWanted = state.settings.panels.has("legend");
      const entries = isWanted ? [...(state.session.ready ? searchEntries(state) : []), ...graphEntries(state)] : [];
      const shown = entries.filter((entry) => entry !== false && entry !== undefined);
      if (!setShown(root, shown.length)) return;
      setChildren(
        root,
        shown,
        () => h("li", {}, h("i", { "aria-hidden": true }), h("span")),
        (item, [swatch, meaning, mark]) => {
          setAttribute(item.children[0] as Element, "class", swatch);
          setAttribute(item.children[0] as Element, "data-mark", mark ?? "");
          setText(item.children[1] as Element, meaning);
        },
      );
    },
  };
}
