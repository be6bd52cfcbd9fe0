//! The fewest moves between two squares, by formula where one holds.

use super::finished_bfs;
use crate::{Board, Moves, Square, Status, error::Result};

/// The fewest moves from `start` to `target`, or `None` if it cannot be reached. It takes constant time for a
/// knight on an empty board with both sides at least 5, and otherwise searches.
///
/// ```
/// use knightwalk::{Board, Moves, Square, distance};
/// let (a1, b2) = (Square::new(1, 1), Square::new(2, 2));
/// assert_eq!(distance(&Board::new(8, 8)?, a1, b2, Moves::KNIGHT)?, Some(4));
/// assert_eq!(distance(&Board::new(3, 3)?, a1, b2, Moves::KNIGHT)?, None);
/// assert_eq!(distance(&Board::new(3, 3)?, a1, b2, Moves::GRID)?, Some(2));
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn distance(board: &Board, start: Square, target: Square, moves: Moves) -> Result<Option<u32>> {
    board.check_ends(Some(start), Some(target))?;
    if moves.is_knight() && formula_holds(board) {
        return Ok(Some(knight_distance(board, start, target)));
    }
    let search = finished_bfs(board, start, Some(target), moves)?;
    Ok(search.latest.filter(|step| step.kind.status() == Status::Found).and_then(|step| step.value))
}

/// Whether a knight's distances on the board depend on the offset alone, corners apart.
pub(super) fn formula_holds(board: &Board) -> bool {
    !board.has_blocked() && board.width().min(board.height()) >= 5
}

/// `(|dx|, |dy|)`, larger first.
pub(crate) fn offset(one: Square, other: Square) -> (u32, u32) {
    let (dx, dy) = (one.x.abs_diff(other.x), one.y.abs_diff(other.y));
    (dx.max(dy), dx.min(dy))
}

/// A number of moves that no path can beat, on any board. One move changes it by at most 1, which is what A*
/// needs of its estimate. On an empty board it is exact for `grid` and `king`.
#[derive(Clone, Copy)]
pub(crate) struct LowerBound {
    /// The most that a move gains along one axis, and along both together. A knight gains 2 and 3.
    along_one: u32,
    along_both: u32,
    /// Whether every move changes colour, so that the colours of two squares fix the parity of their distance.
    alternates: bool,
}

impl LowerBound {
    pub fn new(moves: &Moves) -> Self {
        let gains = || moves.as_slice().iter().map(|(dx, dy)| dx.unsigned_abs() + dy.unsigned_abs());
        let alternates = gains().all(|gain| gain % 2 == 1);
        Self { along_one: moves.reach(), along_both: gains().max().unwrap_or(1), alternates }
    }

    #[inline]
    pub fn between(self, one: Square, other: Square) -> u32 {
        let (a, b) = offset(one, other);
        let moves = a.div_ceil(self.along_one).max((a + b).div_ceil(self.along_both));
        if self.alternates { moves + (moves + a + b) % 2 } else { moves }
    }

    /// Whether `between` is at most `moves`, with no division. If moves alternate, `moves` must have its parity.
    #[inline]
    pub fn is_at_most(self, one: Square, other: Square, moves: u32) -> bool {
        let (a, b) = offset(one, other);
        (a <= moves * self.along_one) & (a + b <= moves * self.along_both)
    }
}

/// Both two-move routes between a corner and its diagonal neighbour leave the board.
pub(super) fn is_corner_case(board: &Board, one: Square, other: Square) -> bool {
    let is_corner = |s: Square| (s.x == 1 || s.x == board.width()) && (s.y == 1 || s.y == board.height());
    offset(one, other) == (1, 1) && (is_corner(one) || is_corner(other))
}

/// A knight's distance on a board where the [`formula_holds`]. The lower bound is met in all but three cases.
pub(super) fn knight_distance(board: &Board, one: Square, other: Square) -> u32 {
    let detour = matches!(offset(one, other), (1, 0) | (2, 2)) || is_corner_case(board, one, other);
    LowerBound::new(&Moves::KNIGHT).between(one, other) + 2 * u32::from(detour)
}
