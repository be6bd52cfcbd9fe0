// Whether events look enough like a search to believe that a variable has been read rightly.
// This judges the reading, not the program: that is for `diagnose`.
import type { Pair } from "../squares.ts";
import type { LogEvent } from "./events.ts";

/** A slip in a table of moves makes one or two kinds of odd jump. A variable that is misread makes many. */
const MOST_ODD_KINDS = 2;
const LEAST_KINDS_BESIDE_ODD = 4;

interface Fit {
  isTrusted: boolean;
  oddKinds: number;
}

const isJump = (from: Pair, to: Pair, steps: Pair[]): boolean =>
  steps.some(([first, second]) => from[0] + first === to[0] && from[1] + second === to[1]);

export function fitOf(events: LogEvent[], steps: Pair[]): Fit {
  const [usual, odd] = [new Set<string>(), new Set<string>()];
  const seen = new Set<string>();
  const branch: Pair[] = [];
  let strays = 0;
  for (const [index, { word, at }] of events.entries()) {
    const isKnown = seen.has(`${at}`);
    if (word === "backtrack") branch.length = Math.max(0, branch.map(String).lastIndexOf(`${at}`));
    else if (word === "expand") branch[0] = at;
    else if (index > 0) {
      const from = branch.at(-1);
      if (from) (isJump(from, at, steps) ? usual : odd).add(`${at[0] - from[0]} ${at[1] - from[1]}`);
      else if (!isKnown) strays++;
    }
    if (word === "place") branch.push(at);
    if (word === "place" || word === "discover") seen.add(`${at}`);
    else if (!isKnown) strays++;
  }
  const isTrusted = !strays && odd.size <= MOST_ODD_KINDS && usual.size >= (odd.size ? LEAST_KINDS_BESIDE_ODD : 1);
  return { isTrusted, oddKinds: odd.size + strays };
}
