MOVES = [_moves_]

def _name_(_parameters_):
    dist = [[-1] * _cols_ for _ in range(_rows_)]
    for r, c in walls:  # @if-walls
        dist[r][c] = -2  # never entered @if-walls

    def visit(row, col, depth):
        dist[row][col] = depth  # @discover
        if (row, col) == target:
            return True  # @found
        for dr, dc in MOVES:  # @expand
            r, c = row + dr, col + dc
            inside = 0 <= r < _rows_ and 0 <= c < _cols_
            if inside and dist[r][c] == -1:
                if visit(r, c, depth + 1):
                    return True
        return False  # @backtrack

    if visit(start[0], start[1], 0):
        return dist[target[0]][target[1]]
    return -1  # @exhausted
# @example
import sys  # @if-deep
sys.setrecursionlimit(_deepest_)  # @if-deep
_squares_
print(_name_(_arguments_))
