//! Maps of points, and sets of the knight's directions.

use crate::board::moves::KNIGHT_MOVES;
use crate::check::point::move_between;
use crate::error::Result;
use crate::{Board, Moves, Square, memory};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub(super) use crate::check::point::{Point, point_of};

pub(super) fn square_of((x, y): Point, board: &Board) -> Option<Square> {
    Some(Square::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&square| board.contains(square))
}

pub(super) fn is_free(point: Point, board: &Board) -> bool {
    square_of(point, board).is_some_and(|square| board.is_free(square))
}

pub(super) fn shifted((x, y): Point, direction: usize) -> Point {
    (x + KNIGHT_MOVES[direction].0, y + KNIGHT_MOVES[direction].1)
}

/// The direction of the knight's move between two points, if there is one.
pub(super) fn direction(from: Point, to: Point) -> Option<usize> {
    move_between(&Moves::KNIGHT, from, to)
}

pub(super) fn is_move(from: Point, to: Point) -> bool {
    direction(from, to).is_some()
}

/// The directions, a bit each, in which the point a move away passes a test.
pub(super) fn directions_where(from: Point, test: impl Fn(Point) -> bool) -> u8 {
    (0..8).fold(0, |set, direction| set | u8::from(test(shifted(from, direction))) << direction)
}

pub(super) fn each(directions: u8) -> impl Iterator<Item = usize> + Clone {
    (0..8).filter(move |direction| directions >> direction & 1 == 1)
}

/// Grows with the log, not with the board.
pub(super) type PointMap<T> = HashMap<Point, T, BuildHasherDefault<PointHasher>>;

/// The value at a point, which starts as the default.
pub(super) fn slot<T: Default>(map: &mut PointMap<T>, point: Point) -> Result<&mut T> {
    map.try_reserve(1).map_err(|_| memory::out_of_memory())?;
    Ok(map.entry(point).or_default())
}

/// Each event looks up a square's eight neighbours, which needs a cheaper hash than the standard one.
#[derive(Default)]
pub(super) struct PointHasher(u64);

impl Hasher for PointHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_i32(byte.into()));
    }

    fn write_i32(&mut self, number: i32) {
        self.0 = (self.0 ^ u64::from(number as u32)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
