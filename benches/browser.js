// The measurements, run inside a page that has loaded dist/knightwalk.js. Each returns lines to print.
import { headIndexBfs, linksOf, numberByLinks, textbookBfs, textbookTour } from "./baselines.js";
import { holding } from "./holding.js";
import { expect, frame, heldFor, interleaved, loadEarlier, median, ms, show, timed, watch } from "./support.js";

const PATHS = ["bfs", "dp", "bidirectional", "astar", "dfs"];
const TOURS = ["backtrack", "warnsdorff", "pruned", "blocks"];

function toEnd(search, read) {
  search.advance(Infinity);
  const result = read(search);
  search.dispose();
  return result;
}

const square = (side) => ({ width: side, height: side });
const bfs = (side) =>
  toEnd(
    Knightwalk.pathSearch({ ...square(side), start: [1, 1], target: [side, side] }),
    (search) => search.path().length - 1,
  );
/** Two columns of wall shut the target off, so a search has to cover the rest of the board. */
const WALLED_OFF = {
  ...square(1000),
  start: [1, 1],
  target: [1000, 1000],
  blocked: Array.from({ length: 2000 }, (_, index) => [998 + (index % 2), 1 + (index >> 1)]),
};
const exhaust = (algorithm, { pathSearch } = Knightwalk) =>
  expect(
    toEnd(pathSearch({ ...WALLED_OFF, algorithm }), ({ stats }) => stats.expanded),
    997_000,
  );
const tour = (side) => Knightwalk.findTour({ ...square(side), start: [333, 667] }).grid;

const problem = (algorithm, side) =>
  PATHS.includes(algorithm)
    ? { size: side, algorithm, start: "a1", target: [side, side] }
    : { mode: "tour", size: side, algorithm, start: "b1" };

const STARTS = Array.from({ length: 64 }, (_, index) => [(index % 8) + 1, (index >> 3) + 1]);
/** The default, the order of two nested loops, and a clockwise one. */
const MOVE_ORDERS = [undefined, "-2,-1 -2,1 -1,-2 -1,2 1,-2 1,2 2,-1 2,1", "1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2"];

const searchFromA8 = ({ tourSearch } = Knightwalk) =>
  toEnd(tourSearch({ ...square(8), start: "a8" }), ({ stats }) => stats.placed);
const forecast = (options) => Knightwalk.forecast({ ...square(8), ...options });

