MOVES = [_moves_]

def _name_(_parameters_):
    board = [[0] * _cols_ for _ in range(_rows_)]
    for r, c in walls:  # @if-walls
        board[r][c] = -1  # never entered @if-walls
    free = _rows_ * _cols_ - len(walls)  # @if-walls

    def visit(row, col, move):
        board[row][col] = move  # @place
        if move == _free_:
            return True  # @if-open @found
            if (start[0] - row, start[1] - col) in MOVES:  # @if-closed
                return True  # @if-closed @found
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            inside = 0 <= r < _rows_ and 0 <= c < _cols_
            if inside and board[r][c] == 0:
                if visit(r, c, move + 1):
                    return True
        board[row][col] = 0  # @backtrack
        return False

    if visit(start[0], start[1], 1):
        return board
    return None  # @exhausted
# @example
import sys  # @if-deep
sys.setrecursionlimit(_deepest_)  # @if-deep
# From some starts this takes years. @if-large
_squares_
board = _name_(_arguments_)
for row in board or ["no tour"]:
    print(row)
