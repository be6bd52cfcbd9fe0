//! Points: pairs of coordinates which, unlike squares, may be off the board.

use crate::{Moves, Square};

/// `(x, y)`, counted as squares are, or two numbers as they were written.
pub(crate) type Point = (i32, i32);

pub(crate) fn point_of(square: Square) -> Point {
    (square.x as i32, square.y as i32)
}

/// A point from wider numbers. One that is too far off the board for a `Point` stays off it.
pub(crate) fn narrowed((x, y): (i64, i64)) -> Point {
    let narrow = |side: i64| side.clamp(-i64::from(i32::MAX), i32::MAX.into()) as i32;
    (narrow(x), narrow(y))
}

/// The position in `moves` of the move between two points, if there is one.
pub(crate) fn move_between(moves: &Moves, from: Point, to: Point) -> Option<usize> {
    moves.index_of((to.0.saturating_sub(from.0), to.1.saturating_sub(from.1)))
}
