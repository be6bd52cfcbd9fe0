import templates from "listing:bfs";
import { listingsOf, TEXTBOOK } from "./template.ts";
import type { ListedProblem, Listings } from "./types.ts";

const names = { square: "row, col", value: "dist[row][col]", move: "dr, dc", next: "r, c", nextValue: "dist[r][c]" };

/** A search with no target returns its table. */
export function bfsListings(problem: ListedProblem): Listings {
  const hasTarget = !problem.start || problem.target !== undefined;
  return listingsOf(problem, { templates, name: hasTarget ? "min_steps" : "distances", hasTarget, names });
}

export const BFS: Listings = /* @__PURE__ */ bfsListings(TEXTBOOK);