export const measurements = {
  async backtracking() {
    return [
      `8×8 from a8, textbook JS over ours: ${await interleaved(
        () => expect(textbookTour(8), 8250733),
        () => expect(searchFromA8(), 8250733),
        9,
      )}`,
    ];
  },

  async bfs() {
    return [
      `1000×1000, textbook JS over ours: ${await interleaved(
        () => expect(textbookBfs(1000), 666),
        () => expect(bfs(1000), 666),
        21,
      )}`,
      `1000×1000, the same with a head index over ours: ${await interleaved(
        () => expect(headIndexBfs(1000), 666),
        () => expect(bfs(1000), 666),
        21,
      )}`,
    ];
  },

  async astar() {
    return [
      `1000×1000 with the target walled off, our A* over our BFS: ${await interleaved(
        () => exhaust("astar"),
        () => exhaust("bfs"),
        15,
      )}`,
    ];
  },

  async earlier() {
    const earlier = await loadEarlier();
    if (!earlier) return ["set KNIGHTWALK_EARLIER to another build's knightwalk.js, to compare with it"];
    const jobs = {
      "A*, 1000×1000 with the target walled off": (build) => exhaust("astar", build),
      "BFS, the same": (build) => exhaust("bfs", build),
      "backtracking, 8×8 from a8": (build) => expect(searchFromA8(build), 8250733),
    };
    const lines = [];
    for (const [name, job] of Object.entries(jobs))
      lines.push(`${name}, that build over this one: ${await interleaved(() => job(earlier), job, 15)}`);
    return lines;
  },

  async findTour() {
    const links = linksOf(tour(1000));
    return [
      `1000×1000, ours over following the links: ${await interleaved(
        () => tour(1000),
        () => numberByLinks(links),
        31,
      )}`,
    ];
  },

  async forecast() {
    const all = await interleaved(() => STARTS.map((start) => forecast({ start })), searchFromA8, 5);
    const times = [];
    for (const moveOrder of MOVE_ORDERS) {
      for (const closed of [false, true]) {
        await frame();
        times.push(...STARTS.map((start) => timed(() => forecast({ start, moveOrder, closed }))));
      }
    }
    return [
      `all 64 starts of 8×8 over the search from a8: ${all}`,
      `the slowest of ${times.length}, open and closed in ${MOVE_ORDERS.length} move orders: ${ms(Math.max(...times))}`,
    ];
  },

  ...holding,

  async playing() {
    const lines = [];
    for (const [algorithm, side] of [
      ["backtrack", 8],
      ["backtrack", 30],
      ["warnsdorff", 30],
      ["bfs", 30],
      ["pruned", 99],
      ["blocks", 100],
      ...[...PATHS, ...TOURS].map((name) => [name, 1000]),
    ]) {
      const { rate, longest } = await watch(await show(problem(algorithm, side)), 2000);
      lines.push(`${algorithm}, ${side}×${side}: ${rate.toFixed(0)} frames a second; ${heldFor(longest)}`);
    }
    return lines;
  },

  async drawnShare() {
    const shares = [];
    for (let round = 0; round < 5; round++) {
      const { steps } = await watch(await show(problem("backtrack", 8)), 1500);
      const search = Knightwalk.tourSearch({ ...square(8), start: "b1" });
      const count = Math.round(steps * 1.5);
      shares.push(steps / (count / (timed(() => search.advance(count)) / 1000)));
      search.dispose();
    }
    return [`8×8 backtracking at max, steps a second on screen over undrawn: ${median(shares).toFixed(2)}`];
  },

  async rewinding() {
    const long = (side, algorithm, reach) => [
      `${algorithm}, ${side}×${side}`,
      Knightwalk.tourSearch({ ...square(side), start: "b1", algorithm, all: true }),
      reach,
    ];
    const cases = [
      () => long(8, "backtrack", 1e9),
      () => long(30, "backtrack", 1e9),
      () => long(1000, "backtrack", 1e9),
      () => long(8, "pruned", 1e8),
      // The target is walled in, so that a search from the start alone has to cover the whole board.
      ...PATHS.map((algorithm) => () => {
        const blocked = ["dp", "bidirectional"].includes(algorithm)
          ? []
          : [
              [998, 999],
              [999, 998],
            ];
        return [
          `${algorithm}, 1000×1000`,
          Knightwalk.pathSearch({ ...square(1000), start: "a1", target: [1000, 1000], blocked, algorithm }),
          Infinity,
        ];
      }),
    ];
    return cases.map((make) => {
      const [name, search, reach] = make();
      const reached = search.advance(reach);
      // Multiples of the golden ratio spread the targets evenly, in both directions.
      const targets = Array.from(
        { length: 30 },
        (_, index) => 1 + Math.floor((((index + 1) * 0.618034) % 1) * (reached - 1)),
      );
      const times = targets.map((target) => [timed(() => search.seek(target)), timed(() => search.seek(target - 1))]);
      search.dispose();
      const worst = (side) => ms(Math.max(...times.map((pair) => pair[side])));
      return `${name}, within ${reached.toLocaleString("en-US")} steps: worst step back ${worst(1)}, worst seek ${worst(0)}`;
    });
  },

  async scaleBfs() {
    const bytes = growth(() => bfs(3163));
    return [
      `BFS, 3163×3163 over 1000×1000: ${await interleaved(
        () => bfs(3163),
        () => bfs(1000),
        9,
      )}; ${bytes} bytes a square`,
    ];
  },

  async scaleTour() {
    const bytes = growth(() => tour(3163));
    return [
      `findTour, 3163×3163 over 1000×1000: ${await interleaved(
        () => tour(3163),
        () => tour(1000),
        15,
      )}; ${bytes} bytes a square, and 4 in the result`,
    ];
  },
};

function growth(work) {
  const before = wasmMemory.buffer.byteLength;
  work();
  return ((wasmMemory.buffer.byteLength - before) / 3163 ** 2).toFixed(1);
}
