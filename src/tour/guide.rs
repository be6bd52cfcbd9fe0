//! What sets one backtracking search apart from another: the order of its moves, and the branches it cuts.

use super::bitboard::{Bitboard, BulkProgress};
use super::{TourProblem, stack::CallStack, stack::Choices};
use crate::{Cause, board::Cell, error::Result};

pub(crate) trait Guide: Send + 'static {
    fn new(problem: &TourProblem) -> Result<Self>
    where
        Self: Sized;

    /// The moves to try from the square just entered, best first, or why none is worth trying.
    fn choose(&self, stack: &CallStack) -> std::result::Result<Choices, Cause>;

    /// The knight has entered (`true`) or left (`false`) the cell.
    fn moved(&mut self, _stack: &CallStack, _cell: Cell, _entered: bool) {}

    /// The scores by which a move to `cell` is ranked.
    fn scores(&self, _stack: &CallStack, _cell: Cell) -> Vec<u32> {
        Vec::new()
    }

    /// Whether the unvisited `cell` is what makes the branch hopeless.
    fn is_culprit(&self, _stack: &CallStack, _cell: Cell, _cause: Cause) -> bool {
        false
    }

    /// Up to `limit` steps of the same walk by a faster loop, if there is one for this board.
    fn advance_bulk(&self, _stack: &CallStack, _limit: u64) -> Option<BulkProgress> {
        None
    }
}

/// The textbook's way: every move to an unvisited square, in move order, with no looking ahead.
pub(super) struct InOrder(Option<Box<Bitboard>>);

impl Guide for InOrder {
    fn new(problem: &TourProblem) -> Result<Self> {
        Ok(Self(Bitboard::new(&problem.board, &problem.moves)))
    }

    fn choose(&self, stack: &CallStack) -> std::result::Result<Choices, Cause> {
        Ok(stack.free_moves())
    }

    fn advance_bulk(&self, stack: &CallStack, limit: u64) -> Option<BulkProgress> {
        // Setting the bitboard up costs about as much as a hundred plain steps.
        self.0.as_ref().filter(|_| limit > 100).map(|bitboard| bitboard.advance(stack, limit))
    }
}
