class Knight {
  static int[][] MOVES = {_moves_};
  static int free; // @if-walls
  static int[] home; // @if-closed

  static boolean visit(int[][] board,
      int row, int col, int move) {
    int _rows_ = board.length;
    int cols = board[0].length; // @if-oblong
    board[row][col] = move; // @place
    if (move == _free_) {
      return true; // @if-open @found
      if (Math.abs((row - home[0]) * (col - home[1])) == 2) // @if-closed
        return true; // one move from the start @if-closed @found
    }
    for (int[] step : MOVES) {
      int dr = step[0], dc = step[1];
      int r = row + dr, c = col + dc;
      boolean inside = r >= 0 && r < _rows_ && c >= 0 && c < _cols_;
      if (inside && board[r][c] == 0) {
        if (visit(board, r, c, move + 1)) return true;
      }
    }
    board[row][col] = 0; // @backtrack
    return false;
  }

  static int[][] _name_(_parameters_) {
    int[][] board = new int[_rows_][_cols_];
    for (int[] at : walls) board[at[0]][at[1]] = -1; // @if-walls
    free = _rows_ * _cols_ - walls.length; // @if-walls
    home = start; // @if-closed
    if (visit(board, start[0], start[1], 1)) return board;
    return null; // @exhausted
  }
  // @example
  // From some starts this takes years. @if-large
  public static void main(String[] args) {
    _squares_;
    int[][] board = _name_(_arguments_);
    if (board == null) System.out.println("no tour");
    else for (int[] row : board)
      System.out.println(java.util.Arrays.toString(row));
  }
  // @end
}
