//! Ranked backtracking that also cuts branches which provably hold no tour.
//!
//! An unvisited square needs one move in and one out, unless it is the last. So a square with no
//! onward move is *stranded*, and one with a single onward move is a *dead end*: it has to be either
//! the very next square or the last. A closed tour's last square counts the move home, so there a dead
//! end can only be next.

use super::guide::Guide;
use super::stack::{CallStack, Choices};
use super::{TourProblem, warnsdorff::Warnsdorff};
use crate::{Cause, board::Cell, error::Result};

pub(super) struct Pruned {
    ranking: Warnsdorff,
    /// `onward_counts[colour][n]` unvisited squares have `n` onward moves. Colour 0 is the start's.
    onward_counts: [[u32; 9]; 2],
    colours_balance: bool,
}

impl Pruned {
    fn cut(&self, stack: &CallStack) -> Option<Cause> {
        if !self.colours_balance {
            return Some(Cause::Colours);
        }
        if stack.remaining() <= 1 {
            return None;
        }
        if self.onward_counts[0][0] + self.onward_counts[1][0] > 0 {
            return Some(Cause::Stranded);
        }
        if stack.closed && self.ranking.onward[stack.start] == 0 {
            return Some(Cause::NoWayHome);
        }
        let mut must_be_last = [self.onward_counts[0][1], self.onward_counts[1][1]];
        if must_be_last == [0, 0] {
            return None;
        }
        let top = stack.top()?;
        if (0..8).any(|move_index| self.is_dead_end(stack, stack.neighbour(top, move_index))) {
            must_be_last[stack.depth() % 2] -= 1;
        }
        if must_be_last[0] + must_be_last[1] > u32::from(!stack.closed) {
            return Some(Cause::DeadEnds);
        }
        // Colours alternate, so the number of squares fixes the colour of the last.
        (must_be_last[stack.board.free_squares() % 2] > 0).then_some(Cause::Colours)
    }

    fn is_dead_end(&self, stack: &CallStack, cell: Cell) -> bool {
        stack.is_free(cell) && self.ranking.onward[cell] == 1
    }
}

impl Guide for Pruned {
    fn new(problem: &TourProblem) -> Result<Self> {
        let (board, ranking) = (&problem.board, Warnsdorff::new(problem)?);
        let mut onward_counts = [[0; 9]; 2];
        for row in board.rows() {
            let first = usize::from(board.square(row.start).is_dark() != problem.start.is_dark());
            for (column, cell) in row.enumerate().filter(|&(_, cell)| !board.is_blocked(cell)) {
                onward_counts[(first + column) % 2][usize::from(ranking.onward[cell])] += 1;
            }
        }
        let [own, other] = onward_counts.map(|counts| counts.iter().sum::<u32>());
        Ok(Self {
            ranking,
            onward_counts,
            colours_balance: own == other || (own == other + 1 && !problem.closed),
        })
    }

    fn choose(&self, stack: &CallStack) -> std::result::Result<Choices, Cause> {
        self.cut(stack).map_or_else(|| self.ranking.choose(stack), Err)
    }

    fn moved(&mut self, stack: &CallStack, cell: Cell, entered: bool) {
        let colour = (stack.depth() - usize::from(entered)) % 2;
        let own = &mut self.onward_counts[colour][usize::from(self.ranking.onward[cell])];
        *own = if entered { *own - 1 } else { *own + 1 };
        if Warnsdorff::uses_up(stack, cell) {
            for next in
                (0..8).map(|move_index| stack.neighbour(cell, move_index)).filter(|&next| stack.is_free(next))
            {
                let before = usize::from(self.ranking.onward[next]);
                self.onward_counts[1 - colour][before] -= 1;
                self.onward_counts[1 - colour][if entered { before - 1 } else { before + 1 }] += 1;
            }
        }
        self.ranking.moved(stack, cell, entered);
    }

    fn scores(&self, stack: &CallStack, cell: Cell) -> Vec<u32> {
        self.ranking.scores(stack, cell)
    }

    fn is_culprit(&self, stack: &CallStack, cell: Cell, cause: Cause) -> bool {
        match cause {
            Cause::Stranded => self.ranking.onward[cell] == 0,
            Cause::DeadEnds | Cause::Colours => self.colours_balance && self.is_dead_end(stack, cell),
            _ => false,
        }
    }
}
