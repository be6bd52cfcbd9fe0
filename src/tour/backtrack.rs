//! Backtracking.
//!
//! ```text
//! visit(s, n):
//!     board[s] ← n
//!     if every square is numbered: a tour
//!     for each empty t from s, in move order:
//!         visit(t, n + 1)
//!     board[s] ← empty
//! if visit(start, 1) finds none: no solution
//! ```
//!
//! So that it can be watched, the calls in progress are kept on a stack of our own, the [`Trail`], and
//! each call of `step` goes as far as the next square to be numbered or emptied. A [`Guide`] may try the
//! moves in a better order, or cut a branch short.

use super::{TourProblem, guide::Guide, trail::Trail};
use crate::{Cause, Square, Stats, Step, StepKind, board::Cell, error::Result, memory, search::Algorithm};

pub(super) struct Backtracking {
    /// The numbered board, and for each square on the branch the moves that are left to try.
    pub trail: Trail,
    pub guide: Box<dyn Guide>,
    /// Why the branch ends at the newest square, if it does: it is a tour, or the guide has cut it.
    pub ending: Option<Cause>,
    /// Whether that ending has had its step.
    pub announced: bool,
    pub stats: Stats,
    /// Whether to go on after a tour, and count them all.
    all: bool,
    /// The choices that lead to the first tour, which a count shows when it ends.
    first_tour: Vec<u8>,
}

impl Algorithm for Backtracking {
    fn step(&mut self) -> Step {
        // visit(start, 1)
        if self.stats.placed == 0 {
            self.place(self.trail.start);
            return self.trail.report(StepKind::Place);
        }
        // if every square is numbered: a tour
        if let Some(ending) = self.ending.filter(|_| !self.announced) {
            return self.announce(ending);
        }
        // for each empty t from s: visit(t, n + 1)
        if let Some(next) = self.trail.next_choice() {
            self.place(next);
            return self.trail.report(StepKind::Place);
        }
        // board[s] ← empty
        if self.trail.depth() > 0 {
            let cause = self.ending.unwrap_or_else(|| self.trail.why_back());
            let step = Step { cause: Some(cause), ..self.trail.report(StepKind::Backtrack) };
            self.take_back();
            return step;
        }
        // if visit(start, 1) finds none: no solution
        self.conclude()
    }

    /// The same walk in a mirror: it enters the latest choice with all its moves already tried, and
    /// leaves a square when none has been.
    fn undo(&mut self) {
        if let Some(ending) = self.ending.filter(|_| self.announced) {
            *self.tally(ending) -= 1;
            self.announced = false;
        } else if let Some(left) =
            self.trail.latest_choice().or((self.trail.depth() == 0).then_some(self.trail.start))
        {
            self.enter(left);
            self.trail.try_all();
            self.announced = true;
            self.stats.backtracks -= 1;
        } else {
            self.leave();
            self.trail.untry();
            self.stats.placed -= 1;
        }
    }

    fn reopen(&mut self) {
        if self.all {
            self.follow(&[]);
        } else if self.stats.tours > 0 {
            self.undo();
        }
    }

    fn restart(&mut self) {
        self.follow(&[]);
        self.stats = Stats::default();
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn path(&self, _found: bool) -> Result<Vec<Square>> {
        self.trail.squares()
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.trail.number(cell)
    }

    fn depth(&self) -> u32 {
        self.trail.depth() as u32
    }
}

impl Backtracking {
    pub fn new<G: Guide>(problem: &TourProblem) -> Result<Self> {
        Ok(Self {
            trail: Trail::new(problem)?,
            guide: Box::new(G::new(problem)?),
            ending: None,
            announced: false,
            stats: Stats::default(),
            all: problem.all,
            first_tour: memory::reserved(if problem.all { problem.board.free_squares() } else { 0 })?,
        })
    }

    pub fn place(&mut self, cell: Cell) {
        self.enter(cell);
        self.stats.placed += 1;
    }

    pub fn take_back(&mut self) {
        self.leave();
        self.stats.backtracks += 1;
    }

    /// Numbers the square, and lists the moves to try from it.
    pub fn enter(&mut self, cell: Cell) {
        self.trail.push(cell);
        self.guide.moved(&self.trail, cell, true);
        let choices = if self.trail.is_tour() { Err(Cause::Counted) } else { self.guide.choose(&self.trail) };
        self.trail.set_choices(choices.unwrap_or_default());
        (self.ending, self.announced) = (choices.err(), false);
    }

    pub fn leave(&mut self) {
        let cell = self.trail.pop();
        self.guide.moved(&self.trail, cell, false);
        self.ending = None;
    }

    fn tally(&mut self, ending: Cause) -> &mut u64 {
        if ending == Cause::Counted { &mut self.stats.tours } else { &mut self.stats.cuts }
    }

    fn announce(&mut self, ending: Cause) -> Step {
        self.announced = true;
        *self.tally(ending) += 1;
        if ending != Cause::Counted {
            return Step { cause: Some(ending), ..self.trail.report(StepKind::Prune) };
        }
        if self.all && self.first_tour.is_empty() {
            self.first_tour.extend((0..self.trail.depth()).map(|depth| self.trail.tried_at(depth)));
        }
        self.trail.report(if self.all { StepKind::Tour } else { StepKind::Found })
    }

    /// The whole tree has been walked. A count ends by showing its first tour.
    fn conclude(&mut self) -> Step {
        if self.stats.tours == 0 {
            return Step::new(StepKind::Exhausted);
        }
        let first_tour = std::mem::take(&mut self.first_tour);
        self.follow(&first_tour);
        self.first_tour = first_tour;
        Step::new(StepKind::Found)
    }
}
