import java.util.*;

class Search {
  static int[][] MOVES = {_moves_};

  static boolean visit(int[][] dist, int[] target,
      int row, int col, int depth) {
    int _rows_ = dist.length;
    int cols = dist[0].length; // @if-oblong
    dist[row][col] = depth; // @discover
    if (row == target[0] && col == target[1]) {
      return true; // @found
    }
    for (int[] step : MOVES) { // @expand
      int dr = step[0], dc = step[1];
      int r = row + dr, c = col + dc;
      boolean inside = r >= 0 && r < _rows_ && c >= 0 && c < _cols_;
      if (inside && dist[r][c] == -1) {
        if (visit(dist, target, r, c, depth + 1)) return true;
      }
    }
    return false; // @backtrack
  }

  static int _name_(_parameters_) {
    int[][] dist = new int[_rows_][_cols_];
    for (int[] line : dist) Arrays.fill(line, -1);
    for (int[] at : walls) dist[at[0]][at[1]] = -2; // @if-walls
    if (visit(dist, target, start[0], start[1], 0))
      return dist[target[0]][target[1]];
    return -1; // @exhausted
  }
  // @example
  public static void main(String[] args) {
    _squares_;
    System.out.println(_name_(_arguments_));
  }
  // @end
}
