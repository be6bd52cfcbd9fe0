// The worked solution of the maze. Those of the other exercises are the board's own listings.

const python = `from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

def solve_maze(maze, start, target):
    rows, cols = len(maze), len(maze[0])
    dist = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if (row, col) == target:
            return dist[row, col]
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            inside = 0 <= r < rows and 0 <= c < cols
            if inside and maze[r][c] == "." and (r, c) not in dist:
                dist[r, c] = dist[row, col] + 1
                queue.append((r, c))
    return -1
`;

const javascript = `const MOVES = [[-1, 0], [0, 1], [1, 0], [0, -1]];

function solveMaze(maze, start, target) {
  const dist = maze.map((line) => Array(line.length).fill(-1));
  dist[start[0]][start[1]] = 0;
  const queue = [start];
  while (queue.length > 0) {
    const [row, col] = queue.shift();
    if (row === target[0] && col === target[1]) return dist[row][col];
    for (const [dr, dc] of MOVES) {
      const r = row + dr, c = col + dc;
      if (maze[r]?.[c] === "." && dist[r][c] === -1) {
        dist[r][c] = dist[row][col] + 1;
        queue.push([r, c]);
      }
    }
  }
  return -1;
}
`;

export const MAZE_SOLUTION = { python: { source: python }, javascript: { source: javascript } };
