import templates from "listing:backtracking";
import { listingsOf, TEXTBOOK } from "./template.ts";
import type { ListedProblem, Listings } from "./types.ts";

const names = { call: "visit", square: "row, col", value: "move", move: "dr, dc" };

export const backtrackingListings = (problem: ListedProblem): Listings =>
  listingsOf(problem, { templates, name: "knights_tour", hasTarget: false, names });

export const BACKTRACKING: Listings = /* @__PURE__ */ backtrackingListings(TEXTBOOK);
