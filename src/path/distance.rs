//! The fewest moves between two squares, by formula where one holds.

use super::{PathOptions, path_search};
use crate::{Board, Square, Status, error::Result};

/// The fewest knight's moves from `start` to `target`, or `None` if it cannot be reached. It takes
/// constant time on an empty board with both sides at least 5, and searches on any other.
///
/// ```
/// use knightwalk::{Board, Square, distance};
/// let (a1, b2) = (Square::new(1, 1), Square::new(2, 2));
/// assert_eq!(distance(&Board::new(8, 8)?, a1, b2)?, Some(4));
/// assert_eq!(distance(&Board::new(3, 3)?, a1, b2)?, None);
/// # Ok::<(), knightwalk::Error>(())
/// ```
pub fn distance(board: &Board, start: Square, target: Square) -> Result<Option<u32>> {
    board.check_ends(Some(start), Some(target))?;
    if is_roomy(board) {
        return Ok(Some(roomy_distance(board, start, target)));
    }
    let mut search = path_search(board, start, Some(target), &PathOptions::default())?;
    search.advance(u64::MAX);
    Ok(search.latest.filter(|step| step.kind.status() == Status::Found).and_then(|step| step.value))
}

/// Whether distances on the board depend on the offset alone, corners apart.
pub(super) fn is_roomy(board: &Board) -> bool {
    !board.has_blocked() && board.width().min(board.height()) >= 5
}

/// `(|dx|, |dy|)`, larger first.
pub(super) fn offset(one: Square, other: Square) -> (u32, u32) {
    let (dx, dy) = (one.x.abs_diff(other.x), one.y.abs_diff(other.y));
    (dx.max(dy), dx.min(dy))
}

/// A move gains at most 2 along one axis and 3 along both, and always changes colour.
pub(super) fn lower_bound(one: Square, other: Square) -> u32 {
    let (a, b) = offset(one, other);
    let moves = a.div_ceil(2).max((a + b).div_ceil(3));
    moves + (moves + a + b) % 2
}

/// Both two-move routes between a corner and its diagonal neighbour leave the board.
pub(super) fn is_corner_case(board: &Board, one: Square, other: Square) -> bool {
    let is_corner = |s: Square| (s.x == 1 || s.x == board.width()) && (s.y == 1 || s.y == board.height());
    offset(one, other) == (1, 1) && (is_corner(one) || is_corner(other))
}

/// The distance on a board that [`is_roomy`]. The lower bound is met in all but three cases.
pub(super) fn roomy_distance(board: &Board, one: Square, other: Square) -> u32 {
    let detour = matches!(offset(one, other), (1, 0) | (2, 2)) || is_corner_case(board, one, other);
    lower_bound(one, other) + 2 * u32::from(detour)
}

/// About how far a search will go, so that the colours need not shift as it runs.
#[cfg(feature = "wasm")]
pub(super) fn expected_depth(board: &Board, start: Square, target: Option<Square>) -> u32 {
    let (width, height) = (board.width(), board.height());
    let to = |x, y| roomy_distance(board, start, Square::new(x, y));
    match target {
        Some(target) => to(target.x, target.y) + 1,
        None => to(1, 1).max(to(width, 1)).max(to(1, height)).max(to(width, height)),
    }
}
