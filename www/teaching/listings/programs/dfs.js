const MOVES = [_moves_];

function _name_(_parameters_) {
  const dist = Array.from({ length: _rows_ },
    () => Array(_cols_).fill(-1));
  for (const [r, c] of walls) dist[r][c] = -2; // @if-walls

  function visit(row, col, depth) {
    dist[row][col] = depth; // @discover
    if (row === target[0] && col === target[1]) {
      return true; // @found
    }
    for (const [dr, dc] of MOVES) { // @expand
      const r = row + dr, c = col + dc;
      const inside = r >= 0 && r < _rows_ && c >= 0 && c < _cols_;
      if (inside && dist[r][c] === -1) {
        if (visit(r, c, depth + 1)) return true;
      }
    }
    return false; // @backtrack
  }

  if (visit(start[0], start[1], 0)) {
    return dist[target[0]][target[1]];
  }
  return -1; // @exhausted
}
// @example
_squares_;
console.log(_name_(_arguments_));
