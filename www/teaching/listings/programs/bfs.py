from collections import deque

MOVES = [_moves_]

def _name_(_parameters_):
    dist = [[-1] * _cols_ for _ in range(_rows_)]
    for r, c in walls:  # @if-walls
        dist[r][c] = -2  # never entered @if-walls
    dist[start[0]][start[1]] = 0
    queue = deque([start])  # @start
    while queue:
        row, col = queue.popleft()  # @expand
        if (row, col) == target:  # @if-target
            return dist[row][col]  # @if-target @found
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            inside = 0 <= r < _rows_ and 0 <= c < _cols_
            if inside and dist[r][c] == -1:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c))  # @discover
    return -1  # @if-target @exhausted
    return dist  # @if-flood @found
# @example
_squares_
print(_name_(_arguments_))  # @if-target
print(*_name_(_arguments_), sep="\n")  # @if-flood
