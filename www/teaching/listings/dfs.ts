import templates from "listing:dfs";
import { listingsOf } from "./template.ts";
import type { ListedProblem, Listings } from "./types.ts";

const names = { call: "visit", square: "row, col", value: "depth", move: "dr, dc" };

export const dfsListings = (problem: ListedProblem): Listings =>
  listingsOf(problem, { templates, name: "path_length", hasTarget: true, names });
