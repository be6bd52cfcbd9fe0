// Breadth-first search as a program, for the board's own piece and shape, and run on the board's own problem.
import { type ListedProblem, moveList, pairList, rowAndColumn, sidesOf, TEXTBOOK } from "./board.ts";
import { type Listings, listing } from "./types.ts";

/** With more walls than this, the example leaves them out and says so. */
const MOST_LISTED_WALLS = 400;

/** Only the list of moves changes with the piece. Walls add a parameter, and a search with no target returns its table. */
export function bfsListings(problem: ListedProblem): Listings {
  const { width, height, blocked = [] } = problem;
  const { rows, cols, sides } = sidesOf(problem);
  const isFlood = problem.start !== undefined && !problem.target;
  const ifWalls = (code: string): string => (blocked.length ? code : "");
  const ifTarget = (code: string): string => (isFlood ? "" : code);
  const rest = `start${ifTarget(", target")}${ifWalls(", walls")}`;
  const [parameters, values] = [
    `${sides.join(", ")}, ${rest}`,
    `${[height, width].slice(-sides.length).join(", ")}, ${rest}`,
  ];

  const start = rowAndColumn(problem, problem.start ?? [1, 1]).join(", ");
  const target = rowAndColumn(problem, problem.target ?? [width, height]).join(", ");
  const isListed = blocked.length <= MOST_LISTED_WALLS;
  const walls = (brackets: string, indent: number): string =>
    pairList(isListed ? Array.from(blocked, (wall) => rowAndColumn(problem, wall)) : [], brackets, indent);
  const wallsNote = (comment: string): string => (isListed ? "" : `  ${comment} too many to list: put yours here`);

  return {
    python: listing(`from collections import deque

MOVES = [${moveList(problem, "()", 9)}]

def ${isFlood ? "distances" : "min_steps"}(${parameters}):
    dist = [[-1] * ${cols} for _ in range(${rows})]${ifWalls(`
    for r, c in walls:
        dist[r][c] = -2  # never entered`)}
    dist[start[0]][start[1]] = 0
    queue = deque([start]) @start
    while queue:
        row, col = queue.popleft() @expand${ifTarget(`
        if (row, col) == target:
            return dist[row][col] @found`)}
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            inside = 0 <= r < ${rows} and 0 <= c < ${cols}
            if inside and dist[r][c] == -1:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c)) @discover
    return ${isFlood ? "dist @found" : "-1 @exhausted"}
@example
start = (${start})${ifTarget(`\ntarget = (${target})`)}${ifWalls(`\nwalls = [${walls("()", 9)}]${wallsNote("#")}`)}
${isFlood ? `for line in distances(${values}):\n    print(line)` : `print(min_steps(${values}))`}
@end
`),
    javascript: listing(`const MOVES = [${moveList(problem, "[]", 2)}];

function ${isFlood ? "distances" : "minSteps"}(${parameters}) {
  const dist = Array.from({ length: ${rows} },
    () => Array(${cols}).fill(-1));${ifWalls(`
  for (const [r, c] of walls) dist[r][c] = -2;`)}
  dist[start[0]][start[1]] = 0;
  const queue = [start]; @start
  while (queue.length > 0) {
    const [row, col] = queue.shift(); @expand${ifTarget(`
    if (row === target[0] && col === target[1]) {
      return dist[row][col]; @found
    }`)}
    for (const [dr, dc] of MOVES) {
      const r = row + dr, c = col + dc;
      const inside = r >= 0 && r < ${rows} && c >= 0 && c < ${cols};
      if (inside && dist[r][c] === -1) {
        dist[r][c] = dist[row][col] + 1;
        queue.push([r, c]); @discover
      }
    }
  }
  return ${isFlood ? "dist; @found" : "-1; @exhausted"}
}
@example
const start = [${start}]${ifTarget(`, target = [${target}]`)};${ifWalls(`
const walls = [${walls("[]", 2)}];${wallsNote("//")}`)}
console.log(${isFlood ? `distances(${values}).join("\\n")` : `minSteps(${values})`});
@end
`),
    java: listing(`import java.util.*;

class Search {
  static int[][] MOVES = {${moveList(problem, "{}", 4)}};

  static ${isFlood ? "int[][] distances" : "int minSteps"}(int ${sides.join(", int ")},
      int[] start${ifTarget(", int[] target")}${ifWalls(", int[][] walls")}) {
    int[][] dist = new int[${rows}][${cols}];
    for (int[] line : dist) Arrays.fill(line, -1);${ifWalls(`
    for (int[] at : walls) dist[at[0]][at[1]] = -2;`)}
    dist[start[0]][start[1]] = 0;
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(start); @start
    while (!queue.isEmpty()) {
      int[] square = queue.remove(); @expand
      int row = square[0], col = square[1];${ifTarget(`
      if (row == target[0] && col == target[1]) {
        return dist[row][col]; @found
      }`)}
      for (int[] move : MOVES) {
        int r = row + move[0], c = col + move[1];
        boolean inside = r >= 0 && r < ${rows} && c >= 0 && c < ${cols};
        if (inside && dist[r][c] == -1) {
          dist[r][c] = dist[row][col] + 1;
          queue.add(new int[] {r, c}); @discover
        }
      }
    }
    return ${isFlood ? "dist; @found" : "-1; @exhausted"}
  }
@example
  public static void main(String[] args) {
    int[] start = {${start}}${ifTarget(`, target = {${target}}`)};${ifWalls(`
    int[][] walls = {${walls("{}", 6)}};${wallsNote("//")}`)}
    ${
      isFlood
        ? `for (int[] line : distances(${values})) {\n      System.out.println(Arrays.toString(line));\n    }`
        : `System.out.println(minSteps(${values}));`
    }
  }
@end
}
`),
  };
}

export const BFS: Listings = bfsListings(TEXTBOOK);
