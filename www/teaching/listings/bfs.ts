// Breadth-first search, for any piece. Squares are (row, column) from 0.
import type { MoveOrder } from "../../engine/types.ts";
import { type Listings, listing } from "./types.ts";

/** The moves as (rows down, columns right) between `brackets`, four to a line. */
function moveList(moves: MoveOrder, [open, close]: string, indent: number): string {
  const pairs = moves.map(([dx, dy]) => `${open}${0 - dy}, ${dx}${close}`);
  const lines = [pairs.slice(0, 4), pairs.slice(4)].filter((line) => line.length);
  return lines.map((line) => line.join(", ")).join(`,\n${" ".repeat(indent)}`);
}

/** Only the list of moves changes with the piece. `hasWalls` adds an argument, and one line that marks them. */
export function bfsListings(moves: MoveOrder, hasWalls: boolean): Listings {
  const ifWalls = (code: string): string => (hasWalls ? code : "");
  return {
    python: listing(`from collections import deque

MOVES = [${moveList(moves, "()", 9)}]

def min_steps(n, start, target${ifWalls(", walls")}):
    dist = [[-1] * n for _ in range(n)]${ifWalls("\n    for r, c in walls:\n        dist[r][c] = -2  # never entered")}
    dist[start[0]][start[1]] = 0
    queue = deque([start]) @start
    while queue:
        row, col = queue.popleft() @expand
        if (row, col) == target:
            return dist[row][col] @found
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            inside = 0 <= r < n and 0 <= c < n
            if inside and dist[r][c] == -1:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c)) @discover
    return -1 @exhausted
>
>print(min_steps(8, (7, 0), (0, 7)${ifWalls(", [(5, 1), (6, 1)]")}))
`),
    javascript: listing(`const MOVES = [${moveList(moves, "[]", 2)}];

function minSteps(n, start, target${ifWalls(", walls")}) {
  const dist = Array.from({ length: n },
    () => Array(n).fill(-1));${ifWalls("\n  for (const [r, c] of walls) dist[r][c] = -2;")}
  dist[start[0]][start[1]] = 0;
  const queue = [start]; @start
  while (queue.length > 0) {
    const [row, col] = queue.shift(); @expand
    if (row === target[0] && col === target[1]) {
      return dist[row][col]; @found
    }
    for (const [dr, dc] of MOVES) {
      const r = row + dr, c = col + dc;
      const inside = r >= 0 && r < n && c >= 0 && c < n;
      if (inside && dist[r][c] === -1) {
        dist[r][c] = dist[row][col] + 1;
        queue.push([r, c]); @discover
      }
    }
  }
  return -1; @exhausted
}
>
>console.log(minSteps(8, [7, 0], [0, 7]${ifWalls(", [[5, 1], [6, 1]]")}));
`),
    java: listing(`import java.util.*;

class Search {
  static int[][] MOVES = {${moveList(moves, "{}", 4)}};

  static int minSteps(int n, int[] start, int[] target${ifWalls(",\n      int[][] walls")}) {
    int[][] dist = new int[n][n];
    for (int[] line : dist) Arrays.fill(line, -1);${ifWalls("\n    for (int[] at : walls) dist[at[0]][at[1]] = -2;")}
    dist[start[0]][start[1]] = 0;
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(start); @start
    while (!queue.isEmpty()) {
      int[] square = queue.remove(); @expand
      int row = square[0], col = square[1];
      if (row == target[0] && col == target[1]) {
        return dist[row][col]; @found
      }
      for (int[] move : MOVES) {
        int r = row + move[0], c = col + move[1];
        boolean inside = r >= 0 && r < n && c >= 0 && c < n;
        if (inside && dist[r][c] == -1) {
          dist[r][c] = dist[row][col] + 1;
          queue.add(new int[] {r, c}); @discover
        }
      }
    }
    return -1; @exhausted
  }
>
>  public static void main(String[] args) {
>    int[] start = {7, 0}, target = {0, 7};${ifWalls("\n>    int[][] walls = {{5, 1}, {6, 1}};")}
>    System.out.println(minSteps(8, start, target${ifWalls(", walls")}));
>  }
}
`),
  };
}

// biome-ignore format: a table
const KNIGHT: MoveOrder = [[1, -2], [2, -1], [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2]];

/** The textbook's: a knight on an empty board, in the engine's default move order. */
export const BFS: Listings = bfsListings(KNIGHT, false);
