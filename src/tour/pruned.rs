//! Ranked backtracking that also cuts branches which provably hold no tour.
//!
//! An unvisited square needs one move in and one out, unless it is the last. So a square with no
//! onward move is *stranded*, and one with a single onward move is a *dead end*: it has to be either
//! the very next square or the last. A closed tour's last square counts the move home, so there a dead
//! end can only be next.

use super::guide::Guide;
use super::trail::{Choices, Trail};
use super::{TourProblem, warnsdorff::Warnsdorff};
use crate::{Cause, board::Cell, error::Result};

pub(super) struct Pruned {
    ranking: Warnsdorff,
    /// `census[colour][n]` unvisited squares have `n` onward moves. Colour 0 is the start's.
    census: [[u32; 9]; 2],
    colours_balance: bool,
}

impl Pruned {
    fn cut(&self, trail: &Trail) -> Option<Cause> {
        if !self.colours_balance {
            return Some(Cause::Colours);
        }
        if trail.remaining() <= 1 {
            return None;
        }
        if self.census[0][0] + self.census[1][0] > 0 {
            return Some(Cause::Stranded);
        }
        if trail.closed && self.ranking.onward[trail.start] == 0 {
            return Some(Cause::NoWayHome);
        }
        let mut must_be_last = [self.census[0][1], self.census[1][1]];
        if must_be_last == [0, 0] {
            return None;
        }
        let top = trail.top()?;
        if (0..8).any(|turn| self.is_dead_end(trail, trail.neighbour(top, turn))) {
            must_be_last[trail.depth() % 2] -= 1;
        }
        if must_be_last[0] + must_be_last[1] > u32::from(!trail.closed) {
            return Some(Cause::DeadEnds);
        }
        // Colours alternate, so the number of squares fixes the colour of the last.
        (must_be_last[trail.board.free_squares() % 2] > 0).then_some(Cause::Colours)
    }

    fn is_dead_end(&self, trail: &Trail, cell: Cell) -> bool {
        trail.is_free(cell) && self.ranking.onward[cell] == 1
    }
}

impl Guide for Pruned {
    fn new(problem: &TourProblem) -> Result<Self> {
        let (board, ranking) = (&problem.board, Warnsdorff::new(problem)?);
        let mut census = [[0; 9]; 2];
        for row in board.rows() {
            let first = usize::from(board.square(row.start).is_dark() != problem.start.is_dark());
            for (column, cell) in row.enumerate().filter(|&(_, cell)| !board.is_blocked(cell)) {
                census[(first + column) % 2][usize::from(ranking.onward[cell])] += 1;
            }
        }
        let [own, other] = census.map(|counts| counts.iter().sum::<u32>());
        Ok(Self { ranking, census, colours_balance: own == other || (own == other + 1 && !problem.closed) })
    }

    fn choose(&self, trail: &Trail) -> std::result::Result<Choices, Cause> {
        self.cut(trail).map_or_else(|| self.ranking.choose(trail), Err)
    }

    fn moved(&mut self, trail: &Trail, cell: Cell, entered: bool) {
        let colour = (trail.depth() - usize::from(entered)) % 2;
        let own = &mut self.census[colour][usize::from(self.ranking.onward[cell])];
        *own = if entered { *own - 1 } else { *own + 1 };
        if Warnsdorff::uses_up(trail, cell) {
            for next in (0..8).map(|turn| trail.neighbour(cell, turn)).filter(|&next| trail.is_free(next)) {
                let before = usize::from(self.ranking.onward[next]);
                self.census[1 - colour][before] -= 1;
                self.census[1 - colour][if entered { before - 1 } else { before + 1 }] += 1;
            }
        }
        self.ranking.moved(trail, cell, entered);
    }

    #[cfg(feature = "wasm")]
    fn scores(&self, trail: &Trail, cell: Cell) -> Vec<u32> {
        self.ranking.scores(trail, cell)
    }

    #[cfg(feature = "wasm")]
    fn blames(&self, trail: &Trail, cell: Cell, cause: Cause) -> bool {
        match cause {
            Cause::Stranded => self.ranking.onward[cell] == 0,
            Cause::DeadEnds | Cause::Colours => self.colours_balance && self.is_dead_end(trail, cell),
            _ => false,
        }
    }
}
