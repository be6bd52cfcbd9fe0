//! What sets one backtracking search apart from another: the order of its moves, and the branches it cuts.

use super::bitboard::{Bitboard, Leap};
use super::{TourProblem, trail::Choices, trail::Trail};
use crate::{Cause, board::Cell, error::Result};

pub(super) trait Guide: Send + 'static {
    fn new(problem: &TourProblem) -> Result<Self>
    where
        Self: Sized;

    /// The moves to try from the square just entered, best first, or why none is worth trying.
    fn choose(&self, trail: &Trail) -> std::result::Result<Choices, Cause>;

    /// The knight has entered (`true`) or left (`false`) the cell.
    fn moved(&mut self, _trail: &Trail, _cell: Cell, _entered: bool) {}

    /// The scores by which a move to `cell` is ranked.
    #[cfg(feature = "wasm")]
    fn scores(&self, _trail: &Trail, _cell: Cell) -> Vec<u32> {
        Vec::new()
    }

    /// Whether the unvisited `cell` is what makes the branch hopeless.
    #[cfg(feature = "wasm")]
    fn blames(&self, _trail: &Trail, _cell: Cell, _cause: Cause) -> bool {
        false
    }

    /// Up to `limit` steps of the same walk by a faster loop, if there is one for this board.
    fn leap(&self, _trail: &Trail, _limit: u64) -> Option<Leap> {
        None
    }
}

/// The textbook's way: every move to an unvisited square, in move order, with no looking ahead.
pub(super) struct InOrder(Option<Box<Bitboard>>);

impl Guide for InOrder {
    fn new(problem: &TourProblem) -> Result<Self> {
        Ok(Self(Bitboard::new(&problem.board, problem.order)))
    }

    fn choose(&self, trail: &Trail) -> std::result::Result<Choices, Cause> {
        Ok(trail.free_moves())
    }

    fn leap(&self, trail: &Trail, limit: u64) -> Option<Leap> {
        // Setting out costs about as much as a hundred plain steps.
        self.0.as_ref().filter(|_| limit > 100).map(|bitboard| bitboard.leap(trail, limit))
    }
}
