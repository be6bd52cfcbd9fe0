// BFS and A* with the four neighbours, against PathFinding.js. It is bundled, as that library is CommonJS.
import PathFinding from "pathfinding";
import { expect, interleaved } from "./support.js";

const SIDE = 1000;

/** A seeded maze with one way between any two rooms: rows of 0 for a floor and 1 for a wall. */
function maze() {
  const rows = Array.from({ length: SIDE }, () => new Array(SIDE).fill(1));
  const stack = [[0, 0]];
  let seed = 1;
  rows[0][0] = 0;
  while (stack.length) {
    const [x, y] = stack.at(-1);
    const steps = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].filter(([dx, dy]) => rows[y + 2 * dy]?.[x + 2 * dx] === 1);
    if (!steps.length) {
      stack.pop();
      continue;
    }
    seed = (seed * 48271) % 2147483647;
    const [dx, dy] = steps[seed % steps.length];
    rows[y + dy][x + dx] = rows[y + 2 * dy][x + 2 * dx] = 0;
    stack.push([x + 2 * dx, y + 2 * dy]);
  }
  return rows;
}

/** Seeded walls on a quarter of the squares, with two corners left open. */
function scattered() {
  let seed = 1;
  const isWall = (x, y) => {
    seed = (seed * 48271) % 2147483647;
    return seed % 4 === 0 && x + y > 8 && x + y < 2 * SIDE - 10;
  };
  return Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => Number(isWall(x, y))));
}

const FINDERS = { bfs: PathFinding.BreadthFirstFinder, astar: PathFinding.AStarFinder };

/** Both sides make their board from plain arrays, search it, and give the path. */
async function race(name, algorithm, rows, [x, y]) {
  const blocked = rows.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [[x + 1, y + 1]] : [])));
  const makeGrid = () => new PathFinding.Grid(SIDE, SIDE, rows);
  const theirs = (grid) => new FINDERS[algorithm]().findPath(0, 0, x, y, grid).length;
  const start = () =>
    Knightwalk.pathSearch({
      width: SIDE,
      height: SIDE,
      blocked,
      algorithm,
      moves: "grid",
      start: [1, 1],
      target: [x + 1, y + 1],
    });
  const ours = (search) => {
    search.advance(Infinity);
    const { length } = search.path();
    search.dispose();
    return length;
  };
  const length = theirs(makeGrid());
  const whole = await interleaved(
    () => theirs(makeGrid()),
    () => expect(ours(start()), length),
    7,
  );
  let ready;
  const searchAlone = await interleaved(
    () => theirs(ready.grid),
    () => ours(ready.search),
    7,
    () => {
      ready = { grid: makeGrid(), search: start() };
    },
  );
  return [`${name}, PathFinding.js over ours: ${whole}`, `${name}, with both boards made beforehand: ${searchAlone}`];
}

export async function measureMazes() {
  const empty = Array.from({ length: SIDE }, () => new Array(SIDE).fill(0));
  return [
    ...(await race("BFS, 1000×1000 empty", "bfs", empty, [SIDE - 1, SIDE - 1])),
    ...(await race("BFS, 1000×1000 maze", "bfs", maze(), [SIDE - 2, SIDE - 2])),
    ...(await race("A*, 1000×1000 with a quarter of walls", "astar", scattered(), [SIDE - 1, SIDE - 1])),
  ];
}
