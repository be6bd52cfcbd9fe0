//! What a backtracking search shows.

use super::backtrack::Backtracking;
use crate::view::{Entry, Flag, Fork, Look, Outcome, Ray, Shelf, Show, Structure};
use crate::{Cause, Step, StepKind, board::Cell};

impl Show for Backtracking {
    fn look(&self, cell: Cell) -> Look {
        if let Some(number) = self.trail.number(cell) {
            return Look::seen(number, u8::from(number > 1) << self.trail.direction_back(cell));
        }
        let is_blamed = |cause| self.trail.is_free(cell) && self.guide.blames(&self.trail, cell, cause);
        Look::EMPTY.with_if(Flag::Culprit, self.ending.is_some_and(is_blamed))
    }

    fn scale(&self) -> u32 {
        self.trail.board.free_squares() as u32
    }

    fn annotate(&mut self, step: &Step, rays: &mut [Ray]) {
        if step.kind == StepKind::Backtrack {
            let open = rays.iter_mut().filter(|ray| ray.outcome == Outcome::Open);
            return open
                .filter(|_| step.cause == Some(Cause::Tried))
                .for_each(|ray| ray.outcome = Outcome::Tried);
        }
        // The scores are those that the choice was made on, so look from the square before.
        let Some(placed) = self.trail.top() else { return };
        self.leave();
        for (rank, (turn, cell)) in self.trail.options(self.trail.depth() - 1).enumerate() {
            rays[turn].scores = self.guide.scores(&self.trail, cell);
            if rank + 1 < self.trail.tried() {
                rays[turn].outcome = Outcome::Tried;
            }
        }
        self.enter(placed);
    }

    fn structure(&self, limit: usize) -> Structure {
        let (trail, board) = (&self.trail, &self.trail.board);
        let fork = |(depth, cell): (usize, Cell)| Fork {
            square: board.square(cell),
            number: depth as u32 + 1,
            options: trail.options(depth).map(|(_, cell)| board.square(cell)).collect(),
            tried: trail.tried_at(depth).into(),
        };
        let forks: Vec<Fork> =
            trail.cells().enumerate().skip(trail.depth().saturating_sub(limit)).map(fork).collect();
        let entry = |fork: &Fork| Entry { square: fork.square, value: fork.number, estimate: None };
        let stack = Shelf { total: trail.depth() as u32, entries: forks.iter().rev().map(entry).collect() };
        Structure { forks, settled: trail.next_unusual(0) as u32, ..stack.into() }
    }
}
