//! What a type implements to become a [`Search`](super::Search): the algorithm, and its accelerator.

use super::Tree;
use crate::board::Cell;
use crate::error::Result;
use crate::{Square, Stats, Status, Step};
use std::any::Any;

/// An algorithm as a state machine that runs both ways.
pub(crate) trait Algorithm: Send {
    /// Takes one step, without allocating. Not called again after `Found` or `Exhausted`.
    fn step(&mut self) -> Step;

    /// Takes back the latest step, which is never the ending one.
    fn undo(&mut self);

    /// Takes back the ending step, if that step changes anything.
    fn reopen(&mut self) {}

    /// Goes back to before the first step.
    fn restart(&mut self);

    fn stats(&self) -> Stats;

    /// The answer once `found`; before that, the walk so far if there is one.
    fn path(&self, found: bool) -> Result<Vec<Square>>;

    /// The square's distance from the start, or its move number, if it has one yet.
    fn number(&self, cell: Cell) -> Option<u32>;

    /// The number of squares on the stack, if there is one.
    fn depth(&self) -> u32 {
        0
    }

    /// The tree of squares reached, if it holds a shortest way to every one of them.
    fn shortest_tree(&self) -> Option<&Tree> {
        None
    }
}

/// Faster ways to the states that [`Algorithm::step`] reaches. An empty `impl` is a right one.
pub(crate) trait Accelerator: Algorithm {
    /// Takes up to `limit` steps and says how many. It stops short of the ending step, and may stop sooner.
    fn advance_bulk(&mut self, limit: u64) -> u64 {
        for taken in 0..limit {
            if self.step().kind.status() != Status::Running {
                self.reopen();
                return taken;
            }
        }
        limit
    }

    /// A compact record of the present state, for a search too long to replay from the start.
    fn checkpoint(&self) -> Option<Checkpoint> {
        None
    }

    fn restore(&mut self, _checkpoint: &Checkpoint) {}

    /// How many undos [`Algorithm::restart`] is worth, where that is more than clearing the board.
    fn restart_cost(&self) -> u64 {
        0
    }

    /// [`Algorithm::number`] for a row of cells, with -1 for none, behind one dynamic call.
    fn number_row(&self, first: Cell, numbers: &mut [i32]) {
        for (cell, number) in (first..).zip(numbers) {
            *number = self.number(cell).map_or(-1, |known| known as i32);
        }
    }
}

/// A backtracking search in the middle of its run.
pub(crate) struct Checkpoint {
    pub length: usize,
    /// `depth << 4 | choices tried`, for each depth that is not on its first choice. On a large board,
    /// few are.
    pub retried: Vec<u32>,
    /// Whether a step has reported the tour or cut at the last square.
    pub reported: bool,
    pub stats: Stats,
}

/// Both together. The page finds each algorithm's picture by its type.
pub(crate) trait Machine: Accelerator + Any {}

impl<T: Accelerator + Any> Machine for T {}
