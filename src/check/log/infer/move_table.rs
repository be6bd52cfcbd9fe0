//! The tables of moves that a program may have. A log that leaves out one of its two events is understood by
//! finding the table under which a plain search prints just that log.

use crate::board::moves::KNIGHT_MOVES;
use crate::check::log::point_map::{Point, is_move};

#[derive(Clone, Copy)]
pub(crate) struct MoveTable {
    /// The direction that is left out, or mistyped.
    pub missing: Option<usize>,
    /// What stands in its place.
    pub typo: Option<Point>,
}

impl MoveTable {
    pub(crate) const RIGHT: Self = Self { missing: None, typo: None };

    /// Those with one move left out, then those with one mistyped.
    pub(crate) fn faulty() -> impl Iterator<Item = Self> {
        let steps = (-3..=3).flat_map(|x| (-3..=3).map(move |y| (x, y)));
        let typos = steps.filter(|&step| step != (0, 0) && !is_move((0, 0), step)).map(Some);
        let typos = std::iter::once(None).chain(typos);
        typos.flat_map(|typo| (0..8).map(move |direction| Self { missing: Some(direction), typo }))
    }

    /// Each move, with its direction.
    pub(crate) fn steps(self) -> impl Iterator<Item = (usize, Point)> {
        (0..8).filter_map(move |direction| {
            let step = if self.missing == Some(direction) { self.typo? } else { KNIGHT_MOVES[direction] };
            Some((direction, step))
        })
    }

    /// The points a move away, with their directions.
    pub(crate) fn onward(self, (x, y): Point) -> impl Iterator<Item = (usize, Point)> {
        self.steps().map(move |(direction, step)| (direction, (x + step.0, y + step.1)))
    }
}
