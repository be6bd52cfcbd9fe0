const MOVES = [_moves_];

function _name_(_parameters_) {
  const dist = Array.from({ length: _rows_ },
    () => Array(_cols_).fill(-1));
  for (const [r, c] of walls) dist[r][c] = -2; // @if-walls
  dist[start[0]][start[1]] = 0;
  const queue = [start]; // @start
  while (queue.length > 0) {
    const [row, col] = queue.shift(); // @expand
    if (row === target[0] && col === target[1]) { // @if-target
      return dist[row][col]; // @if-target @found
    } // @if-target
    for (const [dr, dc] of MOVES) {
      const r = row + dr, c = col + dc;
      const inside = r >= 0 && r < _rows_ && c >= 0 && c < _cols_;
      if (inside && dist[r][c] === -1) {
        dist[r][c] = dist[row][col] + 1;
        queue.push([r, c]); // @discover
      }
    }
  }
  return -1; // @if-target @exhausted
  return dist; // @if-flood @found
}
// @example
_squares_;
console.log(_name_(_arguments_)); // @if-target
console.log(_name_(_arguments_).join("\n")); // @if-flood
