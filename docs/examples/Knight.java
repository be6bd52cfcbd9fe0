// A breadth-first search with one bug, for trying `knightwalk check`.
import java.util.ArrayDeque;
import java.util.Queue;

public class Knight {
  static final int[][] MOVES = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}};

  static int fewestMoves(int n, int[] start, int[] target) {
    boolean[][] seen = new boolean[n][n];
    Queue<int[]> queue = new ArrayDeque<>();
    seen[start[0]][start[1]] = true;
    queue.add(new int[] {start[0], start[1], 0});
    while (!queue.isEmpty()) {
      int[] here = queue.remove();
      if (here[0] == target[0] && here[1] == target[1]) return here[2];
      for (int[] move : MOVES) {
        int row = here[0] + move[0];
        int col = here[1] + move[1];
        if (row < 0 || row >= n || col < 0 || col >= n || seen[row][col]) continue;
        seen[row][col] = true;
        queue.add(new int[] {row, col, here[2] + 1});
      }
    }
    return -1;
  }
}
