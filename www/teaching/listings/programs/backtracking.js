const MOVES = [_moves_];

function _name_(_parameters_) {
  const board = Array.from({ length: _rows_ },
    () => Array(_cols_).fill(0));
  for (const [r, c] of walls) board[r][c] = -1; // @if-walls
  const free = _rows_ * _cols_ - walls.length; // @if-walls

  function visit(row, col, move) {
    board[row][col] = move; // @place
    if (move === _free_) {
      return true; // @if-open @found
      if (Math.abs((row - start[0]) * (col - start[1])) === 2) { // @if-closed
        return true; // one move from the start @if-closed @found
      } // @if-closed
    }
    for (const [dr, dc] of MOVES) {
      const r = row + dr, c = col + dc;
      const inside = r >= 0 && r < _rows_ && c >= 0 && c < _cols_;
      if (inside && board[r][c] === 0) {
        if (visit(r, c, move + 1)) return true;
      }
    }
    board[row][col] = 0; // @backtrack
    return false;
  }

  if (visit(start[0], start[1], 1)) return board;
  return null; // @exhausted
}
// @example
// From some starts this takes years. @if-large
_squares_;
console.log(_name_(_arguments_)?.join("\n") ?? "no tour");
