import type { Driver } from "../element/driver.ts";
import { driverOf } from "../element/element.ts";
import { board } from "./page.ts";

/** The workings of the page's board, for the features that only the site has. */
export const internals = (): Driver => driverOf(board);
