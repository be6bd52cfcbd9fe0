// The tour by backtracking as a program, for the board's own move order and shape.
import { type ListedProblem, moveList, sidesOf, TEXTBOOK } from "./board.ts";
import { type Listings, listing } from "./types.ts";

export function backtrackingListings(problem: ListedProblem): Listings {
  const { rows, cols, sides } = sidesOf(problem);
  // The board's own problem may never finish, so the example is one that does in any move order.
  const size = sides.map(() => 5).join(", ");
  return {
    python: listing(`MOVES = [${moveList(problem, "()", 9)}]

def knights_tour(${sides.join(", ")}, start):
    board = [[0] * ${cols} for _ in range(${rows})]

    def visit(row, col, move):
        board[row][col] = move @place
        if move == ${rows} * ${cols}:
            return True @found
        for dr, dc in MOVES:
            r, c = row + dr, col + dc
            inside = 0 <= r < ${rows} and 0 <= c < ${cols}
            if inside and board[r][c] == 0:
                if visit(r, c, move + 1):
                    return True
        board[row][col] = 0 @backtrack
        return False

    if visit(start[0], start[1], 1):
        return board
    return None @exhausted
@example
for row in knights_tour(${size}, (0, 0)):
    print(row)
@end
`),
    javascript: listing(`const MOVES = [${moveList(problem, "[]", 2)}];

function knightsTour(${sides.join(", ")}, start) {
  const board = Array.from({ length: ${rows} },
    () => Array(${cols}).fill(0));

  function visit(row, col, move) {
    board[row][col] = move; @place
    if (move === ${rows} * ${cols}) {
      return true; @found
    }
    for (const [dr, dc] of MOVES) {
      const r = row + dr, c = col + dc;
      const inside = r >= 0 && r < ${rows} && c >= 0 && c < ${cols};
      if (inside && board[r][c] === 0) {
        if (visit(r, c, move + 1)) return true;
      }
    }
    board[row][col] = 0; @backtrack
    return false;
  }

  if (visit(start[0], start[1], 1)) return board;
  return null; @exhausted
}
@example
console.log(knightsTour(${size}, [0, 0]).join("\\n"));
@end
`),
    java: listing(`class Knight {
  static int[][] MOVES = {${moveList(problem, "{}", 4)}};

  static boolean visit(int[][] board, int row, int col, int move) {
    int ${rows} = board.length${sides.length > 1 ? ", cols = board[0].length" : ""};
    board[row][col] = move; @place
    if (move == ${rows} * ${cols}) {
      return true; @found
    }
    for (int[] step : MOVES) {
      int r = row + step[0], c = col + step[1];
      boolean inside = r >= 0 && r < ${rows} && c >= 0 && c < ${cols};
      if (inside && board[r][c] == 0) {
        if (visit(board, r, c, move + 1)) return true;
      }
    }
    board[row][col] = 0; @backtrack
    return false;
  }

  static int[][] knightsTour(int ${sides.join(", int ")}, int[] start) {
    int[][] board = new int[${rows}][${cols}];
    if (visit(board, start[0], start[1], 1)) return board;
    return null; @exhausted
  }
@example
  public static void main(String[] args) {
    for (int[] row : knightsTour(${size}, new int[] {0, 0})) {
      System.out.println(java.util.Arrays.toString(row));
    }
  }
@end
}
`),
  };
}

export const BACKTRACKING: Listings = backtrackingListings(TEXTBOOK);
