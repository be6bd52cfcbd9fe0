import java.util.*;

class Search {
  static int[][] MOVES = {_moves_};

  static _result_ _name_(_parameters_) {
    int[][] dist = new int[_rows_][_cols_];
    for (int[] line : dist) Arrays.fill(line, -1);
    for (int[] at : walls) dist[at[0]][at[1]] = -2; // @if-walls
    dist[start[0]][start[1]] = 0;
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(start); // @start
    while (!queue.isEmpty()) {
      int[] square = queue.remove(); // @expand
      int row = square[0], col = square[1];
      if (row == target[0] && col == target[1]) { // @if-target
        return dist[row][col]; // @if-target @found
      } // @if-target
      for (int[] step : MOVES) {
        int dr = step[0], dc = step[1];
        int r = row + dr, c = col + dc;
        boolean inside = r >= 0 && r < _rows_ && c >= 0 && c < _cols_;
        if (inside && dist[r][c] == -1) {
          dist[r][c] = dist[row][col] + 1;
          queue.add(new int[] {r, c}); // @discover
        }
      }
    }
    return -1; // @if-target @exhausted
    return dist; // @if-flood @found
  }
  // @example
  public static void main(String[] args) {
    _squares_;
    System.out.println(_name_(_arguments_)); // @if-target
    for (int[] line : _name_(_arguments_)) // @if-flood
      System.out.println(Arrays.toString(line)); // @if-flood
  }
  // @end
}
